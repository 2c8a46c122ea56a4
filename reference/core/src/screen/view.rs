//! The short list of what is on the screen on one tick.

use super::layers::{self, Layers};
use crate::stage::Screen;
use crate::world::World;

/// What is on the screen. It is small and borrows nothing: keep the last one for [`damage`].
///
/// [`damage`]: super::damage
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) screen: Screen,
    pub(super) layers: Layers,
}

/// What `world` shows on its present tick.
pub fn view(world: &World<'_>) -> View {
    View {
        screen: world.stage().screen(),
        layers: layers::of(world),
    }
}
