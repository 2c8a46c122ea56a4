//! The fourth stage: finding everything again from its address, on the host's egg and screen.

use alloc::format;
use alloc::vec::Vec;
use core::fmt;

use serde::ser::SerializeMap;

use super::Save;
use crate::stage::{self, Address, Edits, Screen, Stage};
use crate::world::{Log, World};
use crate::{ALGORITHMS, Egg, Refusal};

/// A world that was loaded.
#[derive(Clone, Debug)]
pub struct Restored<'a> {
    /// The world.
    pub world: World<'a>,
    /// How the host differs from the one that saved it. With none, the world is exactly as saved.
    pub drift: Vec<Drift>,
}

/// One way in which a world is now made from something else than when it was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(
    missing_docs,
    reason = "each variant has the saved value and the present one"
)]
pub enum Drift {
    /// The CRC-32 of the egg's bytes.
    Egg { saved: u32, now: u32 },
    /// The screen.
    Screen { saved: Screen, now: Screen },
    /// The version of one of the [`ALGORITHMS`].
    Algorithm {
        name: &'static str,
        saved: u16,
        now: u16,
    },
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
        let found = mutation
            .change
            .address()
            .find(egg, REFERENCE)
            .map_err(|refusal| refusal.under("address"));
        let recorded = found.and_then(|()| log.record(mutation, &mut edits, "save.rebuild.limit"));
        recorded.map_err(|refusal| refusal.under(format_args!("mutations[{index}]")))?;
    }

    let [now, then] = [screen, saved_screen].map(|screen| stage::scene_zero(egg, screen));
    let mut world = World::begun(
        Stage::edited(egg, screen, edits),
        log,
        &snapshot,
        snapshot.position.offset(now.x - then.x, now.y - then.y),
    );
    if now == then && !world.resume(&snapshot) && drift.is_empty() {
        let expected = format_args!(
            "an epoch and a state that this pet could have on tick {}",
            snapshot.tick
        );
        return Err(
            Refusal::new("save.rebuild.impossible", expected, format_args!("others"))
                .under("entities[0]"),
        );
    }
    Ok(Restored { world, drift })
}

fn drift(egg: &Egg<'_>, screen: Screen, save: &Save) -> Vec<Drift> {
    let crc32 = crate::crc::crc32(0, egg.bytes());
    let egg = (save.egg_crc32 != crc32).then_some(Drift::Egg {
        saved: save.egg_crc32,
        now: crc32,
    });
    let screen = (save.screen != screen).then_some(Drift::Screen {
        saved: save.screen,
        now: screen,
    });
    let algorithms = ALGORITHMS
        .into_iter()
        .zip(save.algorithms)
        .filter(|&((_, now), saved)| now != saved);
    let algorithms = algorithms.map(|((name, now), saved)| Drift::Algorithm { name, saved, now });
    egg.into_iter().chain(screen).chain(algorithms).collect()
}

impl Drift {
    /// Its path in the save's `generation`: `egg`, `screen` or `algorithms.NAME`.
    pub fn name(&self) -> alloc::string::String {
        match self {
            Self::Egg { .. } => "egg".into(),
            Self::Screen { .. } => "screen".into(),
            Self::Algorithm { name, .. } => format!("algorithms.{name}"),
        }
    }
}

impl fmt::Display for Drift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Egg { saved, now } => write!(
                f,
                "the egg has changed: its CRC-32 was {saved:08x} and is {now:08x}"
            ),
            Self::Screen { saved, now } => {
                write!(f, "the screen has changed: it was {saved} and is {now}")
            }
            Self::Algorithm { name, saved, now } => write!(
                f,
                "the {name} algorithm has changed: it was version {saved} and is {now}"
            ),
        }
    }
}

/// `{"kind": NAME, "message": TEXT}`.
impl serde::Serialize for Drift {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("kind", &self.name())?;
        map.serialize_entry("message", &format_args!("{self}"))?;
        map.end()
    }
}
