//! The fields that NestBox 0.5.0 adds. negg keeps them and shows them, but its reader ignores them.
//!
//! A kind is what NestBox's packer writes. Its reader takes more.

use super::Kind::{self, *};
use super::{Field, field};
use crate::egg::limits::{AMBIENT_FRAMES, AMBIENT_PARTS, AMBIENT_SIDE, FLOOR_POINTS};

const fn newer(key: &'static str, kind: Kind, holds: &'static str) -> Field {
    field(key, kind, "DESC-2", holds)
}

const POLYGON: Kind = List(&super::POINT, 3, FLOOR_POINTS);

/// Those of the outermost object.
pub const NEWER: [Field; 5] = [
    newer("pace", Number(20, 120), "Its walking speed, in screen pixels a second").or("66"),
    newer("screen_palette", List(&Color, 2, 32), "The only colours that the screen shows"),
    newer("throw", Object(&THROW), "What it throws, and how"),
    newer("free_time", List(&Object(&PASTIME), 0, 16), "What it does when nothing happens"),
    newer("scene", Object(&NEWER_SCENE), "The pet's own scene"),
];

/// Those of `scene`.
pub const NEWER_SCENE: [Field; 7] = [
    newer("blocked", List(&POLYGON, 0, 16), "Polygons that it walks round"),
    newer("watch", super::POINT, "Where it stands in the state `watching`"),
    newer("gauges", Word(&["top-left", "top-right", "bottom-left", "bottom-right"]), "The corner for progress rings").or("\"top-right\""),
    newer("water", POLYGON, "The polygon that it swims in"),
    newer("water_depth", Whole(0, 64), "How far it sinks, in frame pixels").or("0"),
    newer("water_shallow", Whole(0, 64), "The picture pixels from the bank over which it sinks").or("0"),
    newer("ambient", List(&Object(&AMBIENT), 0, AMBIENT_PARTS), "Moving scenery"),
];

/// `throw`.
pub const THROW: [Field; 8] = [
    newer("anim", Name, "The animation that throws; its `hit` is the release").required(),
    newer("item", Name, "The animation of what is thrown, in one row").required(),
    newer("catch", Name, "The animation that catches, in one row"),
    newer("flight", Word(&["hoop", "splash", "toss"]), "How the item flies; the first two need `scene.target`").or("\"hoop\""),
    newer("typing_fast", Boolean, "Whether it throws in that state").or("true"),
    newer("plays", Boolean, "Whether it throws as a pastime").or("false"),
    newer("catch_height", Number(0, 1), "Where it catches, as a part of `tall`").or("0.25"),
    newer("release", super::POINT, "Where the item starts, inside the frame of an `anim` of one row"),
];

const PASTIME: [Field; 3] = [
    newer("name", Text, "What the pastime is called"),
    newer("hours", List(&Number(0, 24), 2, 2), "From when to when it may start"),
    newer("steps", List(&Any, 1, 16), "What the pet does, in order").required(),
];

/// An entry of `scene.ambient`.
pub const AMBIENT: [Field; 11] = [
    newer("w", Whole(1, AMBIENT_SIDE as i64), "The width of a frame").required(),
    newer("h", Whole(1, AMBIENT_SIDE as i64), "The height of a frame").required(),
    newer("frames", Whole(1, AMBIENT_FRAMES as i64), "Frames in each strip").required(),
    newer("pictures", Map(&Offset), "A strip for each background that it shows on, under that one's key").required(),
    newer("x", Coordinate, "Its left edge").or("0"),
    newer("y", Coordinate, "Its top edge").or("0"),
    newer("durations", List(&Whole(1, 255), 1, AMBIENT_FRAMES as usize), "Each frame's ticks"),
    newer("name", Text, "What a pastime's step calls it in `show`"),
    newer("cue", Word(&["loop", "once"]), "How it plays when it is called; without one it always loops"),
    newer("during", Text, "The look that also calls it"),
    newer("fill", Whole(0, 255), "The palette index that is painted behind it; 0 for none").or("0"),
];
