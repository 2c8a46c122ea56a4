//! The work of painting moving scenery, as `screen/scenery/bands.rs` does it.

use negg::Stage;
use negg::screen::parts::{MovingParts, StripFrame};
use negg::stage::Rect;

use super::patch::{Canvas, Ink};
use super::{KnownFrame, Painter, fill, placed};
use crate::budget::work::{Unit, Work};

/// The picture pixels that a fade puts together at a time.
const TILE: usize = 256;

impl Painter<'_> {
    /// The parts in a steady light: each is a frame that is drawn over the scene.
    pub(super) fn steady_parts(
        &mut self,
        work: &mut Work,
        strip: &Canvas,
        parts: &MovingParts<'_>,
        scale: i32,
    ) {
        for part in &parts.shown {
            let rect = part.rect.intersection(strip.rect);
            let (false, [frame]) = (rect.is_empty(), &part.frames[..]) else {
                continue;
            };
            work.add(Unit::PartLayer, 1);
            if part.is_filled {
                work.add(Unit::PartFillRow, rect.height());
                fill(work, rect.width(), rect.height());
            }
            let known = self.know(frame);
            let ink = match parts.is_dimmed {
                true => Ink::Darkened(&known.opaque),
                false => Ink::Plain(&known.opaque),
            };
            let rect = placed(known.size, frame.corner, scale).intersection(rect);
            known.bands(work, rect, frame.corner, scale, |work, band| {
                strip.cover(work, band, frame.corner, scale, ink);
            });
        }
    }

    /// Putting both looks of a fade together under each part. It gives the tiles, which are then drawn as the scene is.
    pub(super) fn fading_parts(
        &mut self,
        work: &mut Work,
        strip: &Canvas,
        parts: &MovingParts<'_>,
        stage: &Stage<'_>,
    ) -> Vec<Rect> {
        let (origin, scale) = (stage.origin(), stage.scene_scale());
        let cells = |rect: Rect| {
            let along = |start: i32, end: i32| ((end - 1) / scale - start / scale + 1) as usize;
            [
                along(rect.left - origin.x, rect.right - origin.x),
                along(rect.top - origin.y, rect.bottom - origin.y),
            ]
        };
        let rects = parts
            .shown
            .iter()
            .map(|part| part.rect.intersection(strip.rect));
        let tiles = rects.filter(|rect| !rect.is_empty()).flat_map(|rect| {
            let top = rect.top - (rect.top - origin.y) % scale;
            let rows = (TILE / cells(rect)[0]) as u16 * scale as u16;
            (Rect { top, ..rect }.strips(rows)).map(move |tile| tile.intersection(rect))
        });
        let tiles: Vec<_> = tiles.collect();
        for &tile in &tiles {
            let [w, h] = cells(tile);
            work.add(Unit::Tile, 1);
            work.add(Unit::TileLine, h);
            work.add(Unit::TileCell, w * h);
            for frame in parts.shown.iter().flat_map(|part| &part.frames) {
                work.add(Unit::TileFrame, 1);
                let known = self.know(frame);
                let shared = placed(known.size, frame.corner, scale).intersection(tile);
                known.bands(work, shared, frame.corner, scale, |work, band| {
                    let [w, h] = cells(band);
                    work.add(Unit::OverlaidLine, h);
                    work.add(Unit::OverlaidCell, w * h);
                });
            }
        }
        tiles
    }

    fn know(&mut self, it: &StripFrame<'_>) -> &KnownFrame {
        let entry = self.strip_frames.entry(it.indexes);
        entry.or_insert_with(|| KnownFrame::new(&it.frame, it.base.as_ref(), true, 0))
    }
}
