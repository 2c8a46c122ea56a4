//! Moving scenery for many pixels: the tuned form of [`Scenery::color_at`].
//!
//! In a steady light the parts are drawn over the scene, as any frame is. In a fade each side of a
//! pixel may come from another part, so both looks are put together first, a few lines at a time.

use super::{Patch, Scenery, key, picture, whole};
use crate::egg::Picture;
use crate::screen::color::{FULL, dim};
use crate::screen::drawing::{Drawing, Ink, Surface};
use crate::screen::light::{Light, Look};
use crate::stage::{Point, Rect, Stage};
use crate::target::HAS_VECTORS;

/// The indexes of one look that a fade holds at a time: at least a line of the widest part.
const TILE: usize = if HAS_VECTORS { 4096 } else { 256 };

/// Lends a surface that keeps only what falls in a rectangle.
pub type Clipper<'c> = dyn FnMut(Rect, &mut dyn FnMut(&mut dyn Surface)) + 'c;

impl Scenery {
    /// Draws the parts over the scene in `rect`.
    #[inline(never)]
    pub fn draw(&self, stage: &Stage<'_>, light: Light, rect: Rect, within: &mut Clipper<'_>) {
        for (shown, part) in self.0.iter().zip(stage.parts()) {
            let rect = shown.rect().intersection(rect);
            if rect.is_empty() {
                continue;
            }
            if light.weight != FULL {
                self.draw_fading(stage, light, rect, within);
            } else if let Some(patch) = shown.patch(stage, part, key(stage, light.to)) {
                let is_dimmed = light.to == Look::DimmedDay;
                within(rect, &mut |surface| {
                    patch.draw(stage, is_dimmed, rect, surface)
                });
            }
        }
    }

    #[inline(never)]
    fn draw_fading(&self, stage: &Stage<'_>, light: Light, rect: Rect, within: &mut Clipper<'_>) {
        let (origin, scale) = (stage.origin(), stage.scene_scale());
        let mut window = under(stage, rect).intersection(picture(stage));
        // A view of another stage may be wider than any part.
        window.right = window.right.min(window.left + TILE as i32);
        if window.is_empty() {
            return;
        }
        let mut looks = [[0; TILE]; 2];
        for tile in window.strips((TILE / window.width()) as u16) {
            let [from, to] = looks.each_mut().map(|look| &mut look[..tile.area()]);
            self.put_together(stage, light.from, tile, from);
            self.put_together(stage, light.to, tile, to);
            let (w, h, pixels) = (tile.width() as u16, tile.height() as u16, &*to);
            let (placed, fade) = (tile.placed(origin, scale), light.fade());
            let (colors, ink) = (stage.colors().of_egg(), Ink::Scene { from, fade });
            let drawing = Drawing::new(
                Picture { w, h, pixels },
                placed.corner(),
                scale,
                colors,
                ink,
            );
            within(placed.intersection(rect), &mut |surface| {
                surface.draw(&drawing)
            });
        }
    }

    /// The indexes of `look`, parts included, in the picture pixels of `tile`.
    #[inline(never)]
    fn put_together(&self, stage: &Stage<'_>, look: Look, tile: Rect, indexes: &mut [u8]) {
        let (own, width) = (look.picture(stage), tile.width());
        for (y, line) in (tile.top..).zip(indexes.chunks_exact_mut(width)) {
            line.copy_from_slice(
                &own.pixels[(y * i32::from(own.w) + tile.left) as usize..][..width],
            );
        }
        let at = |x: i32, y: i32| (y - tile.top) as usize * width + (x - tile.left) as usize;
        let placed = tile.placed(stage.origin(), stage.scene_scale());
        for (rect, patch) in self.patches(stage, key(stage, look)) {
            let filled = whole(patch.part).intersection(tile);
            if rect.intersection(placed).is_empty() || filled.is_empty() {
                continue;
            }
            for y in (filled.top..filled.bottom).filter(|_| patch.part.fill != 0) {
                indexes[at(filled.left, y)..][..filled.width()].fill(patch.part.fill);
            }
            let shared = patch.bounds().intersection(tile);
            patch.for_each_band(shared, &mut |corner, band| {
                for (y, line) in (corner.y..).zip(band.pixels.chunks_exact(band.w.into())) {
                    let line = &line[(shared.left - corner.x) as usize..][..shared.width()];
                    for (slot, &index) in indexes[at(shared.left, y)..].iter_mut().zip(line) {
                        *slot = if index == 0 { *slot } else { index };
                    }
                }
            });
        }
    }
}

impl Patch<'_> {
    /// The picture pixels of the frame's box.
    fn bounds(&self) -> Rect {
        let (frame, corner) = (&self.frame, whole(self.part).corner());
        Rect::new(
            frame.x.into(),
            frame.y.into(),
            frame.w.into(),
            frame.h.into(),
        )
        .placed(corner, 1)
    }

    /// Gives `visit` the lines of the box that reach `window`, after their corner in the picture.
    fn for_each_band(&self, window: Rect, visit: &mut dyn FnMut(Point, Picture<'_>)) {
        let (bounds, w) = (self.bounds(), self.frame.w);
        let shared = bounds.intersection(window);
        if shared.is_empty() {
            return;
        }
        let lines = (shared.top - bounds.top) as u16..(shared.bottom - bounds.top) as u16;
        self.frame.for_each_band(lines, &mut |first, pixels| {
            let h = (pixels.len() / usize::from(w)) as u16;
            visit(
                bounds.corner().offset(0, first.into()),
                Picture { w, h, pixels },
            );
        });
    }

    #[inline(never)]
    fn draw(&self, stage: &Stage<'_>, is_dimmed: bool, rect: Rect, surface: &mut dyn Surface) {
        let (origin, scale, colors) =
            (stage.origin(), stage.scene_scale(), stage.colors().of_egg());
        let fill = colors.get(self.part.fill);
        for y in (rect.top..rect.bottom).filter(|_| self.part.fill != 0) {
            surface.fill(
                y,
                rect.left..rect.right,
                if is_dimmed { dim(fill) } else { fill },
            );
        }
        self.for_each_band(under(stage, rect), &mut |Point { x, y }, band| {
            let ink = Ink::darkened(u8::from(is_dimmed) * FULL, band, None);
            let corner = origin.offset(x * scale, y * scale);
            surface.draw(&Drawing::new(band, corner, scale, colors, ink));
        });
    }
}

/// The picture pixels under the screen pixels of `rect`.
fn under(stage: &Stage<'_>, rect: Rect) -> Rect {
    let (origin, scale) = (stage.origin(), stage.scene_scale());
    let down = |pixels| crate::arith::floor_div(pixels, scale);
    Rect {
        left: down(rect.left - origin.x),
        top: down(rect.top - origin.y),
        right: down(rect.right - 1 - origin.x) + 1,
        bottom: down(rect.bottom - 1 - origin.y) + 1,
    }
}
