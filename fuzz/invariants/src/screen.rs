//! Every way of painting gives the same pixels.

use negg::World;
use negg::screen::{View, damage, paint, view};
use negg::stage::Rect;
use negg::world::random;

/// The side of the part of a screen that is looked at.
const SIDE: i32 = 48;

/// A part of the screen, and what was last painted there.
#[derive(Default)]
pub struct Window {
    shown: Option<(View, Rect, Vec<u16>)>,
}

impl Window {
    /// Asserts that repainting the damage, and painting in tiles, each equal painting whole.
    pub fn check(&mut self, world: &World<'_>) {
        let now = view(world);
        let screen = world.stage().screen().rect();
        let fill = |rect: Rect, part: Rect, pixels: &mut [u16]| {
            let part = part.intersection(rect);
            let mut painted = vec![0xBEEF; part.area()];
            paint(world.stage(), &now, part, &mut painted).expect("it is on the screen");
            for (y, line) in (part.top..).zip(painted.chunks(part.width().max(1))) {
                let at = (y - rect.top) as usize * rect.width() + (part.left - rect.left) as usize;
                pixels[at..][..line.len()].copy_from_slice(line);
            }
        };
        let whole = |rect: Rect| {
            let mut pixels = vec![0xDEAD; rect.area()];
            paint(world.stage(), &now, rect, &mut pixels).expect("it is on the screen");
            pixels
        };

        let on_this_screen = |(_, rect, _): &(_, Rect, _)| rect.intersection(screen) == *rect;
        if let Some((before, rect, mut kept)) = self.shown.take().filter(on_this_screen) {
            for &part in damage(&before, &now).iter() {
                assert_eq!(part.intersection(screen), part, "damage off the screen");
                fill(rect, part, &mut kept);
            }
            assert!(kept == whole(rect), "a change outside the damage");
        }

        let choose = |purpose| (random(world.hash().into(), purpose, 0) % SIDE as u32) as i32;
        let feet = world.pose().feet;
        // Somewhere about the pet, which is where things change.
        let left = (feet.x - choose(0)).min(screen.right - SIDE).max(0);
        let top = (feet.y - 24 - choose(1)).min(screen.bottom - SIDE).max(0);
        let rect = Rect::new(left, top, SIDE, SIDE).intersection(screen);
        let mut tiled = vec![0; rect.area()];
        let cut = choose(2);
        for columns in [
            Rect::new(left, top, cut, SIDE),
            Rect::new(left + cut, top, SIDE, SIDE),
        ] {
            let strips = columns.strips(1 + choose(3) as u16);
            strips.for_each(|tile| fill(rect, tile, &mut tiled));
        }
        assert!(tiled == whole(rect), "tiles differ from the whole");
        self.shown = Some((now, rect, tiled));
    }
}
