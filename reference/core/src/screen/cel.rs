//! The frames of the egg's animations, as the screen needs them.

use crate::egg::{Anim, Frame};
use crate::stage::{Rect, Stage, centred_box};
use crate::world::Direction;

/// One frame of one of the egg's animations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cel {
    anim: u16,
    /// Its unused values tell one kind of layer from another, which keeps a layer at twelve bytes.
    row: Direction,
    frame: u8,
}

/// The screen's one way to an animation.
fn anim_on<'s, 'a>(stage: &'s Stage<'a>, anim: usize) -> Option<&'s Anim<'a>> {
    stage.egg().anims().get(anim)
}

/// An animation of one row shows that row, whichever way the pet faces.
fn row_of(anim: &Anim<'_>, facing: Direction) -> Direction {
    if anim.rows == 1 {
        Direction::Down
    } else {
        facing
    }
}

impl Cel {
    /// The cel, and its box counted from the centre of the whole frame.
    pub fn boxed(
        stage: &Stage<'_>,
        anim: usize,
        facing: Direction,
        frame: u8,
    ) -> Option<(Self, Rect)> {
        let played = anim_on(stage, anim)?;
        let (anim, row) = (anim as u16, row_of(played, facing));
        let bounds = centred_box(played, row as usize, frame.into());
        Some((Self { anim, row, frame }, bounds))
    }

    /// `None` when the view was made on another egg's stage.
    pub fn frame<'a>(self, stage: &Stage<'a>) -> Option<Frame<'a>> {
        let anim = anim_on(stage, self.anim.into())?;
        ((self.row as u8) < anim.rows && usize::from(self.frame) < anim.frames())
            .then(|| anim.frame(self.row as usize, self.frame.into()))
    }
}

/// How far above the frames' centre the highest box of a row starts; at least 0.
pub(super) fn rise(stage: &Stage<'_>, anim: usize, facing: Direction) -> i32 {
    let Some(anim) = anim_on(stage, anim) else {
        return 0;
    };
    let row = row_of(anim, facing) as usize;
    let boxes = (0..anim.frames()).map(|frame| centred_box(anim, row, frame));
    let shown = boxes.filter(|bounds| !bounds.is_empty());
    shown.map(|bounds| -bounds.top).fold(0, i32::max)
}
