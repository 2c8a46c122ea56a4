//! The fields that NestBox 0.5.0 adds. negg keeps them all, and plays six (`spec/extended.md`).
//!
//! A kind is what NestBox's packer writes. Its reader takes more.

use super::Kind::{self, *};
use super::{Field, field};
use crate::egg::limits::{AMBIENT_FRAMES, AMBIENT_PARTS, AMBIENT_SIDE, BLOCKED_POLYGONS, FLOOR_POINTS, SCREEN_COLORS};

const fn newer(key: &'static str, kind: Kind, holds: &'static str) -> Field {
    field(key, kind, "DESC-2", holds)
}

const fn played(rule: &'static str, key: &'static str, kind: Kind, holds: &'static str) -> Field {
    field(key, kind, rule, holds)
}

const POLYGON: Kind = List(&super::POINT, 3, FLOOR_POINTS);

/// Those of the outermost object.
pub const NEWER: [Field; 5] = [
    played("EXT-3", "pace", Number(20, 120), "Its walking speed, in screen pixels a second").or("66"),
    played("EXT-19", "screen_palette", List(&Color, 2, SCREEN_COLORS), "The only colours that the screen shows"),
    played("EXT-7", "throw", Object(&THROW), "What it throws, and how"),
    newer("free_time", List(&Object(&PASTIME), 0, 16), "What it does when nothing happens"),
    newer("scene", Object(&NEWER_SCENE), "The pet's own scene"),
];

/// Those of `scene`.
pub const NEWER_SCENE: [Field; 7] = [
    played("EXT-4", "blocked", List(&POLYGON, 0, BLOCKED_POLYGONS), "Polygons that it walks round"),
    played("EXT-5", "watch", super::POINT, "Where it stands in the state `watching`"),
    newer("gauges", Word(&["top-left", "top-right", "bottom-left", "bottom-right"]), "The corner for progress rings").or("\"top-right\""),
    newer("water", POLYGON, "The polygon that it swims in"),
    newer("water_depth", Whole(0, 64), "How far it sinks, in frame pixels").or("0"),
    newer("water_shallow", Whole(0, 64), "The picture pixels from the bank over which it sinks").or("0"),
    played("EXT-13", "ambient", List(&Object(&AMBIENT), 0, AMBIENT_PARTS), "Moving scenery"),
];

/// `throw`.
pub const THROW: [Field; 8] = [
    played("EXT-7", "anim", Name, "The animation that throws; its `hit` is the release").required(),
    played("EXT-7", "item", Name, "The animation of what is thrown, in one row").required(),
    played("EXT-7", "catch", Name, "The animation that catches, in one row"),
    played("EXT-7", "flight", Word(&["hoop", "splash", "toss"]), "How the item flies; the first two need `scene.target`").or("\"hoop\""),
    played("EXT-7", "typing_fast", Boolean, "Whether it throws in that state").or("true"),
    newer("plays", Boolean, "Whether it throws as a pastime").or("false"),
    played("EXT-7", "catch_height", Number(0, 1), "Where it catches, as a part of `tall`").or("0.25"),
    played("EXT-7", "release", super::POINT, "Where the item starts, inside the frame of an `anim` of one row"),
];

const PASTIME: [Field; 3] = [
    newer("name", Text, "What the pastime is called"),
    newer("hours", List(&Number(0, 24), 2, 2), "From when to when it may start"),
    newer("steps", List(&Any, 1, 16), "What the pet does, in order").required(),
];

/// An entry of `scene.ambient`.
pub const AMBIENT: [Field; 11] = [
    played("EXT-13", "w", Whole(1, AMBIENT_SIDE as i64), "The width of a frame").required(),
    played("EXT-13", "h", Whole(1, AMBIENT_SIDE as i64), "The height of a frame").required(),
    played("EXT-13", "frames", Whole(1, AMBIENT_FRAMES as i64), "Frames in each strip").required(),
    played("EXT-13", "pictures", Map(&Offset), "A strip for each background that it shows on, under that one's key").required(),
    played("EXT-13", "x", Coordinate, "Its left edge").or("0"),
    played("EXT-13", "y", Coordinate, "Its top edge").or("0"),
    played("EXT-13", "durations", List(&Whole(1, 255), 1, AMBIENT_FRAMES as usize), "Each frame's ticks"),
    played("EXT-13", "name", Text, "What a pastime's step calls it in `show`"),
    played("EXT-13", "cue", Word(&["loop", "once"]), "How it plays when it is called; without one it always loops"),
    played("EXT-13", "during", Text, "The look that also calls it"),
    played("EXT-13", "fill", Whole(0, 255), "The palette index that is painted behind it; 0 for none").or("0"),
];
