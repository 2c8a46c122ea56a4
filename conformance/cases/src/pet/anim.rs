//! Animations, and their blocks in the `plain` layout.

use serde_json::{Value, json};

use super::Art;

/// A frame's stored box: its corner in the frame, and its pixels.
pub type Cel = (i32, i32, Art);

/// One animation of a [`Pet`].
#[derive(Clone, Debug)]
pub struct Anim {
    pub(super) entry: Value,
    frames: usize,
    cels: Vec<Cel>,
}

impl Anim {
    /// Every frame is one red pixel.
    pub fn new(name: &str, rows: usize, durations: &[u16]) -> Self {
        let frames = durations.len();
        Self {
            entry: json!({"name": name, "w": 1, "h": 1, "rows": rows, "frames": frames, "durations": durations}),
            frames,
            cels: vec![(0, 0, "r".into()); rows * frames],
        }
    }

    /// Sets a field of its entry in `anims`.
    pub fn with(mut self, field: &str, value: i32) -> Self {
        self.entry[field] = value.into();
        self
    }

    /// Sets `rush`, `hit` and `return`.
    pub fn strike(self, rush: i32, hit: i32, back: i32) -> Self {
        self.with("rush", rush)
            .with("hit", hit)
            .with("return", back)
    }

    /// Reaches as far as a dash does on frame 0.
    pub fn dashing(self) -> Self {
        self.strike(0, 0, 0).with("dash", 1)
    }

    /// Makes its frames `w` × `h`; `cel` gets the row and the frame's number.
    pub fn drawn(mut self, w: i32, h: i32, cel: impl Fn(i32, i32) -> Cel) -> Self {
        let frames = self.frames as i32;
        let count = self.cels.len() as i32;
        self.cels = (0..count).map(|at| cel(at / frames, at % frames)).collect();
        self.with("w", w).with("h", h)
    }

    /// Makes every frame `art`, uncropped.
    pub fn all(self, art: impl Into<Art>) -> Self {
        let art = art.into();
        self.drawn(art.w, art.h, |_, _| (0, 0, art.clone()))
    }

    /// Makes every frame empty.
    pub fn unseen(self) -> Self {
        self.drawn(1, 1, |_, _| Cel::default())
    }

    pub(super) fn block(&self) -> Vec<u8> {
        let boxes = self
            .cels
            .iter()
            .flat_map(|(x, y, art)| [*x, *y, art.w, art.h]);
        let pixels = self.cels.iter().flat_map(|(_, _, art)| art.pixels.clone());
        boxes
            .flat_map(|side| (side as u16).to_le_bytes())
            .chain(pixels)
            .collect()
    }
}

/// `Idle`: two frames, of 10 and 20 ticks.
pub fn idle() -> Anim {
    Anim::new("Idle", 8, &[10, 20])
}

/// `Walk`: four frames of 8 ticks, so a turn takes 8 ticks a row.
pub fn walk() -> Anim {
    Anim::new("Walk", 8, &[8; 4])
}
