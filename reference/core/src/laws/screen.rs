//! Every way of painting gives the same pixels.

use alloc::{vec, vec::Vec};

use super::choose;
use crate::World;
use crate::screen::{View, damage, paint, view};
use crate::stage::Rect;

/// The side of the part of a screen that is looked at. An arbitrary screen lies wholly within it.
const SIDE: i32 = 90;

/// A part of a display, and what was last painted there.
#[derive(Debug, Default)]
pub struct Panel(Option<(View, Rect, Vec<u16>)>);

impl Panel {
    /// The damage since the last world of this egg that the panel showed lies on the screen, does not
    /// overlap itself, and covers every pixel that has changed.
    pub fn repainting_the_damage_is_enough(&mut self, world: &World<'_>) {
        let (now, screen) = (view(world), world.stage().screen().rect());
        let on_this_screen = |(_, rect, _): &(_, Rect, _)| rect.intersection(screen) == *rect;
        if let Some((before, rect, mut kept)) = self.0.take().filter(on_this_screen) {
            let damage = damage(&before, &now);
            for (index, &part) in damage.iter().enumerate() {
                assert_eq!(part.intersection(screen), part, "damage off the screen");
                assert!(
                    damage[..index]
                        .iter()
                        .all(|it| it.intersection(part).is_empty())
                );
                paint_part(world, rect, part, &mut kept);
            }
            assert!(kept == painted(world, rect), "a change outside the damage");
        }
        let rect = window(world);
        self.0 = Some((now, rect, painted(world, rect)));
    }
}

/// Painting in tiles gives the pixels that painting whole does.
pub fn tiles_equal_the_whole(world: &World<'_>) {
    let rect = window(world);
    let [columns, rows] = [2, 3].map(|purpose| 1 + choose(world, purpose, 40));
    let mut tiled = vec![0; rect.area()];
    for left in (rect.left..rect.right).step_by(columns as usize) {
        let tiles = Rect::new(left, rect.top, columns as i32, SIDE).strips(rows as u16);
        tiles.for_each(|tile| paint_part(world, rect, tile, &mut tiled));
    }
    assert!(tiled == painted(world, rect), "tiles of {columns} × {rows}");
}

/// The part of the screen about the pet, which is where things change.
pub(super) fn window(world: &World<'_>) -> Rect {
    let (screen, feet) = (world.stage().screen().rect(), world.pose().feet);
    let left = (feet.x - SIDE / 2).min(screen.right - SIDE).max(0);
    let top = (feet.y - SIDE + 8).min(screen.bottom - SIDE).max(0);
    Rect::new(left, top, SIDE, SIDE).intersection(screen)
}

pub(super) fn painted(world: &World<'_>, rect: Rect) -> Vec<u16> {
    // A pixel that is left unpainted then differs from one rectangle to another.
    let mut pixels = vec![0xDEAD ^ rect.area() as u16; rect.area()];
    paint(world.stage(), &view(world), rect, &mut pixels).expect("it is on the screen");
    pixels
}

/// Paints what `part` covers of `rect`, whose `pixels` these are.
fn paint_part(world: &World<'_>, rect: Rect, part: Rect, pixels: &mut [u16]) {
    let part = part.intersection(rect);
    for (y, line) in (part.top..).zip(painted(world, part).chunks(part.width().max(1))) {
        let at = (y - rect.top) as usize * rect.width() + (part.left - rect.left) as usize;
        pixels[at..][..line.len()].copy_from_slice(line);
    }
}
