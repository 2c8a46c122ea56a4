//! The owned form of an egg: what a packer fills in, and what an unpacker gets back.
//!
//! A draft has no offsets and no layout, and nothing in it is checked until [`Draft::encode`].

mod ambient;
mod encode;
mod frames;
mod from_egg;

use alloc::{string::String, vec, vec::Vec};

pub use ambient::Ambient;

use super::Words;

/// Description fields that the specification does not define.
pub type Extra = serde_json::Map<String, serde_json::Value>;

/// A whole pet. The fields mean what they do in an [`Egg`](super::Egg).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// The name and the other texts.
    pub words: Words,
    /// Whether the art may not be shared.
    pub private: bool,
    /// Frame pixels from a frame's centre down to the feet.
    pub feet: u16,
    /// Idle's visible height.
    pub tall: u16,
    /// Screen pixels per frame pixel, or 0 for the screen's own scale.
    pub scale: u8,
    /// RGB565 colours, from index 0.
    pub palette: Vec<u16>,
    /// The pet's own scene.
    pub scene: Option<Scene>,
    /// The animations.
    pub anims: Vec<Anim>,
    /// Unknown fields outside `anims`, in the description's shape: `{"scene": {"water": 3}}`.
    pub extra: Extra,
}

/// An uncropped image.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    /// Its width.
    pub w: u16,
    /// Its height.
    pub h: u16,
    /// `w × h` indexes, line by line.
    pub pixels: Vec<u8>,
}

/// An owned [`Scene`](super::Scene). Every background must have the size of `day`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// Screen pixels per picture pixel, 1 to 4.
    pub scale: u8,
    /// The background that the others fall back to.
    pub day: Picture,
    /// The background from 6:00.
    pub morning: Option<Picture>,
    /// The background from 12:00.
    pub afternoon: Option<Picture>,
    /// The background from 18:00.
    pub evening: Option<Picture>,
    /// The background from 20:30.
    pub night: Option<Picture>,
    /// The polygon that the pet may walk on; empty when unset.
    pub floor: Vec<[i16; 2]>,
    /// Where the pet works and sleeps.
    pub home: Option<[i16; 2]>,
    /// `[x0, y0, x1, y1]`, the part to keep in view.
    pub keep: Option<[i16; 4]>,
    /// What the pet can aim at.
    pub target: Option<[i16; 2]>,
    /// Its desk.
    pub workspot: Option<Workspot>,
    /// What shows while the ball drops through the target.
    pub swish: Option<Swish>,
    /// Moving scenery.
    pub ambient: Vec<Ambient>,
    /// Groups of backgrounds, by key, that share a block with none outside their group, even an equal
    /// one. NestBox chooses among the strips of `ambient` by the block on show.
    pub apart: Vec<Vec<String>>,
}

impl Scene {
    /// A scene at scale 1 with one background and nothing else.
    pub fn new(day: Picture) -> Self {
        Self {
            scale: 1,
            day,
            morning: None,
            afternoon: None,
            evening: None,
            night: None,
            floor: Vec::new(),
            home: None,
            keep: None,
            target: None,
            workspot: None,
            swish: None,
            ambient: Vec::new(),
            apart: Vec::new(),
        }
    }

    /// The backgrounds, in the order of [`BACKGROUNDS`](super::fields::BACKGROUNDS).
    pub fn backgrounds(&self) -> [Option<&Picture>; 5] {
        let [morning, afternoon, evening, night] =
            [&self.morning, &self.afternoon, &self.evening, &self.night].map(Option::as_ref);
        [Some(&self.day), morning, afternoon, evening, night]
    }

    /// The group in `apart` of the background with this key.
    pub fn group_of(&self, key: &str) -> Option<usize> {
        (self.apart.iter()).position(|group| group.iter().any(|it| it == key))
    }
}

/// An owned [`Workspot`](super::Workspot). Every picture must have the size of `on`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Workspot {
    /// Its left edge.
    pub x: i16,
    /// Its top edge.
    pub y: i16,
    /// The desk in use.
    pub on: Picture,
    /// The desk unused.
    pub off: Option<Picture>,
    /// The desk at night.
    pub night: Option<Picture>,
}

/// An owned [`Swish`](super::Swish). Both pictures must have one size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Swish {
    /// Its left edge.
    pub x: i16,
    /// Its top edge.
    pub y: i16,
    /// By day.
    pub day: Picture,
    /// By night.
    pub night: Option<Picture>,
}

/// An owned [`Anim`](super::Anim).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Anim {
    /// Its name.
    pub name: String,
    /// The width of a whole frame.
    pub w: u16,
    /// The height of a whole frame.
    pub h: u16,
    /// 1 or 8.
    pub rows: u8,
    /// The ticks of each frame in a row.
    pub durations: Vec<u16>,
    /// The frame at which a strike lunges.
    pub rush: Option<u8>,
    /// The frame at which a strike lands.
    pub hit: Option<u8>,
    /// The frame at which a strike draws back: the description's `return`.
    pub back: Option<u8>,
    /// Whether the pet slides forward during the strike.
    pub dash: bool,
    /// `rows × durations.len()` frames, row 0's first.
    pub frames: Vec<Frame>,
    /// The entry's unknown fields.
    pub extra: Extra,
}

impl Anim {
    /// An animation without markers.
    pub fn new(
        name: &str,
        w: u16,
        h: u16,
        rows: u8,
        durations: Vec<u16>,
        frames: Vec<Frame>,
    ) -> Self {
        Self {
            name: name.into(),
            w,
            h,
            rows,
            durations,
            frames,
            ..Self::default()
        }
    }
}

/// A frame's box and the pixels in it. The default is the empty frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    x: usize,
    y: usize,
    w: usize,
    h: usize,
    pixels: Vec<u8>,
}

impl Frame {
    /// Crops a whole frame, given line by line with `w` indexes in each. A part line is ignored.
    pub fn crop(w: u16, pixels: &[u8]) -> Self {
        let lines = || pixels.chunks_exact(w.max(1).into());
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        for (y, line) in lines().enumerate() {
            let visible = |&index: &u8| index != 0;
            if let (Some(first), Some(last)) = (
                line.iter().position(visible),
                line.iter().rposition(visible),
            ) {
                (left, top, right, bottom) =
                    (left.min(first), top.min(y), right.max(last + 1), y + 1);
            }
        }
        if bottom == 0 {
            return Self::default();
        }
        let kept: Vec<&[u8]> = lines()
            .take(bottom)
            .skip(top)
            .map(|line| &line[left..right])
            .collect();
        Self {
            x: left,
            y: top,
            w: right - left,
            h: bottom - top,
            pixels: kept.concat(),
        }
    }

    /// The frame with another box, which keeps any transparent margin and cuts off what lies outside it.
    pub fn with_box(&self, bounds @ [x, y, w, h]: [usize; 4]) -> Self {
        let pixels = self.window(bounds);
        Self { x, y, w, h, pixels }
    }

    /// The box, as `[x, y, w, h]`; all 0 for the empty frame.
    pub fn bounds(&self) -> [usize; 4] {
        [self.x, self.y, self.w, self.h]
    }

    /// The whole frame's `w × h` indexes, line by line.
    pub fn uncrop(&self, w: u16, h: u16) -> Vec<u8> {
        self.window([0, 0, w.into(), h.into()])
    }

    /// The indexes in any rectangle of the whole frame.
    fn window(&self, [x, y, w, h]: [usize; 4]) -> Vec<u8> {
        let mut window = vec![0; w * h];
        let left = x.max(self.x);
        if let Some(shared) = (x + w).min(self.x + self.w).checked_sub(left) {
            for line in y.max(self.y)..(y + h).min(self.y + self.h) {
                let source = &self.pixels[(line - self.y) * self.w + (left - self.x)..][..shared];
                window[(line - y) * w + (left - x)..][..shared].copy_from_slice(source);
            }
        }
        window
    }
}
