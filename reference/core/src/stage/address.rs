//! Names for the things on a stage, from which a save can find them again.

use core::fmt;

use crate::egg::Egg;
use crate::error::{Code, Error, Result};
use crate::json::{Names, Text, names};
use crate::states::State;

/// Something that an egg or the device brings.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Address<'a> {
    /// `anim:NAME`.
    Anim(Text<'a>),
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

const SCENE_NAMES: Names = names!(["floor", "home", "target", "workspot"]);

impl<'a> Address<'a> {
    /// Reads an address, whether or not any egg has it.
    #[cfg(feature = "alloc")]
    pub fn parse(text: &str) -> Option<Self> {
        Address::read(&text.into()).map(Address::into_owned)
    }

    pub(crate) fn read(text: &Text<'a>) -> Option<Self> {
        if let Some(name) = text.strip_prefix("anim:") {
            return (!name.is_empty()).then_some(Self::Anim(name));
        }
        if let Some(name) = text.strip_prefix("state:") {
            return name.named().map(Self::State);
        }
        Some(
            match text.strip_prefix("scene:")?.position_in(SCENE_NAMES)? {
                0 => Self::Floor,
                1 => Self::Home,
                2 => Self::Target,
                _ => Self::Workspot,
            },
        )
    }

    /// The text up to and with its colon, and the name after that.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn parts(&self) -> [Text<'_>; 2] {
        let (prefix, name) = match self {
            Self::Anim(name) => return ["anim:".into(), name.reborrow()],
            Self::Floor => ("scene:", SCENE_NAMES.get(0)),
            Self::Home => ("scene:", SCENE_NAMES.get(1)),
            Self::Target => ("scene:", SCENE_NAMES.get(2)),
            Self::Workspot => ("scene:", SCENE_NAMES.get(3)),
            Self::State(state) => ("state:", state.name()),
        };
        [prefix.into(), name.into()]
    }

    /// MUT-2: whether `egg` has it. The plain room stands in for a floor, a home and a workspot.
    pub fn is_in(&self, egg: &Egg<'_>) -> bool {
        match self {
            Self::Anim(name) => egg.find_anim(name).is_some(),
            Self::Target => egg.scene().is_some_and(|scene| scene.target.is_some()),
            Self::Floor | Self::Home | Self::Workspot | Self::State(_) => true,
        }
    }

    /// Refuses, with `code`, an address that `egg` lacks.
    pub(crate) fn find(&self, egg: &Egg<'_>, code: Code) -> Result<()> {
        if self.is_in(egg) {
            return Ok(());
        }
        let expected = format_args!("something that this egg has");
        Err(Error::unplaced(code, expected, format_args!("{self}")))
    }

    /// A copy that borrows nothing.
    #[cfg(feature = "alloc")]
    pub fn into_owned(self) -> Address<'static> {
        match self {
            Self::Anim(name) => Address::Anim(name.into_owned()),
            Self::Floor => Address::Floor,
            Self::Home => Address::Home,
            Self::Target => Address::Target,
            Self::Workspot => Address::Workspot,
            Self::State(state) => Address::State(state),
        }
    }
}

impl fmt::Display for Address<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts().iter().try_for_each(|part| part.fmt(f))
    }
}

#[cfg(feature = "alloc")]
impl serde::Serialize for Address<'_> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> core::result::Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}
