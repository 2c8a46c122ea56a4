//! The fourth stage: finding everything again from its address, on the host's egg and screen.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

use super::{Drifts, Save};
use crate::borrowed::Address;
use crate::error::{Code, Error};
use crate::stage::log::Log;
use crate::stage::{Edits, Stage, scene_zero};
use crate::world::{World, WorldState};
#[cfg(feature = "alloc")]
use crate::{Egg, Screen};

/// A world that was loaded.
#[cfg(feature = "alloc")]
#[derive(Clone, Debug)]
pub struct Restored<'a> {
    /// The world.
    pub world: World<'a>,
    /// How the host differs from the one that saved it. With none, the world is exactly as saved.
    pub drift: Vec<super::Drift>,
}

/// Puts a valid save on `egg` and `screen`.
///
/// # Errors
/// `save.rebuild.reference`, `save.rebuild.limit` and `save.rebuild.impossible`.
#[cfg(feature = "alloc")]
pub fn rebuild<'a>(
    egg: &'a Egg<'a>,
    screen: Screen,
    save: Save<'_>,
) -> Result<Restored<'a>, Error> {
    let mut world = World::new(Stage::new(egg, screen), save.seed());
    let drift = rebuild_into(&mut world, &save)?.iter().collect();
    Ok(Restored { world, drift })
}

/// Makes `world` the saved one.
///
/// SAVE-14: the egg and the screen stay the host's; the mutations and all the rest become the save's.
///
/// # Errors
/// `save.rebuild.reference`, `save.rebuild.limit` and `save.rebuild.impossible`; `capacity.mutations`
/// and `capacity.spans` when the save does not fit the storage. `world` is then unchanged.
pub fn rebuild_into(world: &mut World<'_>, save: &Save<'_>) -> Result<Drifts, Error> {
    let stage = &mut world.stage;
    let drift = Drifts::new(save, stage.egg(), stage.screen());
    let (edits, bytes) = find_references(stage, save)?;
    stage.log.reserve(bytes)?;
    match (stage.try_out(&edits)).and_then(|()| carry_on(stage, save, &drift)) {
        Ok(now) => world.now = now,
        Err(refusal) => return stage.refit().and(Err(refusal)),
    }
    stage.log.clear();
    (save.mutations()).for_each(|mutation| stage.log.push(mutation.tick, &mutation.change));
    Ok(drift)
}

/// SAVE-13: every address is in the egg, and the mutations are within their limits.
///
/// It gives what the mutations add up to, and the bytes of their records.
#[inline(never)]
fn find_references<'s>(stage: &Stage<'_>, save: &'s Save<'_>) -> Result<(Edits<'s>, usize), Error> {
    const MISSING: Code = Code::SaveRebuildReference;
    let egg = stage.egg();
    // The animations at hand are tried first, which spares a chip reading all the others.
    if !stage
        .cast()
        .clips()
        .any(|clip| egg.name_of(clip) == save.anim)
    {
        let found = Address::Anim(save.anim.reborrow()).find(egg, MISSING);
        found.map_err(|error| error.under("entities[0].state.anim"))?;
    }
    let (mut edits, mut bytes) = (Edits::default(), 0);
    for (index, mutation) in save.mutations().enumerate() {
        let change = mutation.change;
        bytes += change.record_bytes();
        (change.address().find(egg, MISSING))
            .map_err(|error| error.under("address"))
            .and_then(|()| Log::check_limits(index + 1, bytes, Code::SaveRebuildLimit))
            .map_err(|error| error.under(format_args!("mutations[{index}]")))?;
        edits.add(change);
    }
    Ok((edits, bytes))
}

/// SAVE-17: with drift, a pet whose scene has shifted or whose epoch does not fit is put back on the floor.
#[inline(never)]
fn carry_on(stage: &Stage<'_>, save: &Save<'_>, drift: &Drifts) -> Result<WorldState, Error> {
    let saved = save.world.in_epoch(stage, save.world.epoch);
    let zero_on = |screen| scene_zero(stage.egg(), screen);
    let (now, then) = (zero_on(stage.screen()), zero_on(save.screen));
    if now == then && fits(&saved, stage, save) {
        return Ok(saved);
    }
    if drift.is_empty() {
        let tick = saved.tick;
        let expected = format_args!("an epoch and a state that this pet could have on tick {tick}");
        let error = Error::unplaced(
            Code::SaveRebuildImpossible,
            expected,
            format_args!("others"),
        );
        return Err(error.under("entities[0]"));
    }
    let feet = save.position.offset(now.x - then.x, now.y - then.y);
    Ok(saved.put_back(stage, feet, save.facing))
}

/// SAVE-16: the pet could be in the saved epoch, and is then where and as the save says.
fn fits(saved: &WorldState, stage: &Stage<'_>, save: &Save<'_>) -> bool {
    saved.could_be_in_epoch(stage) && {
        let pose = saved.pose(stage);
        let anim = stage.egg().name_of(stage.cast().clip(pose.role));
        (pose.feet, pose.facing) == (save.position, save.facing) && anim == save.anim
    }
}
