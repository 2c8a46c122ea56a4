//! The parts of `scene.ambient`.

use negg::egg::Layout;
use serde::Serialize;
use serde_json::{Value, json};

use super::Art;
use crate::egg::cel::{Cel, block};

/// A frame whose box has its corner on `[x, y]` and holds `art`.
pub fn cel([x, y]: [u16; 2], art: impl Into<Art>) -> Cel {
    let Art { w, h, pixels } = art.into();
    Cel::new([x, y, w as u16, h as u16], pixels)
}

/// One part of a [`Pet`](super::Pet)'s moving scenery.
#[derive(Clone, Debug)]
pub struct Part {
    pub(super) entry: Value,
    pub(super) strips: Vec<(String, Vec<u8>)>,
}

impl Part {
    /// A part of `w` × `h` with its corner on `[x, y]`, and no strip yet.
    pub fn new([x, y]: [i32; 2], [w, h]: [i32; 2]) -> Self {
        Self {
            entry: json!({"x": x, "y": y, "w": w, "h": h}),
            strips: Vec::new(),
        }
    }

    /// A part whose `day` has these whole `frames`, with `|` between them.
    pub fn of(corner: [i32; 2], frames: &str) -> Self {
        let cels: Vec<_> = frames.split('|').map(|art| cel([0, 0], art)).collect();
        let [_, _, w, h] = cels[0].bounds.map(i32::from);
        Self::new(corner, [w, h]).strip("day", &cels)
    }

    pub fn strip(mut self, key: &str, cels: &[Cel]) -> Self {
        self.strips.push((key.into(), block(cels, Layout::Runs)));
        self.with("frames", cels.len())
    }

    pub fn with(mut self, member: &str, value: impl Serialize) -> Self {
        self.entry[member] = json!(value);
        self
    }

    pub fn cued(self, cue: &str, during: &str) -> Self {
        self.with("name", "a")
            .with("cue", cue)
            .with("during", during)
    }
}
