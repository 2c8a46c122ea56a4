//! Painting a view whose egg has moving scenery or a `screen_palette`.

use super::Canvas;
use crate::screen::View;
use crate::screen::format::Format;
use crate::stage::{Rect, Stage};

impl<F: Format, const VECTORS: bool> Canvas<'_, F, VECTORS> {
    /// Draws every layer, and the parts over the scene.
    ///
    /// The palettes hold listed colours only, so only a layer that dims or mixes has to be matched.
    /// It tells how many colours were searched for.
    #[inline(never)]
    pub fn draw_extended(&mut self, stage: &Stage<'_>, view: &View) -> usize {
        let (rect, mut searches) = (self.rect, 0);
        for layer in view.layers.iter().flatten() {
            let part = layer.rect().intersection(rect);
            if part.is_empty() {
                continue;
            }
            layer.draw(stage, part, self);
            if let (Some(light), Some(scenery)) = (layer.light(), &view.scenery) {
                scenery.draw(stage, light, part, &mut |rect, draw| {
                    draw(&mut self.within(rect))
                });
            }
            if !stage.listed().is_empty() && layer.mixes() {
                searches += self.within(part).match_colors(stage);
            }
        }
        searches
    }

    /// The canvas of `rect`, which is not empty and lies within this one's.
    fn within(&mut self, rect: Rect) -> Canvas<'_, F, VECTORS> {
        let start = self.offset(rect.left, rect.top);
        Canvas::new(rect, &mut self.pixels[start..], self.stride)
    }

    #[inline(never)]
    fn match_colors(&mut self, stage: &Stage<'_>) -> usize {
        // A picture has few colours. Each slot starts with a true pair, so none needs a mark for empty.
        let pair = |color| (color, F::pixel(stage.listed().shown(color)));
        let (mut seen, width) = ([pair(0); 64], self.rect.width());
        let mut searches = 1;
        for row in self.pixels.chunks_mut(self.stride).take(self.rect.height()) {
            for pixel in &mut row[..width] {
                let color = F::color(*pixel);
                let slot = &mut seen[usize::from(color.wrapping_mul(0x9E37) >> 10)];
                if slot.0 != color {
                    (*slot, searches) = (pair(color), searches + 1);
                }
                *pixel = slot.1;
            }
        }
        searches
    }
}
