//! What moving scenery draws, for tools that count the painter's work.

use alloc::vec::Vec;

use super::{key, whole};
use crate::egg::{Frame, fields::BACKGROUNDS};
use crate::screen::color::FULL;
use crate::screen::{View, light::Look};
use crate::stage::{Point, Rect, Stage};

/// The parts of `scene.ambient` that show in one view.
#[derive(Clone, Debug, Default)]
pub struct MovingParts<'a> {
    /// Whether one look is fading into another.
    pub is_fading: bool,
    /// Whether the look is a dimmed day.
    pub is_dimmed: bool,
    /// Each of them, from the back to the front.
    pub shown: Vec<MovingPart<'a>>,
}

/// A part that shows.
#[derive(Clone, Debug)]
pub struct MovingPart<'a> {
    /// The screen pixels that it may cover.
    pub rect: Rect,
    /// Whether it has a `fill`.
    pub is_filled: bool,
    /// Its frame in each look that has one: one look, or two in a fade.
    pub frames: Vec<StripFrame<'a>>,
}

/// A frame of a part's strip.
#[derive(Clone, Copy, Debug)]
pub struct StripFrame<'a> {
    /// The numbers of its part, of its strip's key, and its own.
    pub indexes: [usize; 3],
    /// The frame.
    pub frame: Frame<'a>,
    /// Frame 0 of the strip, for any later one.
    pub base: Option<Frame<'a>>,
    /// Where the corner of its box is on the screen.
    pub corner: Point,
}

/// What `view`, which is of `stage`, shows of the egg's moving scenery.
pub fn moving_parts<'s>(stage: &'s Stage<'_>, view: &View) -> MovingParts<'s> {
    let light = view.layers.iter().flatten().find_map(|layer| layer.light());
    let (Some(scenery), Some(light)) = (&view.scenery, light) else {
        return MovingParts::default();
    };
    let is_fading = light.weight != FULL;
    let looks = &[light.to, light.from][..1 + usize::from(is_fading)];
    let parts = scenery.0.iter().zip(stage.parts()).enumerate();
    let shown = parts.filter(|(_, (shown, _))| !shown.rect().is_empty());
    let shown = shown.map(|(number, (shown, part))| {
        let frame = |&look: &Look| {
            let (key, index) = (key(stage, look), usize::from(shown.frame));
            let frame = shown.patch(stage, part, key)?.frame;
            let own =
                Rect::new(frame.x.into(), frame.y.into(), 0, 0).placed(whole(part).corner(), 1);
            Some(StripFrame {
                indexes: [number, key, index],
                frame,
                base: part
                    .strip(stage.egg(), key)
                    .filter(|_| index > 0)
                    .map(|it| it.frame(0, 0)),
                corner: own.placed(stage.origin(), stage.scene_scale()).corner(),
            })
        };
        MovingPart {
            rect: shown.rect(),
            is_filled: part.fill != 0,
            frames: looks.iter().filter_map(frame).collect(),
        }
    });
    MovingParts {
        is_fading,
        is_dimmed: light.to == Look::DimmedDay,
        shown: shown.collect(),
    }
}

/// Every frame of every strip of the parts that are in play.
pub fn strip_frames<'s>(stage: &'s Stage<'_>) -> impl Iterator<Item = Frame<'s>> {
    let strips = stage
        .parts()
        .iter()
        .flat_map(|part| (0..BACKGROUNDS.len()).filter_map(|key| part.strip(stage.egg(), key)));
    strips.flat_map(|strip| strip.frames())
}
