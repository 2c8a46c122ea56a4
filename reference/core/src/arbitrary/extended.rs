//! Well-formed values of the fields that the level `extended` plays.

use alloc::{format, vec::Vec};

use arbitrary::{Result, Unstructured};
use serde_json::{Value, json};

use super::{COLORS, Playthrough, anim, list, pixels, position, usually};
use crate::State;
use crate::egg::draft::{Ambient, Anim, Extra, Frame};

impl Playthrough {
    /// Gives the egg some of the newer fields, and has it throw if it can; none, when `u` is used up.
    ///
    /// # Errors
    /// None that `u` can cause.
    pub fn add_newer_fields(&mut self, u: &mut Unstructured<'_>) -> Result<()> {
        let draft = &mut self.draft;
        let pace = usually(u, |u| Ok(f64::from(u.int_in_range(1..=1400_u16)?) / 10.0))?;
        let color =
            |u: &mut Unstructured<'_>| Ok(format!("#{:06x}", u.int_in_range(0..=0xFF_FFFF)?));
        let colors = u
            .arbitrary::<bool>()?
            .then(|| list(u, 2..=8, color))
            .transpose()?;
        let throw = usually(u, |u| throw(u, &mut draft.anims))?;
        if throw.is_some() {
            self.script.push((State::TypingFast.into(), 199));
        }
        draft.extra = present(json!({"pace": pace, "screen_palette": colors, "throw": throw}));
        let Some(scene) = &mut draft.scene else {
            return Ok(());
        };
        let blocked = usually(u, |u| list(u, 1..=4, polygon))?;
        let own = present(json!({"blocked": blocked, "watch": usually(u, position)?}));
        if !own.is_empty() {
            draft.extra.insert("scene".into(), own.into());
        }
        let size = [scene.day.w, scene.day.h];
        scene.ambient = usually(u, |u| list(u, 1..=4, |u| part(u, size)))?.unwrap_or_default();
        Ok(())
    }
}

/// The members of `object` that are not `null`.
fn present(object: Value) -> Extra {
    let members = object.as_object().into_iter().flatten();
    let present = members.filter(|(_, value)| !value.is_null());
    present
        .map(|(key, value)| (key.clone(), value.clone()))
        .collect()
}

/// A small one, so that it leaves a floor to walk on.
fn polygon(u: &mut Unstructured<'_>) -> Result<Vec<[i16; 2]>> {
    let [x, y] = position(u)?;
    list(u, 3..=6, |u| {
        Ok([x + u.int_in_range(-12..=12)?, y + u.int_in_range(-12..=12)?])
    })
}

fn throw(u: &mut Unstructured<'_>, anims: &mut Vec<Anim>) -> Result<Extra> {
    let (fling, stone) = (anim(u, "Fling")?, anim(u, "Ball")?);
    let release = [
        u.int_in_range(0..=fling.w - 1)?,
        u.int_in_range(0..=fling.h - 1)?,
    ];
    let throw = present(json!({
        "anim": "Fling",
        "item": "Stone",
        "catch": usually(u, |u| u.choose(&["Catch", "Stone"]).copied())?,
        "flight": u.choose(&["hoop", "splash", "toss"])?,
        "typing_fast": u.int_in_range(0..=7)? != 7,
        "catch_height": usually(u, |u| Ok(f64::from(u.int_in_range(0..=100_u8)?) / 100.0))?,
        "release": (fling.rows == 1 && u.arbitrary()?).then_some(release),
    }));
    let name = "Stone".into();
    anims.extend([fling, Anim { name, ..stone }]);
    Ok(throw)
}

/// It lies on a scene of this size, or over one of its edges.
fn part(u: &mut Unstructured<'_>, [scene_w, scene_h]: [u16; 2]) -> Result<Ambient> {
    let (w, h): (u16, u16) = (u.int_in_range(1..=40)?, u.int_in_range(1..=24)?);
    let durations = list(u, 1..=4, |u| u.int_in_range(1..=13_u8))?;
    let mut strips: [Vec<Frame>; _] = Default::default();
    let (keys, seed): (u8, u16) = (u.int_in_range(1..=31)?, u.arbitrary()?);
    for (key, strip) in (0..)
        .zip(&mut strips)
        .filter(|(key, _)| keys >> key & 1 == 1)
    {
        let frame = |number: u16| match seed.wrapping_add(number + key) % 7 {
            0 => Frame::default(),
            // The lines that are left out make boxes of several heights.
            short => Frame::crop(
                w,
                &pixels(
                    seed ^ (key * 8 + number),
                    w * h.saturating_sub(short).max(1),
                ),
            ),
        };
        *strip = (0..durations.len() as u16).map(frame).collect();
    }
    let fields = present(json!({
        "x": u.int_in_range(-8..=scene_w as i16)? - 4,
        "y": u.int_in_range(-8..=scene_h as i16)? - 4,
        "durations": usually(u, |_| Ok(durations))?,
        "name": "part",
        "cue": u.choose(&[None, None, Some("loop"), Some("once")])?,
        "during": u.choose(&["type_fast", "type_fast", "happy", "party"])?,
        "fill": u.arbitrary::<bool>()?.then_some(seed as u32 % COLORS),
    }));
    Ok(Ambient {
        w,
        h,
        strips,
        fields,
    })
}
