//! From a world to RGB565 pixels (`spec/render.md`).
//!
//! [`view`] lists what shows, [`damage`] compares two such lists, and [`paint`] fills any
//! rectangle. None of them allocates, so a device needs one strip and no frame buffer.

mod backdrop;
mod canvas;
pub mod color;
mod damage;
#[cfg(feature = "embedded-graphics")]
pub mod embedded;
mod frame_buffer;
mod glyphs;
mod lanes;
mod light;
mod painter;
mod view;

pub use damage::{Damage, damage};
pub use frame_buffer::{FrameBuffer, frame_hash};
pub use glyphs::glyph;
pub use light::{FADE_TICKS, Period};
pub use painter::{PaintError, paint, repaint};
pub use view::{View, view};
