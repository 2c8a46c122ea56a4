//! The light's ratios, on every tick of a fade and on ticks that a double cannot hold.

use negg_vectors::Level;

use super::{blank, world};
use crate::Topic;
use crate::model::{dim, mix};
use crate::pet::Art;
use crate::script::Script;

const WHITE: u16 = 0xFFFF;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Render, "ratios");
    let pet = blank().picture("scene", "evening", Art::filled(32, 24, 'k'));
    let egg = pet.desk([0, 0], "w").named("white-desk");
    let shows = |script: Script, darkness| {
        script.pixels_are([0, 0, 1, 1], &[mix(WHITE, dim(WHITE), darkness)])
    };
    let fade = |tick: u64, time: &str, [from, to]: [u16; 2], ticks: u16| {
        let start = world(&egg).state("party").until(tick).clock(time);
        (1..=ticks).fold(start, |script, t| {
            let k = (32 * t + 45) / 90;
            shows(script.advance(1), (from * (32 - k) + to * k) / 32)
        })
    };
    table! { cases.add =>
        /// The darkness goes by `k`, rounded down, on every tick of the fade into the evening.
        "dusk" ["RENDER-5 RENDER-12"]: fade(0, "18:00", [0, 13], 90);
        /// The darkness goes by `k`, rounded down, on every tick of the fade into the night.
        "nightfall" ["RENDER-5 RENDER-12"]: fade(0, "20:30", [13, 32], 90);
        /// The time of day is exact on a tick that a double cannot hold.
        "far-dawn" ["WORLD-3 RENDER-5"]: fade((1 << 62) + 12_345, "06:00", [32, 0], 6);
        /// After midnight the night began the day before, so its fade is over.
        "after-midnight" ["RENDER-5 RENDER-3"]: shows(world(&egg).clock("00:00:01"), 32);
    }
    cases
}
