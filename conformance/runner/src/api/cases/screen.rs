//! The screen as a picture.

use std::io::Cursor;

use negg::State;
use negg::screen::color::{narrow, widen};

use super::{Script, case};
use crate::api::reply::same;
use crate::api::{Check, Device, failed, require};

pub const CASES: &[Script] = &[
    case(
        "pixels",
        "API-11 API-6",
        "The screen is a PNG of the stated size, in widened RGB565.",
        screen,
    ),
    case(
        "live",
        "API-11",
        "The picture follows the pet.",
        screen_is_live,
    ),
];

#[derive(PartialEq)]
struct Picture {
    size: (u32, u32),
    /// Red, green, blue and alpha.
    pixels: Vec<[u8; 4]>,
}

fn picture(device: &mut Device) -> Check<Picture> {
    let reply = device.get("/v1/screen.png")?;
    let damaged = |error: png::DecodingError| failed(format!("the PNG does not decode: {error}"));
    let mut decoder = png::Decoder::new(Cursor::new(reply.content("image/png")?));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let size = reader.info().size();
    require(
        size.0.max(size.1) <= 2048,
        "the picture is larger than any screen",
    )?;
    require(
        reader.output_color_type() == (png::ColorType::Rgba, png::BitDepth::Eight),
        "expected colour, with 8 bits for each channel",
    )?;
    let mut pixels = vec![[0; 4]; (size.0 * size.1) as usize];
    reader
        .next_frame(pixels.as_flattened_mut())
        .map_err(damaged)?;
    Ok(Picture { size, pixels })
}

fn screen(device: &mut Device) -> Check {
    let screen = device.about()?.screen;
    let Picture { size, pixels } = picture(device)?;
    same(
        "the picture's size",
        (screen.width().into(), screen.height().into()),
        size,
    )?;
    let widened = |[red, green, blue, _]: [u8; 4]| {
        let [red, green, blue] = widen(narrow([red, green, blue]));
        [red, green, blue, 255]
    };
    match pixels.iter().position(|&pixel| pixel != widened(pixel)) {
        Some(at) => same(
            &format!("pixel ({}, {})", at as u32 % size.0, at as u32 / size.0),
            widened(pixels[at]),
            pixels[at],
        ),
        None => Ok(()),
    }
}

/// Every pet gets a bubble in `needs_you`, whatever its art.
fn screen_is_live(device: &mut Device) -> Check {
    device.reset_mood()?;
    let before = picture(device)?;
    device.ask("state", State::NeedsYou)?;
    device.wait(3, "the picture to change", |device| {
        Ok(picture(device)? != before)
    })
}
