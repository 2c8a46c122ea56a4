//! What must be painted again to get from one view to the next.

use core::ops::Deref;

use super::{View, layers::Layer, scenery::Scenery};
use crate::EXTENDED;
use crate::stage::Rect;

/// More rectangles than this are joined, which only paints more.
const MOST: usize = 8;

/// Rectangles on the screen that do not overlap. It is a slice of them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Damage {
    rects: [Rect; MOST],
    len: usize,
}

/// The rectangles outside which `before` and `after`, two views of one world, are the same.
#[inline]
pub fn damage(before: &View, after: &View) -> Damage {
    // Most frames show nothing new. On a chip, asking that first would not pay for its flash.
    if cfg!(not(target_os = "none")) && before.looks_like(after) {
        Damage::default()
    } else {
        differences(before, after)
    }
}

#[inline(never)]
pub(super) fn differences(before: &View, after: &View) -> Damage {
    let mut damage = Damage::default();
    for (old, new) in before.layers.iter().zip(&after.layers) {
        if old != new {
            for layer in [old, new] {
                let rect = layer.as_ref().map(Layer::rect).unwrap_or_default();
                damage.add(rect.intersection(after.screen.rect()));
            }
        }
    }
    if EXTENDED && before.scenery != after.scenery {
        let mut add = |rect: Rect| damage.add(rect.intersection(after.screen.rect()));
        Scenery::differences([&before.scenery, &after.scenery], &mut add);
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
            .or((self.len == MOST).then_some(0))
        {
            rect = rect.union(self.rects[index]);
            self.len -= 1;
            // Edge by edge, or a Cortex-M0+ would link all of `memmove` for this.
            let (last, slot) = (self.rects[self.len], &mut self.rects[index]);
            (slot.left, slot.top, slot.right, slot.bottom) =
                (last.left, last.top, last.right, last.bottom);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rectangles_past_the_room_for_them_are_joined() {
        let (mut damage, dots) = (
            Damage::default(),
            (0..30).map(|n| Rect::new(n * 7 % 30 * 2, n, 1, 1)),
        );
        dots.clone().for_each(|dot| damage.add(dot));
        for dot in dots {
            let covering = damage.iter().filter(|rect| rect.contains(dot.corner()));
            assert_eq!(covering.count(), 1);
        }
    }
}
