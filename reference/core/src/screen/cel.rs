//! The frames of the egg's animations, as the screen needs them.

use crate::egg::{Clip, Frame};
use crate::stage::{Rect, Stage, centred_box};
use crate::states::Role;
use crate::world::Direction;

/// One frame of one of the egg's animations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cel {
    anim: u16,
    /// Its unused values tell one kind of layer from another, which keeps a layer at twelve bytes.
    row: Direction,
    frame: u8,
}

/// An animation of one row shows that row, whichever way the pet faces.
fn row_of(clip: &Clip, facing: Direction) -> Direction {
    if clip.rows == 1 {
        Direction::Down
    } else {
        facing
    }
}

impl Cel {
    /// The cel, and its box counted from the centre of the whole frame.
    pub fn boxed(
        stage: &Stage<'_>,
        role: Role,
        facing: Direction,
        frame: u8,
    ) -> Option<(Self, Rect)> {
        let clip = stage.cast().find(role)?;
        let (anim, row) = (clip.index, row_of(clip, facing));
        let bounds = centred_box(stage.egg(), clip, row as usize, frame.into());
        Some((Self { anim, row, frame }, bounds))
    }

    /// Its animation, row and frame.
    #[cfg(feature = "alloc")]
    pub fn indexes(self) -> [usize; 3] {
        [self.anim.into(), self.row as usize, self.frame.into()]
    }

    /// `None` when the view was made on another egg's stage.
    pub fn frame<'a>(self, stage: &Stage<'a>) -> Option<Frame<'a>> {
        let clip = stage.cast().clips().find(|clip| clip.index == self.anim)?;
        ((self.row as u8) < clip.rows && u16::from(self.frame) < clip.frames)
            .then(|| (stage.egg().frames_of(clip)).frame(self.row as usize, self.frame.into()))
    }
}

/// How far above the frames' centre the highest box of a row starts; at least 0.
pub(super) fn rise(stage: &Stage<'_>, role: Role, facing: Direction) -> i32 {
    let clip = stage.cast().clip(role);
    let row = row_of(clip, facing) as usize;
    let boxes = (0..clip.frames.into()).map(|frame| centred_box(stage.egg(), clip, row, frame));
    let shown = boxes.filter(|bounds| !bounds.is_empty());
    shown.map(|bounds| -bounds.top).fold(0, i32::max)
}
