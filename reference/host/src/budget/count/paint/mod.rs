//! The work of painting a rectangle in strips: which layers each strip meets, and where.

mod patch;
mod scenery;

use std::collections::HashMap;

use negg::egg::{Frame, Layout, Picture};
use negg::screen::View;
use negg::screen::parts::{Part, Shade, for_each_part, matching, moving_parts};
use negg::stage::{Point, Rect};
use negg::{Egg, Stage, State};

use super::decode::{BAND, Decoding};
use super::newer::Newer;
use super::tally::Tally;
use crate::budget::work::{Unit, Work};
use crate::device::Device;
use patch::{Canvas, Changes, Ink};

pub struct Painter<'a> {
    egg: &'a Egg<'a>,
    strip_pixels: usize,
    bytes_per_pixel: u8,
    /// By animation, row and frame.
    frames: HashMap<[usize; 3], KnownFrame>,
    /// By part, key and frame.
    strip_frames: HashMap<[usize; 3], KnownFrame>,
    /// How many parts the scene has, and how many colours the screen's palette.
    parts: usize,
    listed: usize,
    /// By the address and the size of the pictures, since an egg's blocks may overlap.
    opaque: HashMap<(*const u8, u16, u16), Tally>,
    changes: HashMap<[*const u8; 2], Changes>,
}

struct KnownFrame {
    earlier_states: usize,
    size: Rect,
    opaque: Tally,
    decoding: Option<Decoding>,
}

impl<'a> Painter<'a> {
    pub fn new(egg: &'a Egg<'a>, device: &Device, newer: &Newer) -> Self {
        Self {
            egg,
            strip_pixels: usize::from(device.screen.width()) * usize::from(device.strip_rows),
            bytes_per_pixel: device.bytes_per_pixel,
            frames: HashMap::new(),
            strip_frames: HashMap::new(),
            parts: newer.items("ambient").len(),
            listed: newer.items("screen_palette").len(),
            opaque: HashMap::new(),
            changes: HashMap::new(),
        }
    }

    /// A strip has as many rows of `rect` as the buffer holds.
    pub fn paint(&mut self, work: &mut Work, stage: &Stage<'_>, view: &View, rect: Rect) {
        let bytes_per_pixel = self.bytes_per_pixel;
        let rows = (self.strip_pixels / rect.width()).min(rect.height());
        let strips = rect.strips(rows as u16).map(|rect| Canvas {
            rect,
            bytes_per_pixel,
        });
        let strips: Vec<_> = strips.collect();
        work.add(Unit::Rect, 1);
        work.add(Unit::Strip, strips.len());
        let tiles = self.newer_fields(work, stage, view, &strips);
        for_each_part(stage, view, rect, &mut |part| match part {
            Part::Picture(picture, corner, scale, shade) => {
                let placed = placed(
                    Rect::new(0, 0, picture.w.into(), picture.h.into()),
                    corner,
                    scale,
                );
                let ink = self.ink(picture, shade);
                for strip in &strips {
                    if matches!(shade, Shade::Plain | Shade::Darkened) {
                        let part = placed.intersection(strip.rect);
                        work.add(Unit::PictureLayer, usize::from(!part.is_empty()));
                        strip.cover(work, part, corner, scale, ink);
                    } else {
                        scene(work, strip, placed, scale, ink);
                    }
                }
                if matches!(shade, Shade::Fading(_) | Shade::Dimmed(_)) {
                    tiles
                        .iter()
                        .for_each(|tile| tile.cover(work, tile.rect, corner, scale, ink));
                }
            }
            Part::Frame(indexes, corner) => self.frame(work, &strips, indexes, corner, stage),
            Part::Ripples(rect, columns) => {
                let met = strips
                    .iter()
                    .filter(|strip| !strip.rect.intersection(rect).is_empty());
                work.add(Unit::RippleColumn, met.count() * columns);
            }
            Part::Fill(pixels) => {
                work.add(Unit::CornerFill, 1);
                fill(work, pixels, 1);
            }
        });
    }

    /// What moving scenery and a screen's palette add. It gives the tiles of a fade, which are still to be drawn.
    fn newer_fields(
        &mut self,
        work: &mut Work,
        stage: &Stage<'_>,
        view: &View,
        strips: &[Canvas],
    ) -> Vec<Canvas> {
        let (parts, mut tiles) = (moving_parts(stage, view), Vec::new());
        let has_any = self.parts + self.listed > 0;
        for strip in strips.iter().filter(|_| has_any) {
            work.add(Unit::ExtendedStrip, 1);
            work.add(Unit::PartInStrip, self.parts);
            if parts.is_fading {
                let rects = self.fading_parts(work, strip, &parts, stage);
                tiles.extend(rects.into_iter().map(|rect| Canvas { rect, ..*strip }));
            } else {
                self.steady_parts(work, strip, &parts, stage.scene_scale());
            }
            let matching = matching(stage, view, strip.rect);
            work.add(Unit::MatchedRow, matching.rows);
            work.add(Unit::MatchedPixel, matching.pixels);
            work.add(Unit::Search, matching.searches);
            work.add(Unit::SearchedColor, matching.searches * self.listed);
        }
        tiles
    }

    fn ink(&mut self, Picture { w, h, pixels }: Picture<'_>, shade: Shade<'_>) -> Ink<'_> {
        match shade {
            Shade::Scene => Ink::Scene,
            Shade::Plain | Shade::Darkened => {
                let entry = self.opaque.entry((pixels.as_ptr(), w, h));
                let opaque = entry.or_insert_with(|| opaque(w, pixels));
                match shade {
                    Shade::Plain => Ink::Plain(opaque),
                    _ => Ink::Darkened(opaque),
                }
            }
            Shade::Fading(from) | Shade::Dimmed(from) => {
                // In flash, an egg starts on a word.
                let start = self.egg.bytes().as_ptr().addr();
                let entry = self.changes.entry([from.as_ptr(), pixels.as_ptr()]);
                let changes = entry.or_insert_with(|| Changes::new(w.into(), from, pixels, start));
                match shade {
                    Shade::Fading(_) => Ink::Mixed(changes, Unit::Mix, Unit::AnyFadedCell),
                    _ => Ink::Mixed(changes, Unit::DimmedMix, Unit::AnyDimmedCell),
                }
            }
        }
    }

    fn frame(
        &mut self,
        work: &mut Work,
        strips: &[Canvas],
        indexes: [usize; 3],
        corner: Point,
        stage: &Stage<'_>,
    ) {
        let ([anim, row, index], scale) = (indexes, stage.pet_scale());
        // The painter looks for the animation among those of the states.
        let plays_another = |state: &&State| stage.choose(**state).anim != anim;
        let (anim, layout) = (&self.egg.anims()[anim], self.egg.layout());
        let known = self.frames.entry(indexes).or_insert_with(|| {
            let base = (index > 0).then(|| anim.frame(row, 0));
            let earlier_states = State::ALL.iter().take_while(plays_another).count();
            KnownFrame::new(
                &anim.frame(row, index),
                base.as_ref(),
                layout == Layout::Runs,
                earlier_states,
            )
        });
        let (placed, ink) = (placed(known.size, corner, scale), Ink::Plain(&known.opaque));
        for strip in strips {
            let part = placed.intersection(strip.rect);
            if part.is_empty() {
                continue;
            }
            work.add(Unit::FrameLayer, 1);
            work.add(Unit::EarlierState, known.earlier_states);
            if known.decoding.is_none() {
                work.add(Unit::EarlierBox, row * anim.frames() + index);
            }
            known.bands(work, part, corner, scale, |work, band| {
                strip.cover(work, band, corner, scale, ink)
            });
        }
    }
}

impl KnownFrame {
    fn new(
        frame: &Frame<'_>,
        base: Option<&Frame<'_>>,
        is_coded: bool,
        earlier_states: usize,
    ) -> Self {
        Self {
            earlier_states,
            size: Rect::new(0, 0, frame.w.into(), frame.h.into()),
            opaque: opaque(frame.w, &frame.pixels()),
            decoding: is_coded.then(|| Decoding::new(frame, base)),
        }
    }

    /// Reading the lines that reach `part` of the screen. `visit` gets the share of that which each band has.
    fn bands(
        &self,
        work: &mut Work,
        part: Rect,
        corner: Point,
        scale: i32,
        mut visit: impl FnMut(&mut Work, Rect),
    ) {
        if part.is_empty() {
            return;
        }
        let Some(decoding) = &self.decoding else {
            return visit(work, part);
        };
        let line = |y: i32| ((y - corner.y) / scale) as usize;
        let (lines, height) = (
            line(part.top)..line(part.bottom - 1) + 1,
            BAND / self.size.width(),
        );
        decoding.count(work, lines.clone());
        for first in lines.clone().step_by(height) {
            work.add(
                if first == lines.start {
                    Unit::Band
                } else {
                    Unit::LaterBand
                },
                1,
            );
            let top = corner.y + first as i32 * scale;
            let bottom = top + height as i32 * scale;
            visit(
                work,
                Rect {
                    top,
                    bottom,
                    ..part
                }
                .intersection(part),
            );
        }
    }
}

fn opaque(w: u16, pixels: &[u8]) -> Tally {
    Tally::new(w.into(), pixels.len(), |at| pixels[at] != 0)
}

fn placed(size: Rect, corner: Point, scale: i32) -> Rect {
    Rect::new(corner.x, corner.y, size.right * scale, size.bottom * scale)
}

/// The scene, whose picture covers `placed` and whose edges are carried on over the rest.
fn scene(work: &mut Work, strip: &Canvas, placed: Rect, scale: i32, ink: Ink<'_>) {
    let rect = strip.rect;
    let dx = (rect.left + 1 - placed.right).max(0) + (rect.right - 1 - placed.left).min(0);
    let dy = (rect.top + 1 - placed.bottom).max(0) + (rect.bottom - 1 - placed.top).min(0);
    let corner = Point::new(placed.left + dx, placed.top + dy);
    let touching = Rect::new(
        corner.x,
        corner.y,
        placed.width() as i32,
        placed.height() as i32,
    );
    let painted = touching.intersection(rect);
    work.add(Unit::SceneLayer, 1);
    strip.cover(work, painted, corner, scale, ink);
    if placed.intersection(rect) == rect {
        return;
    }
    let copied = (rect.height() - painted.height()) * usize::from(painted.width() > 1);
    work.add(Unit::Edges, 1);
    work.add(Unit::EdgeRow, rect.height());
    work.add(Unit::CopiedRow, copied);
    work.add(Unit::CopiedPixel, copied * painted.width());
    fill(work, (painted.left - rect.left) as usize, rect.height());
    fill(
        work,
        (rect.right - painted.right + 1) as usize,
        rect.height(),
    );
}

fn fill(work: &mut Work, pixels: usize, rows: usize) {
    work.add(Unit::Fill, rows * usize::from(pixels > 0));
    work.add(Unit::FilledEight, rows * (pixels / 8));
    work.add(Unit::FilledPixel, rows * (pixels % 8));
}
