//! NestBox's moving scenery: the one newer field that points at blocks (`spec/description.md`).

use alloc::{vec, vec::Vec};

use nom::Parser;
use nom::bytes::complete::take;
use nom::multi::fill;
use nom::number::complete::le_u16;
use serde_json::Value;

use super::{Extra, Frame};
use crate::egg::fields::{self, BACKGROUNDS};
use crate::egg::limits::{AMBIENT_FRAMES, AMBIENT_PARTS, AMBIENT_SIDE, Allowance};
use crate::egg::{Egg, Layout, container::HEADER_BYTES, input::Input, store::Store};

/// A part of `scene.ambient`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ambient {
    /// The width of a frame.
    pub w: u16,
    /// The height of a frame.
    pub h: u16,
    /// The frames for each of [`BACKGROUNDS`]: equally many, or none.
    pub strips: [Vec<Frame>; BACKGROUNDS.len()],
    /// Its fields but for `w`, `h`, `frames` and `pictures`, as they stand.
    pub fields: Extra,
}

/// Gives the frames of the block at an offset, for a width, a height and a number of frames.
type Decoder = fn(&Egg<'_>, usize, [u16; 3]) -> Option<Vec<Frame>>;

impl Ambient {
    /// The parts of `egg`, from blocks of either form. There are none unless all can be read.
    pub fn all_of(egg: &Egg<'_>) -> Vec<Self> {
        let newer = Value::from(egg.newer_fields());
        let parts = newer["scene"]["ambient"].as_array();
        let parts = parts.filter(|parts| parts.len() <= AMBIENT_PARTS);
        let read = |decode: Decoder| -> Option<Vec<Self>> {
            parts?
                .iter()
                .map(|it| Self::read(egg, it, decode))
                .collect()
        };
        // Nothing marks the form. A list of pixels passes for boxes and codes only by rare chance.
        read(run_coded).or_else(|| read(listed)).unwrap_or_default()
    }

    /// Whether the block at `at` holds frames in NestBox 0.5.0's form. `size` is `[w, h, frames]`.
    pub fn is_run_coded(egg: &Egg<'_>, at: usize, size: [u16; 3]) -> bool {
        checked_store(egg, at, size).is_some()
    }

    /// The strips that it has, each after its background's key.
    pub fn strips(&self) -> impl Iterator<Item = (&'static str, &[Frame])> {
        let all = fields::keys(&BACKGROUNDS).into_iter().zip(&self.strips);
        all.filter_map(|(key, frames)| (!frames.is_empty()).then_some((key, &frames[..])))
    }

    /// The number of frames in a strip.
    pub fn frames(&self) -> usize {
        self.strips().next().map_or(0, |(_, frames)| frames.len())
    }

    /// The ticks of each frame, as NestBox reads them: clamped, and 1 where there is none.
    pub fn durations(&self) -> impl Iterator<Item = u8> {
        let given = self.fields.get("durations").unwrap_or(&Value::Null);
        (0..self.frames()).map(|frame| (given[frame].as_f64().unwrap_or(1.0) as u8).max(1))
    }

    fn read(egg: &Egg<'_>, part: &Value, decode: Decoder) -> Option<Self> {
        let mut fields = part.as_object()?.clone();
        let mut number = |key, most| {
            let number = fields.remove(key)?.as_f64()? as u16;
            (1..=most).contains(&number).then_some(number)
        };
        let (w, h) = (number("w", AMBIENT_SIDE)?, number("h", AMBIENT_SIDE)?);
        let size = [w, h, number("frames", AMBIENT_FRAMES)?];
        let mut strips: [Vec<Frame>; _] = Default::default();
        for (key, at) in fields.remove("pictures")?.as_object()? {
            // No look has any other key (EXT-1).
            if let Some(which) = BACKGROUNDS.iter().position(|field| field.key == key) {
                strips[which] = decode(egg, at.as_u64()?.try_into().ok()?, size)?;
            }
        }
        Some(Self {
            w,
            h,
            strips,
            fields,
        })
        .filter(|part| part.frames() > 0)
    }
}

fn block<'a>(egg: &Egg<'a>, at: usize) -> Option<Input<'a>> {
    let blocks = HEADER_BYTES + egg.description().len()..egg.bytes().len();
    blocks.contains(&at).then(|| Input::new(egg.bytes(), at))
}

fn checked_store<'a>(egg: &Egg<'a>, at: usize, [w, h, frames]: [u16; 3]) -> Option<Store<'a>> {
    let store = Store::new(block(egg, at)?, 1, frames, Layout::Runs);
    let mut allowance = Allowance::FULL;
    store.check(w, h, egg.palette(), &mut allowance).ok()?;
    Some(store)
}

/// From NestBox 0.5.0 on: an animation of one row.
fn run_coded(egg: &Egg<'_>, at: usize, size: [u16; 3]) -> Option<Vec<Frame>> {
    Some(
        checked_store(egg, at, size)?
            .frames()
            .map(Frame::from)
            .collect(),
    )
}

/// NestBox 0.3.0: a count of pixels for each frame, and then each pixel's x, y and index.
fn listed(egg: &Egg<'_>, at: usize, [w, h, frames]: [u16; 3]) -> Option<Vec<Frame>> {
    let mut counts = vec![0; frames.into()];
    let (mut rest, ()) = fill(le_u16::<_, ()>, &mut counts)
        .parse(block(egg, at)?.bytes)
        .ok()?;
    let frame = |pixels: u16| {
        let list: &[u8];
        (rest, list) = take::<_, _, ()>(3 * usize::from(pixels))(rest).ok()?;
        let mut whole = vec![0; usize::from(w) * usize::from(h)];
        for &[x, y, index] in list.as_chunks().0 {
            let is_inside = u16::from(x) < w && u16::from(y) < h;
            (is_inside && (1..egg.palette().len()).contains(&index.into())).then_some(())?;
            whole[usize::from(y) * usize::from(w) + usize::from(x)] = index;
        }
        Some(Frame::crop(w, &whole))
    };
    counts.into_iter().map(frame).collect()
}
