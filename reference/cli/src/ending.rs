//! What `run` and `render` print.

use negg::World;
use negg::save::Drift;
use negg_protocol::Crc;
use serde::Serialize;

use crate::output::Output;

/// Where a run has ended.
#[derive(Serialize)]
pub struct Ending {
    tick: String,
    hash: Crc,
    state: negg::State,
    drift: Vec<Drift>,
    #[serde(skip_serializing_if = "Option::is_none")]
    screen_crc32: Option<Crc>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pixels_painted: Option<u64>,
}

impl Ending {
    pub fn new(
        world: &World<'_>,
        drift: Vec<Drift>,
        screen_crc32: Option<u32>,
        pixels_painted: Option<u64>,
    ) -> Self {
        Self {
            tick: world.tick().to_string(),
            hash: Crc(world.hash()),
            state: world.state(),
            drift,
            screen_crc32: screen_crc32.map(Crc),
            pixels_painted,
        }
    }

    pub fn print(&self, out: &mut Output) {
        if out.json {
            return out.value(self);
        }
        self.drift
            .iter()
            .for_each(|drift| out.line(format_args!("drift: {drift}")));
        let screen = self
            .screen_crc32
            .map(|crc| format!(", screen {crc}"))
            .unwrap_or_default();
        let painted = self
            .pixels_painted
            .map(|count| format!(", {count} pixels painted"))
            .unwrap_or_default();
        out.line(format_args!(
            "tick {}: {}, hash {}{screen}{painted}",
            self.tick, self.state, self.hash
        ));
    }
}
