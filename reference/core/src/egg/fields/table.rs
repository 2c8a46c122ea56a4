//! The fields that the specification defines, in the order in which the readers take them.

use super::Kind::{self, *};
use super::{Field, field};
use crate::egg::Layout;
use crate::egg::limits::{ANIMS, COLORS, FLOOR_POINTS, FRAME_SIDE, FRAMES, SCALE, SCENE_SIDE, SWISH_SIDE};

/// `[x, y]`.
pub const POINT: Kind = List(&Coordinate, 2, 2);

/// The outermost object, with the optional words last.
pub const PET: [Field; 17] = [
    field("name", Text, "DESC-7", "The pet's name").required(),
    field("private", Boolean, "DESC-10", "Whether the art may not be shared").or("false"),
    field("feet", Whole(0, FRAME_SIDE as i64), "DESC-11", "Frame pixels from a frame's centre down to the feet").or("0"),
    field("tall", Whole(0, FRAME_SIDE as i64), "DESC-11", "Idle's visible height, in frame pixels").or("0"),
    field("scale", Whole(0, SCALE as i64), "DESC-12", "Screen pixels per frame pixel; 0 is the screen's own scale").or("0"),
    field("layout", Word(Layout::NAMES), "FRAME-6", "How the frames are stored"),
    field("palette", Object(&PALETTE), "DESC-13", "The RGB565 colours").required(),
    field("scene", Object(&SCENE), "DESC-14", "The pet's own scene"),
    field("anims", List(&Object(&ANIM), 2, ANIMS), "DESC-23", "The animations, with Idle and Walk among them").required(),
    field("notes", Map(&Text), "DESC-9", "What an animation or a state looks like, by name"),
    field("theme", Text, "DESC-8", "Where it lives and what it is, in a sentence"),
    field("personality", Text, "DESC-8", "What it is like"),
    field("style", Text, "DESC-8", "How it is drawn"),
    field("about", Text, "DESC-8", "Anything else worth knowing"),
    field("color", Text, "DESC-8", "Its own colour, `#rrggbb`"),
    field("credit", Text, "DESC-8", "Who made the art"),
    field("license", Text, "DESC-8", "How the art may be used"),
];

/// `palette`.
pub const PALETTE: [Field; 2] = [
    field("count", Whole(1, COLORS as i64), "DESC-13", "How many colours there are").required(),
    field("at", Offset, "DESC-13", "Where they are").required(),
];

/// `scene`.
pub const SCENE: [Field; 10] = [
    field("scale", Whole(1, SCALE as i64), "DESC-14", "Screen pixels per picture pixel").or("1"),
    field("pictures", Object(&BACKGROUNDS), "DESC-15", "The backgrounds").required(),
    field("w", Whole(1, SCENE_SIDE as i64), "DESC-14", "The backgrounds' width").required(),
    field("h", Whole(1, SCENE_SIDE as i64), "DESC-14", "The backgrounds' height").required(),
    field("floor", List(&POINT, 0, FLOOR_POINTS), "DESC-17", "The polygon that the pet may walk on").or("[]"),
    field("home", POINT, "DESC-18", "Where it works and sleeps; `[-1, -1]` for nowhere"),
    field("keep", List(&Coordinate, 4, 4), "DESC-19", "`[x0, y0, x1, y1]`, the part to keep in view"),
    field("target", POINT, "DESC-20", "Something to aim at"),
    field("workspot", Object(&WORKSPOT), "DESC-21", "The desk"),
    field("swish", Object(&SWISH), "DESC-22", "What shows as the ball drops through the target"),
];

/// `scene.pictures`.
pub const BACKGROUNDS: [Field; 5] = [
    field("day", Offset, "DESC-15", "The background that the others fall back to").required(),
    field("morning", Offset, "DESC-15", "The morning's"),
    field("afternoon", Offset, "DESC-15", "The afternoon's"),
    field("evening", Offset, "DESC-15", "The evening's"),
    field("night", Offset, "DESC-15", "The night's"),
];

/// `scene.workspot`.
pub const WORKSPOT: [Field; 5] = part("DESC-21", SCENE_SIDE, &WORKSPOT_PICTURES);

/// `scene.workspot.pictures`.
pub const WORKSPOT_PICTURES: [Field; 3] = [
    field("on", Offset, "DESC-21", "The desk in use").required(),
    field("off", Offset, "DESC-21", "The desk unused"),
    field("night", Offset, "DESC-21", "The desk at night"),
];

/// `scene.swish`.
pub const SWISH: [Field; 5] = part("DESC-22", SWISH_SIDE, &SWISH_PICTURES);

/// `scene.swish.pictures`.
pub const SWISH_PICTURES: [Field; 2] = [
    field("day", Offset, "DESC-22", "By day").required(),
    field("night", Offset, "DESC-22", "By night"),
];

/// Pictures of one size, at one place in the scene.
const fn part(rule: &'static str, longest_side: u16, pictures: &'static [Field]) -> [Field; 5] {
    [
        field("pictures", Object(pictures), rule, "Its pictures").required(),
        field("w", Whole(1, longest_side as i64), rule, "Its width").required(),
        field("h", Whole(1, longest_side as i64), rule, "Its height").required(),
        field("x", Coordinate, rule, "Its left edge").required(),
        field("y", Coordinate, rule, "Its top edge").required(),
    ]
}

/// An entry of `anims`.
pub const ANIM: [Field; 11] = [
    field("name", Name, "DESC-24", "`Idle`, `Walk`, `Party` …").required(),
    field("w", Whole(1, FRAME_SIDE as i64), "DESC-25", "The width of a whole frame").required(),
    field("h", Whole(1, FRAME_SIDE as i64), "DESC-25", "The height of a whole frame").required(),
    field("rows", Either(1, 8), "DESC-26", "Directions").or("1"),
    field("frames", Whole(1, FRAMES as i64), "DESC-27", "Frames in each row").required(),
    field("durations", List(&Whole(1, u16::MAX as i64), 1, FRAMES as usize), "DESC-28", "Each frame's ticks").required(),
    field("rush", Marker, "DESC-29", "The frame at which a strike lunges").or("-1"),
    field("hit", Marker, "DESC-29", "The frame at which it lands").or("-1"),
    field("return", Marker, "DESC-29", "The frame at which it draws back").or("-1"),
    field("dash", Whole(0, 1), "DESC-31", "1 if the pet slides forward during the strike").or("0"),
    field("at", Offset, "DESC-23", "Where its frames are").required(),
];
