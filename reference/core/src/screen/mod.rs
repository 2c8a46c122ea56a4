//! From a world to pixels (`spec/render.md`).
//!
//! [`view`] lists the layers that show, [`damage`] compares two such lists, and [`paint`] fills any
//! rectangle. None of them allocates, so a device needs one strip and no frame buffer.
//! [`paint_as`] gives the pixels in the [`format`](mod@format) that a panel wants.
//!
//! The chapter itself is in three files: `light.rs`, `layers.rs` (what lies where, in which order)
//! and `drawing.rs` (the colour that a picture gives a pixel). [`color_at`] puts them together for
//! one pixel, and is the definition. `canvas/` is the same for many pixels at once.

mod canvas;
mod cel;
pub mod color;
mod damage;
mod drawing;
#[cfg(feature = "embedded-graphics")]
pub mod embedded;
pub mod format;
#[cfg(feature = "alloc")]
mod frame_buffer;
mod glyphs;
mod hash;
mod layers;
mod light;
mod painter;
#[cfg(feature = "alloc")]
pub mod parts;
mod ripples;
mod scenery;
mod view;

pub use damage::{Damage, damage};
#[cfg(feature = "alloc")]
pub use frame_buffer::FrameBuffer;
pub use glyphs::glyph;
pub use hash::frame_hash;
pub use light::{FADE_TICKS, Period, picture_name};
pub use painter::{PaintError, color_at, paint, paint_as, repaint};
pub use view::{View, view};
