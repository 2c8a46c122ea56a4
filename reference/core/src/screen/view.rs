//! The short list of what is on the screen on one tick.

use super::glyph;
use super::light::Light;
use crate::egg::Frame;
use crate::stage::{Point, Rect, Screen, Stage, centred_box};
use crate::states::Bubble;
use crate::world::{Pose, World};

/// How long a bubble stays down, and then up.
const BOB_TICKS: u64 = 20;

/// A thing, and the screen pixels that its picture covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layer<T> {
    pub what: T,
    pub rect: Rect,
}

/// One frame of one of the egg's animations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cel {
    anim: u16,
    row: u8,
    frame: u8,
}

/// What is on the screen. It is small and borrows nothing: keep the last one for [`damage`].
///
/// [`damage`]: super::damage
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) screen: Screen,
    pub(super) light: Light,
    /// The workspot, and whether it is on.
    pub(super) desk: Option<Layer<bool>>,
    pub(super) pet: Layer<Cel>,
    pub(super) behind_desk: bool,
    pub(super) ball: Option<Layer<Cel>>,
    pub(super) swish: Option<Rect>,
    pub(super) bubble: Option<Layer<Bubble>>,
}

/// What `world` shows on its present tick.
pub fn view(world: &World<'_>) -> View {
    let (stage, pose) = (world.stage(), world.pose());
    let scale = stage.pet_scale();
    let centre =
        standing_centre(stage, pose.feet).offset(pose.shift.x * scale, pose.shift.y * scale);
    View {
        screen: stage.screen(),
        light: Light::at(world.time(), stage),
        desk: stage.desk().map(|desk| Layer {
            what: pose.lit,
            rect: desk.rect,
        }),
        pet: Cel::new(stage, pose.anim, pose.facing as u8, pose.frame).centred(stage, centre),
        behind_desk: stage.desk().is_some_and(|desk| desk.hides(pose.feet.y)),
        ball: pose.ball.map(|ball| {
            Cel::new(stage, ball.anim, 0, ball.frame).centred(stage, ball.centre.snapped(scale))
        }),
        swish: if pose.swish { stage.swish() } else { None },
        bubble: pose.bubble.map(|what| Layer {
            what,
            rect: bubble_rect(world, &pose, what),
        }),
    }
}

/// Where a frame's centre goes when the pet's feet are on `feet`.
fn standing_centre(stage: &Stage<'_>, feet: Point) -> Point {
    let scale = stage.pet_scale();
    feet.snapped(scale)
        .offset(0, -i32::from(stage.egg().feet()) * scale)
}

/// A bubble clears every frame of the state's animation, so that it does not jump with them.
fn bubble_rect(world: &World<'_>, pose: &Pose, bubble: Bubble) -> Rect {
    const D: i32 = Screen::SCALE;
    let (stage, epoch) = (world.stage(), world.epoch());
    let (anim, centre) = (
        stage.choose(world.state()).anim,
        standing_centre(stage, pose.feet),
    );
    let frames = (0..stage.egg().anims()[anim].frames())
        .map(|frame| Cel::new(stage, anim, epoch.facing as u8, frame as u8));
    let reach = frames
        .map(|cel| cel.centred(stage, centre).rect)
        .fold(Rect::new(centre.x, centre.y, 1, 1), Rect::union);

    let bob = ((world.tick() - epoch.start) / BOB_TICKS % 2) as i32;
    let (w, h) = (
        i32::from(glyph(bubble).w) * D,
        i32::from(glyph(bubble).h) * D,
    );
    let left = (centre.x + 2 * D)
        .min(stage.screen().rect().right - w)
        .max(0);
    let top = (reach.top - D - h).max(D) - bob * D;
    Rect::new(left, top, w, h)
}

impl Cel {
    fn new(stage: &Stage<'_>, anim: usize, facing: u8, frame: u8) -> Self {
        let row = if stage.egg().anims()[anim].rows == 1 {
            0
        } else {
            facing
        };
        Self {
            anim: anim as u16,
            row,
            frame,
        }
    }

    fn centred(self, stage: &Stage<'_>, centre: Point) -> Layer<Self> {
        let anim = &stage.egg().anims()[usize::from(self.anim)];
        Layer {
            what: self,
            rect: centred_box(anim, self.row.into(), self.frame.into())
                .placed(centre, stage.pet_scale()),
        }
    }

    /// `None` when the view was made on another egg's stage.
    pub(super) fn frame<'a>(self, stage: &Stage<'a>) -> Option<Frame<'a>> {
        let anim = stage.egg().anims().get(usize::from(self.anim))?;
        (self.row < anim.rows && usize::from(self.frame) < anim.frames())
            .then(|| anim.frame(self.row.into(), self.frame.into()))
    }
}
