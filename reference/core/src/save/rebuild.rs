//! The fourth stage: finding everything again from its address, on the host's egg and screen.

use alloc::vec::Vec;

use super::drift::drift;
use super::{Drift, Save};
use crate::stage::{self, Address, Edits, Screen, Stage};
use crate::world::{Log, World};
use crate::{Egg, Refusal};

/// A world that was loaded.
#[derive(Clone, Debug)]
pub struct Restored<'a> {
    /// The world.
    pub world: World<'a>,
    /// How the host differs from the one that saved it. With none, the world is exactly as saved.
    pub drift: Vec<Drift>,
}

/// Puts a valid save on `egg` and `screen`.
///
/// # Errors
/// `save.rebuild.reference`, `save.rebuild.limit` and `save.rebuild.impossible`.
pub fn rebuild<'a>(egg: &'a Egg<'a>, screen: Screen, save: Save) -> Result<Restored<'a>, Refusal> {
    const REFERENCE: &str = "save.rebuild.reference";
    let drift = drift(egg, screen, &save);
    let Save {
        world: snapshot,
        mutations,
        screen: saved_screen,
        ..
    } = save;
    Address::Anim(snapshot.anim.clone())
        .find(egg, REFERENCE)
        .map_err(|refusal| refusal.under("entities[0].state.anim"))?;

    let (mut log, mut edits) = (Log::default(), Edits::default());
    for (index, mutation) in mutations.into_iter().enumerate() {
        log.record(mutation, egg, &mut edits, [REFERENCE, "save.rebuild.limit"])
            .map_err(|refusal| refusal.under(format_args!("mutations[{index}]")))?;
    }

    let [now, then] = [screen, saved_screen].map(|screen| stage::scene_zero(egg, screen));
    let mut world = World::as_saved(Stage::edited(egg, screen, edits), log, &snapshot);
    if now != then || !world.is_possible(&snapshot) {
        if drift.is_empty() {
            return Err(impossible(snapshot.tick));
        }
        let feet = snapshot.position.offset(now.x - then.x, now.y - then.y);
        world.begin_near(feet, snapshot.facing);
    }
    Ok(Restored { world, drift })
}

fn impossible(tick: u64) -> Refusal {
    let expected = format_args!("an epoch and a state that this pet could have on tick {tick}");
    Refusal::new("save.rebuild.impossible", expected, format_args!("others")).under("entities[0]")
}
