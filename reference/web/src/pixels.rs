//! Pixels in the form that a canvas takes.

use negg::screen::color;

/// RGB565 as opaque RGBA, a byte for each channel.
pub(crate) fn rgba(pixels: &[u16]) -> impl Iterator<Item = u8> {
    pixels
        .iter()
        .map(|&pixel| color::widen(pixel))
        .flat_map(|[red, green, blue]| [red, green, blue, u8::MAX])
}
