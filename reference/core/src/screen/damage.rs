//! What must be painted again to get from one view to the next.

use core::ops::Deref;

use super::View;
use crate::stage::Rect;

/// Five layers can each leave one place and take another.
const MOST: usize = 10;

/// Rectangles on the screen that do not overlap. It is a slice of them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Damage {
    rects: [Rect; MOST],
    len: usize,
}

/// The rectangles outside which `before` and `after`, two views of one world, are the same.
#[inline]
pub fn damage(before: &View, after: &View) -> Damage {
    // Most frames show nothing new.
    if before == after {
        Damage::default()
    } else {
        differences(before, after)
    }
}

pub(super) fn differences(before: &View, after: &View) -> Damage {
    let screen = after.screen.rect();
    if before.light != after.light || before.screen != after.screen {
        return screen.into();
    }
    let mut damage = Damage::default();
    let mut changed = |rects: [Option<Rect>; 2]| {
        rects
            .into_iter()
            .flatten()
            .for_each(|rect| damage.add(rect.intersection(screen)));
    };
    if before.desk != after.desk {
        changed([before, after].map(|view| view.desk.map(|desk| desk.rect)));
    }
    if (before.pet, before.behind_desk) != (after.pet, after.behind_desk) {
        changed([before, after].map(|view| Some(view.pet.rect)));
    }
    if before.ball != after.ball {
        changed([before, after].map(|view| view.ball.map(|ball| ball.rect)));
    }
    if before.swish != after.swish {
        changed([before.swish, after.swish]);
    }
    if before.bubble != after.bubble {
        changed([before, after].map(|view| view.bubble.map(|bubble| bubble.rect)));
    }
    damage
}

impl Damage {
    /// The number of pixels.
    pub fn area(&self) -> usize {
        self.iter().map(|rect| rect.area()).sum()
    }

    fn add(&mut self, mut rect: Rect) {
        if rect.is_empty() {
            return;
        }
        while let Some(index) = self
            .iter()
            .position(|old| !old.intersection(rect).is_empty())
        {
            rect = rect.union(self.rects[index]);
            self.len -= 1;
            self.rects[index] = self.rects[self.len];
        }
        self.rects[self.len] = rect;
        self.len += 1;
    }
}

/// Just this rectangle: the whole screen, say, when nothing has been shown yet.
impl From<Rect> for Damage {
    fn from(rect: Rect) -> Self {
        let mut damage = Self::default();
        damage.add(rect);
        damage
    }
}

impl Deref for Damage {
    type Target = [Rect];

    fn deref(&self) -> &[Rect] {
        &self.rects[..self.len]
    }
}
