//! How the host that loads a save differs from the one that wrote it.

#[cfg(feature = "alloc")]
use alloc::{format, string::String};
use core::fmt;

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
        /// In this crate, for this egg: 1,000 higher when it plays one of the egg's newer fields.
        now: u16,
    },
}

/// Every way in which the host of a world differs from the one that saved it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drifts {
    /// As saved, and now.
    egg: [u32; 2],
    screen: [Screen; 2],
    algorithms: [[u16; ALGORITHMS.len()]; 2],
}

impl Drifts {
    pub(super) fn new(save: &Save<'_>, egg: &Egg<'_>, screen: Screen) -> Self {
        Self {
            egg: [save.egg_crc32, egg.crc32()],
            screen: [save.screen, screen],
            algorithms: [save.algorithms, egg.algorithms()],
        }
    }

    /// SAVE-15: each difference: the egg, the screen, then the algorithms.
    pub fn iter(&self) -> impl Iterator<Item = Drift> + use<> {
        let [saved, now] = self.egg;
        let egg = (saved != now).then_some(Drift::Egg { saved, now });
        let [saved, now] = self.screen;
        let screen = (saved != now).then_some(Drift::Screen { saved, now });
        let [saved, now] = self.algorithms;
        let algorithms = ALGORITHMS.iter().zip(saved.into_iter().zip(now));
        let algorithms = algorithms.filter_map(|(&(name, _), (saved, now))| {
            (saved != now).then_some(Drift::Algorithm { name, saved, now })
        });
        egg.into_iter().chain(screen).chain(algorithms)
    }

    /// Whether there is none, so that the world is exactly as it was saved.
    pub fn is_empty(&self) -> bool {
        let Self {
            egg,
            screen,
            algorithms,
        } = self;
        egg[0] == egg[1] && screen[0] == screen[1] && algorithms[0] == algorithms[1]
    }
}

#[cfg(feature = "alloc")]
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
#[cfg(feature = "alloc")]
impl serde::Serialize for Drift {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("kind", &self.name())?;
        map.serialize_entry("message", &format_args!("{self}"))?;
        map.end()
    }
}
