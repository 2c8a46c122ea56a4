//! Names for the things on a stage, from which a save can find them again.

use alloc::string::String;
use core::fmt;

use crate::Refusal;
use crate::egg::Egg;
use crate::states::State;

/// Something that an egg or the device brings.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Address {
    /// `anim:NAME`.
    Anim(String),
    /// `scene:floor`.
    Floor,
    /// `scene:home`.
    Home,
    /// `scene:target`.
    Target,
    /// `scene:workspot`.
    Workspot,
    /// `state:NAME`.
    State(State),
}

impl Address {
    /// Reads an address, whether or not any egg has it.
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(':')? {
            ("anim", name) if !name.is_empty() => Some(Self::Anim(name.into())),
            ("scene", "floor") => Some(Self::Floor),
            ("scene", "home") => Some(Self::Home),
            ("scene", "target") => Some(Self::Target),
            ("scene", "workspot") => Some(Self::Workspot),
            ("state", name) => State::from_name(name).map(Self::State),
            _ => None,
        }
    }

    /// Whether `egg` has it. The plain room stands in for a floor, a home and a workspot.
    pub fn is_in(&self, egg: &Egg<'_>) -> bool {
        match self {
            Self::Anim(name) => egg.anim_index(name).is_some(),
            Self::Target => egg.scene().is_some_and(|scene| scene.target.is_some()),
            Self::Floor | Self::Home | Self::Workspot | Self::State(_) => true,
        }
    }

    /// Refuses, with `code`, an address that `egg` lacks.
    pub(crate) fn find(&self, egg: &Egg<'_>, code: &'static str) -> Result<(), Refusal> {
        if self.is_in(egg) {
            return Ok(());
        }
        Err(Refusal::new(
            code,
            format_args!("something that this egg has"),
            format_args!("{self}"),
        ))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Anim(name) => write!(f, "anim:{name}"),
            Self::Floor => f.write_str("scene:floor"),
            Self::Home => f.write_str("scene:home"),
            Self::Target => f.write_str("scene:target"),
            Self::Workspot => f.write_str("scene:workspot"),
            Self::State(state) => write!(f, "state:{state}"),
        }
    }
}

impl serde::Serialize for Address {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
