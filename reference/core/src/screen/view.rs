//! The short list of what is on the screen on one tick.

use super::layers::{self, Layers};
use super::scenery::Scenery;
use crate::EXTENDED;
use crate::stage::Screen;
use crate::world::World;

/// What is on the screen. It is small and borrows nothing: keep the last one for [`damage`].
///
/// [`damage`]: super::damage
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) screen: Screen,
    pub(super) layers: Layers,
    /// What moves in the scene's layer.
    pub(super) scenery: Option<Scenery>,
}

impl View {
    /// Whether it is sure to paint the pixels that `other`, a view of the same world, does.
    #[inline(always)]
    pub(super) fn looks_like(&self, other: &Self) -> bool {
        self.layers == other.layers && (!EXTENDED || self.scenery == other.scenery)
    }
}

/// What `world` shows on its present tick.
pub fn view(world: &World<'_>) -> View {
    match world.stage().parts() {
        [] => without_scenery(world),
        _ => with_scenery(world),
    }
}

#[inline(never)]
fn with_scenery(world: &World<'_>) -> View {
    View {
        scenery: Some(Scenery::of(world)),
        ..without_scenery(world)
    }
}

/// Apart, so that an egg without parts does not pay for copying the room for them.
#[cfg_attr(feature = "extended", inline(never))]
fn without_scenery(world: &World<'_>) -> View {
    View {
        screen: world.stage().screen(),
        layers: layers::of(world),
        scenery: None,
    }
}
