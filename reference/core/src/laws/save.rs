//! Saves, and the mutations that they hold.

use alloc::string::ToString;
use alloc::vec::Vec;

use serde_json::Value;

use super::{assert_alike, assert_same, later};
use crate::save::{self, MemoryStore, SaveStore, capture, restore_into};
use crate::world::{Mutation, MutationKind};
use crate::{Error, World};

/// A world's save restores it without drift, and the two are still the same `ticks` later.
pub fn a_save_stays_in_step(world: &World<'_>, ticks: u64) {
    let restored = restored(world, &capture(world));
    assert_same(&restored, world);
    assert_same(&later(&restored, ticks), &later(world, ticks));
}

fn restored<'a>(like: &World<'a>, save: &str) -> World<'a> {
    let restored = save::restore(like.stage().egg(), like.stage().screen(), save.as_bytes());
    let restored = restored.unwrap_or_else(|refusal| panic!("{refusal}, of {save}"));
    assert!(restored.drift.is_empty(), "drift in {save}");
    restored.world
}

/// [`World::drop_superseded_mutations`] keeps the stage, the pose and the pictures, now and `ticks`
/// later, and gives the world of the same save without those mutations.
pub fn dropping_superseded_mutations_keeps_the_rest(world: &World<'_>, ticks: u64) {
    let all = world.mutations();
    let is_discovery = |it: &Mutation| it.change.kind() == MutationKind::Discovered;
    let matters = |&(index, own): &(usize, &Mutation)| {
        let rivals = if is_discovery(own) {
            &all[..index]
        } else {
            &all[index + 1..]
        };
        let key = |it| (is_discovery(it), it.change.address());
        rivals.iter().all(|other| key(other) != key(own))
    };
    let kept: Vec<_> = all
        .iter()
        .enumerate()
        .filter(matters)
        .map(|it| it.1)
        .collect();
    let mut save: Value = serde_json::from_str(&capture(world)).expect("a save is JSON");
    save["mutations"] = serde_json::to_value(kept).expect("a mutation is JSON");

    let mut compact = world.clone();
    compact.drop_superseded_mutations();
    assert_same(&compact, &restored(world, &save.to_string()));
    assert_alike(&compact, world);
    assert_alike(&later(&compact, ticks), &later(world, ticks));
}

/// Any bytes are loaded into `world`, or refused by the stage at fault with `world` unchanged. A store
/// admits just those that pass the first three stages.
///
/// # Errors
/// Those of [`restore_into`].
pub fn a_save_is_refused_by_its_stage(world: &mut World<'_>, bytes: &[u8]) -> Result<(), Error> {
    let (read, before) = (save::read(bytes).ok(), world.clone());
    let (mut store, slot) = (MemoryStore::default(), "slot".parse().expect("it is plain"));
    assert_eq!(store.write(&slot, bytes).is_ok(), read.is_some());
    let stored = store.read(&slot).expect("memory can be read");
    assert_eq!(stored.as_deref(), read.as_ref().map(|_| bytes));

    let drift = restore_into(world, bytes).inspect_err(|refusal| {
        let code = refusal.code().as_str();
        assert!(code.starts_with("save."), "{code}");
        assert_eq!(code.starts_with("save.rebuild."), read.is_some(), "{code}");
        assert!(
            refusal.offset() <= Some(bytes.len()),
            "outside the save: {refusal}"
        );
        assert_same(world, &before);
    })?;
    let saved = read.expect("what was loaded can be read");
    assert_eq!((world.seed(), world.tick()), (saved.seed(), saved.tick()));
    assert!(world.stage().screen() == saved.screen() || !drift.is_empty());
    Ok(())
}
