//! How the host that loads a save differs from the one that wrote it.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use serde::ser::SerializeMap;

use super::Save;
use crate::stage::Screen;
use crate::{ALGORITHMS, Egg};

/// One way in which a world is now made from something else than when it was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drift {
    /// The CRC-32 of the egg's bytes.
    Egg {
        /// In the save.
        saved: u32,
        /// Of the egg that it is loaded on.
        now: u32,
    },
    /// The screen.
    Screen {
        /// In the save.
        saved: Screen,
        /// The one that it is loaded on.
        now: Screen,
    },
    /// The version of one of the [`ALGORITHMS`].
    Algorithm {
        /// Which.
        name: &'static str,
        /// In the save.
        saved: u16,
        /// In this crate.
        now: u16,
    },
}

pub(super) fn drift(egg: &Egg<'_>, screen: Screen, save: &Save) -> Vec<Drift> {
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
    pub fn name(&self) -> String {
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
