//! What the painter would draw, for tools that count its work instead of doing it.

use core::ops::Range;

pub use super::scenery::listing::{
    MovingPart, MovingParts, StripFrame, moving_parts, strip_frames,
};

use super::View;
use super::canvas::Canvas;
use super::drawing::{Drawing, Ink, Surface};
use super::format::Rgb565;
use crate::egg::Picture;
use crate::stage::{Point, Rect, Stage};

/// One thing that [`paint`](super::paint) draws.
#[derive(Clone, Copy, Debug)]
pub enum Part<'a> {
    /// A picture, its top left corner on the screen, its scale and its shade.
    Picture(Picture<'a>, Point, i32, Shade<'a>),
    /// An index into the egg's animations, a row and a frame; and the corner of that frame's box.
    Frame([usize; 3], Point),
    /// So many pixels of one row, in one colour.
    Fill(usize),
    /// The rings of a splash: where they lie, and the columns of dots in both.
    Ripples(Rect, usize),
}

/// How a picture's indexes become colours.
#[derive(Clone, Copy, Debug)]
pub enum Shade<'a> {
    /// As in the palette, with index 0 transparent.
    Plain,
    /// The same, mixed toward the colours of night.
    Darkened,
    /// As in the palette. The picture is the scene, whose edges are carried on.
    Scene,
    /// The scene, mixed with the picture of these indexes.
    Fading(&'a [u8]),
    /// The same, with either of the two dimmed.
    Dimmed(&'a [u8]),
}

/// Gives `visit` each part of `view` that reaches `rect`, from the back to the front.
pub fn for_each_part(stage: &Stage<'_>, view: &View, rect: Rect, visit: &mut dyn FnMut(Part<'_>)) {
    for layer in view.layers.iter().flatten() {
        let part = layer.rect().intersection(rect);
        match (layer.cel(), layer.ripples()) {
            _ if part.is_empty() => {}
            (Some(cel), _) => visit(Part::Frame(cel.indexes(), layer.rect().corner())),
            (_, Some(rings)) => visit(Part::Ripples(layer.rect(), rings.columns())),
            _ => layer.draw(stage, part, &mut Listing(rect, visit)),
        }
    }
}

/// What painting one rectangle does to keep to a `screen_palette`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Matching {
    /// The rows of the layers that are matched.
    pub rows: usize,
    /// Their pixels.
    pub pixels: usize,
    /// How often a colour is searched for in the list.
    pub searches: usize,
}

/// The matching in `rect`, which lies on the screen. Only painting tells how many searches there are.
pub fn matching(stage: &Stage<'_>, view: &View, rect: Rect) -> Matching {
    let mut sum = Matching::default();
    let layers = view.layers.iter().flatten();
    for layer in layers.filter(|layer| !stage.listed().is_empty() && layer.mixes()) {
        let part = layer.rect().intersection(rect);
        sum.rows += part.height().min(part.area());
        sum.pixels += part.area();
    }
    if sum.pixels != 0 {
        let pixels = &mut alloc::vec![0; rect.area()];
        sum.searches = Canvas::<Rgb565>::new(rect, pixels, rect.width()).draw_extended(stage, view);
    }
    sum
}

struct Listing<'v>(Rect, &'v mut dyn FnMut(Part<'_>));

impl Surface for Listing<'_> {
    fn draw(&mut self, drawing: &Drawing<'_>) {
        let shade = match drawing.ink {
            Ink::Plain => Shade::Plain,
            Ink::Darkened(_) => Shade::Darkened,
            ink if ink.is_steady_scene() => Shade::Scene,
            Ink::Scene { from, fade } if fade.is_dimmed.contains(&true) => Shade::Dimmed(from),
            Ink::Scene { from, .. } => Shade::Fading(from),
        };
        self.1(Part::Picture(
            drawing.picture,
            drawing.corner,
            drawing.scale,
            shade,
        ));
    }

    fn fill(&mut self, _y: i32, columns: Range<i32>, _color: u16) {
        let (left, right) = (
            columns.start.max(self.0.left),
            columns.end.min(self.0.right),
        );
        self.1(Part::Fill((left..right).len()));
    }
}
