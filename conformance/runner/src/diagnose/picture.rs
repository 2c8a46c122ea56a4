//! What a port painted, beside what it should have.

use base64::prelude::{BASE64_STANDARD, Engine};
use negg::screen::color::{mix, widen};
use negg::stage::Screen;
use negg_protocol::MAX_PIXELS;
use negg_vectors::Step;
use negg_vectors::judge::field;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::pair::{Pair, Replies};
use crate::Fault;
use crate::steps::starts_world;

const TILE: usize = MAX_PIXELS.isqrt();
/// An enlargement shows this many pixels on each side of the wrong one, each this many wide.
const ZOOM_REACH: usize = 8;
const ZOOM: usize = 16;
const BLACK: u16 = 0;
const MAGENTA: u16 = 0xF81F;
const WHITE: u16 = 0xFFFF;

/// One rectangle of the screen, twice.
#[derive(Clone, Debug, Serialize)]
pub struct Pictures {
    /// `[left, top, right, bottom]`.
    pub rect: [usize; 4],
    /// The reference's pixels.
    #[serde(skip)]
    pub expected: Vec<u16>,
    /// The port's pixels.
    #[serde(skip)]
    pub got: Vec<u16>,
}

/// Fetches the pixels behind the last of `steps`, if it paints.
pub(super) fn fetch(pair: &mut Pair<'_>, steps: &[Step]) -> Result<Option<Pictures>, Fault> {
    let Some(rect @ [left, top, right, bottom]) = painted_rect(steps) else {
        return Ok(None);
    };
    pair.replay(steps)?;
    let (width, height) = (right - left, bottom - top);
    let mut pictures = Pictures {
        rect,
        expected: vec![0; width * height],
        got: vec![0; width * height],
    };
    for y in (0..height).step_by(TILE) {
        for x in (0..width).step_by(TILE) {
            let (w, h) = (TILE.min(width - x), TILE.min(height - y));
            let [expected, got] = fetch_tile(pair, [left + x, top + y, left + x + w, top + y + h])?;
            if got.len() != expected.len() {
                return Err(Fault::Broken(format!(
                    "`pixels` gave {} bytes for {w} x {h} pixels",
                    got.len()
                )));
            }
            for (picture, tile) in [(&mut pictures.expected, expected), (&mut pictures.got, got)] {
                for (index, &pixel) in tile.as_chunks().0.iter().enumerate() {
                    picture[(y + index / w) * width + x + index % w] = u16::from_le_bytes(pixel);
                }
            }
        }
    }
    Ok(Some(pictures))
}

fn painted_rect(steps: &[Step]) -> Option<[usize; 4]> {
    let last = steps
        .last()
        .filter(|step| matches!(step.op(), "frame" | "pixels"))?;
    let start = steps.iter().rfind(|step| starts_world(step))?;
    let screen = Screen::deserialize(field(&start.send, "screen")).ok()?;
    let (w, h) = (screen.width().into(), screen.height().into());
    let rect @ [left, top, right, bottom] =
        Deserialize::deserialize(field(&last.send, "rect")).unwrap_or([0, 0, w, h]);
    (left < right && right <= w && top < bottom && bottom <= h).then_some(rect)
}

/// Spares a slow line the tiles whose hashes agree.
fn fetch_tile(pair: &mut Pair<'_>, rect: [usize; 4]) -> Result<[Vec<u8>; 2], Fault> {
    let pixels = Step::send(json!({"op": "pixels", "rect": rect}));
    let replies = if pair
        .ask(json!({"op": "frame", "rect": rect}))?
        .differ_in("crc32")
    {
        pair.perform(&pixels)?
    } else {
        let expected = pair.reference.call(&pixels.send)?;
        Replies {
            got: expected.clone(),
            expected,
        }
    };
    replies.bytes("data", |text| BASE64_STANDARD.decode(text).ok())
}

impl Pictures {
    /// The names of [`Self::images`].
    pub const NAMES: [&str; 3] = ["expected", "got", "difference"];

    fn width(&self) -> usize {
        self.rect[2] - self.rect[0]
    }

    fn pairs(&self) -> impl Iterator<Item = (u16, u16)> {
        self.expected.iter().copied().zip(self.got.iter().copied())
    }

    /// How many pixels differ, and the first of them.
    pub fn summary(&self) -> String {
        let wrong: Vec<_> = self
            .pairs()
            .enumerate()
            .filter(|(_, (expected, got))| expected != got)
            .collect();
        let Some(&(index, (expected, got))) = wrong.first() else {
            return "painted in small tiles every pixel is right: look at the CRC, and at how this rectangle is clipped or cut into strips".into();
        };
        let (x, y) = (
            self.rect[0] + index % self.width(),
            self.rect[1] + index / self.width(),
        );
        let is_swapped = self
            .pairs()
            .all(|(expected, got)| expected == got.swap_bytes());
        format!(
            "{} of {} pixels differ; the first is ({x}, {y}): expected 0x{expected:04X}, got 0x{got:04X}{}",
            wrong.len(),
            self.got.len(),
            if is_swapped {
                "; the two bytes of every pixel are swapped"
            } else {
                ""
            },
        )
    }

    /// PNG files named `expected`, `got` and `difference`, which is pale with magenta on the wrong pixels.
    pub fn images(&self) -> [(&'static str, Vec<u8>); 3] {
        let mark = |(expected, got)| {
            if expected == got {
                mix(expected, WHITE, 22)
            } else {
                MAGENTA
            }
        };
        let difference: Vec<_> = self.pairs().map(mark).collect();
        let pixels = [&self.expected, &self.got, &difference];
        std::array::from_fn(|index| (Self::NAMES[index], png(pixels[index], self.width())))
    }

    /// The surroundings of the first wrong pixel, enlarged, with that pixel in a frame.
    pub fn enlargement(&self) -> Option<Enlargement> {
        let index = self.pairs().position(|(expected, got)| expected != got)?;
        let (width, height) = (self.width(), self.rect[3] - self.rect[1]);
        let (x, y) = (index % width, index / width);
        let around = |at: usize, size: usize| {
            at.saturating_sub(ZOOM_REACH) * ZOOM..(at + ZOOM_REACH + 1).min(size) * ZOOM
        };
        // How far a point lies outside the square of the pixel `at`.
        let outside =
            |point: usize, at: usize| point.abs_diff(point.clamp(at * ZOOM, (at + 1) * ZOOM - 1));
        let image = |pixels: &[u16]| {
            let points = around(y, height).flat_map(|v| around(x, width).map(move |u| (u, v)));
            // The frame has two colours, so that it shows on any picture.
            let colour = |(u, v)| match outside(u, x).max(outside(v, y)) {
                1..=2 => BLACK,
                3..=5 => MAGENTA,
                _ => pixels[v / ZOOM * width + u / ZOOM],
            };
            png(
                &points.map(colour).collect::<Vec<_>>(),
                around(x, width).len(),
            )
        };
        Some(Enlargement {
            pixel: [self.rect[0] + x, self.rect[1] + y],
            images: [
                ("expected", image(&self.expected)),
                ("got", image(&self.got)),
            ],
        })
    }
}

/// A close look at one wrong pixel.
pub struct Enlargement {
    /// Its place on the screen.
    pub pixel: [usize; 2],
    /// PNG files named `expected` and `got`.
    pub images: [(&'static str, Vec<u8>); 2],
}

pub(crate) fn png(pixels: &[u16], width: usize) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Rgb);
    let rgb: Vec<u8> = pixels.iter().flat_map(|&pixel| widen(pixel)).collect();
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&rgb));
    written.expect("the pixels fill their rows");
    file
}
