//! The `extended` level: six of NestBox's newer fields.

mod cues;
mod fields;
mod flights;
mod floor;
mod pace;
mod palette;
mod parts;
mod ripples;
mod routes;
mod saves;
mod throws;
mod watch;

use serde_json::json;

use crate::Topic;
use crate::pet::{Anim, Part, Pet, corners};
use crate::render::blank;

pub fn topics() -> Vec<Topic> {
    Topic::in_order([
        pace::topic(),
        floor::topic(),
        watch::topic(),
        throws::topic(),
        flights::topic(),
        ripples::topic(),
        parts::topic(),
        cues::topic(),
        palette::topic(),
        saves::topic(),
        fields::topic(),
    ])
}

/// The six fields, in the order of EXT-2.
const FIELDS: [&str; 6] = [
    "pace",
    "screen_palette",
    "throw",
    "scene.blocked",
    "scene.watch",
    "scene.ambient",
];

/// A field's name in the facts.
fn short(field: &str) -> &str {
    field.trim_start_matches("scene.")
}

/// A pet with all six fields, each of which shows within a few ticks.
fn full() -> Pet {
    blank()
        .palette(vec![0x1234, 0xF800, 0x07E0, 0x001F, 0xFFFF, 0])
        .anim(
            Anim::new("T", 1, &[4])
                .with("hit", 0)
                .drawn(4, 6, |_, _| (1, 1, "w".into())),
        )
        .set("tall", 8)
        .set("pace", 30)
        .set("screen_palette", ["#000000", "#f80000", "#20e020"])
        .set("throw", json!({"anim": "T", "item": "T", "flight": "toss"}))
        .set(
            "scene.blocked",
            [corners([2, 2, 6, 6]), corners([20, 8, 22, 16])],
        )
        .set("scene.watch", [28, 12])
        .part(Part::of([1, 20], "r|g"))
        .part(Part::of([3, 20], "g.|.g"))
}
