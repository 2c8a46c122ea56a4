//! Moving scenery: which frame each part shows, and what that makes of a look (`spec/extended.md`).
//!
//! This is the definition, pixel by pixel. [`bands`] paints the same pixels many at a time.

mod bands;
#[cfg(feature = "alloc")]
pub mod listing;

use super::color::{dim, mix};
use super::light::{Light, Look};
use crate::arith::remainder;
use crate::egg::Frame;
use crate::egg::extended::{Cue, Part};
use crate::stage::{PARTS, Point, Rect, Stage};
use crate::states::State;
use crate::world::{World, frame_at};

/// What each part of the egg shows, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scenery([Shown; PARTS]);

/// A part's frame, and the screen pixels that it may cover: none while it is hidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Shown {
    frame: u8,
    edges: [i16; 4],
}

/// A frame of a part, in one look.
struct Patch<'a> {
    part: &'a Part,
    frame: Frame<'a>,
}

impl Scenery {
    pub fn of(world: &World<'_>) -> Self {
        let (stage, mut all) = (world.stage(), [Shown::default(); PARTS]);
        let light = Light::at(world.time(), stage);
        let keys = [light.to, light.from].map(|look| key(stage, look));
        let keys = &keys[..1 + usize::from(keys[0] != keys[1])];
        let picture = picture(stage);
        for (shown, part) in all.iter_mut().zip(stage.parts()) {
            let Some(frame) = frame(world, part) else {
                continue;
            };
            let covered = keys.iter().map(|&key| covered(stage, part, key, frame));
            let rect = covered
                .fold(Rect::default(), Rect::union)
                .intersection(picture);
            if !rect.is_empty() {
                let rect = rect.placed(stage.origin(), stage.scene_scale());
                let edges = [rect.left, rect.top, rect.right, rect.bottom].map(|edge| edge as i16);
                *shown = Shown { frame, edges };
            }
        }
        Self(all)
    }

    /// Gives `visit` the pixels that each part covers, before and after, if it has changed.
    #[inline(never)]
    pub fn differences(views: [&Option<Self>; 2], visit: &mut dyn FnMut(Rect)) {
        let hidden = Self([Shown::default(); PARTS]);
        let [before, after] = views.map(|it| &it.as_ref().unwrap_or(&hidden).0);
        for (old, new) in before.iter().zip(after) {
            if old != new {
                visit(old.rect());
                visit(new.rect());
            }
        }
    }

    /// EXT-18: the colour of the scene on `point`, when that lies on its picture and not beyond an edge.
    pub fn color_at(&self, stage: &Stage<'_>, light: Light, point: Point) -> Option<u16> {
        let (origin, s) = (stage.origin(), stage.scene_scale());
        let at = Point::new(
            (point.x - origin.x).div_euclid(s),
            (point.y - origin.y).div_euclid(s),
        );
        let color = |look: Look| {
            let picture = look.picture(stage);
            let own = picture.pixels[(at.y * i32::from(picture.w) + at.x) as usize];
            let patches = self.patches(stage, key(stage, look));
            let index = patches.filter_map(|(_, patch)| patch.index(at)).last();
            let color = stage.colors().of_egg().get(index.unwrap_or(own));
            if look == Look::DimmedDay {
                dim(color)
            } else {
                color
            }
        };
        (picture(stage).contains(at)).then(|| mix(color(light.from), color(light.to), light.weight))
    }

    /// The parts that show, have a strip of `key`, and have a frame in it that is not empty.
    fn patches<'s>(
        &self,
        stage: &'s Stage<'_>,
        key: usize,
    ) -> impl Iterator<Item = (Rect, Patch<'s>)> {
        (self.0.iter().zip(stage.parts()))
            .filter_map(move |(shown, part)| Some((shown.rect(), shown.patch(stage, part, key)?)))
    }
}

impl Shown {
    fn rect(&self) -> Rect {
        let [left, top, right, bottom] = self.edges.map(i32::from);
        Rect {
            left,
            top,
            right,
            bottom,
        }
    }

    /// The frame is tested, since the view may have been made on another egg's stage.
    fn patch<'s>(&self, stage: &'s Stage<'_>, part: &'s Part, key: usize) -> Option<Patch<'s>> {
        let shows = !self.rect().is_empty() && self.frame < part.frames;
        let strip = part.strip(stage.egg(), key).filter(|_| shows)?;
        let frame = strip.frame(0, self.frame.into());
        (frame.w != 0).then_some(Patch { part, frame })
    }
}

impl Patch<'_> {
    /// The index that it gives the picture's pixel `at`: the frame's, or else `fill`, or else none.
    fn index(&self, at: Point) -> Option<u8> {
        let whole = whole(self.part);
        let own = (whole.contains(at)).then(|| {
            self.frame
                .index((at.x - whole.left) as u16, (at.y - whole.top) as u16)
        })?;
        [own, self.part.fill].into_iter().find(|&index| index != 0)
    }
}

/// The pixels of the scene's pictures.
fn picture(stage: &Stage<'_>) -> Rect {
    let scene = stage.egg().scene();
    scene.map_or(Rect::default(), |it| {
        Rect::new(0, 0, it.w.into(), it.h.into())
    })
}

/// The picture pixels of a part's whole frame.
fn whole(part: &Part) -> Rect {
    Rect::new(part.x.into(), part.y.into(), part.w.into(), part.h.into())
}

/// The picture pixels that a part's `frame` may change in the look of `key`.
fn covered(stage: &Stage<'_>, part: &Part, key: usize, frame: u8) -> Rect {
    let strip = part.strip(stage.egg(), key);
    let own = strip
        .map(|it| it.bounds(0, frame.into()))
        .unwrap_or_default();
    if own.area() != 0 && part.fill != 0 {
        return whole(part);
    }
    let corner = whole(part).corner().offset(own.x.into(), own.y.into());
    Rect::new(corner.x, corner.y, own.w.into(), own.h.into())
}

/// EXT-17: a look's key is the first under which the scene has its picture's block.
fn key(stage: &Stage<'_>, look: Look) -> usize {
    use Look::{Afternoon, Day, Evening, Morning, Night};
    let block = |look: Look| look.picture(stage).pixels.as_ptr();
    let (own, keyed) = (block(look), [Day, Morning, Afternoon, Evening, Night]);
    keyed.iter().position(|&it| block(it) == own).unwrap_or(0)
}

/// EXT-15: a part without a cue always shows, and loops from tick 0.
///
/// EXT-16: any other shows while its state plays, from the end of the turn.
fn frame(world: &World<'_>, part: &Part) -> Option<u8> {
    let egg = world.stage().egg();
    let cued = || (world.playing_for()).filter(|_| part.is_during(egg, world.state().look()));
    let tick = match part.cue {
        Cue::None => remainder(world.tick(), part.ticks.into()),
        Cue::Loop => remainder(cued()?, part.ticks.into()),
        Cue::Once => cued()?.min(part.ticks.into()) as u32,
    };
    Some(frame_at(part.durations(egg), tick))
}

impl State {
    /// Its *look*: what an ambient part's `during` calls it.
    pub fn look(self) -> &'static str {
        match self {
            Self::Working => "type",
            Self::TypingFast => "type_fast",
            Self::Done => "happy",
            Self::NeedsYou => "alert",
            Self::Error => "sad",
            Self::WakingUp => "wake",
            Self::Asleep => "sleep",
            Self::Watching => "watch",
            Self::Dancing => "dance",
            Self::Fighting => "fight",
            Self::Eating => "eat",
            Self::Quiet => "sit",
            Self::Down => "slump",
            Self::Noted => "nod",
            other => other.name(),
        }
    }
}
