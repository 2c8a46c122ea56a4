//! Random drafts.

use negg::egg::{
    Draft, Layout, Words,
    draft::{Anim, Extra, Frame, Picture, Scene, Swish, Workspot},
};
use proptest::{
    collection::{btree_map, vec},
    option,
    prelude::*,
};
use serde_json::json;

const COLORS: u8 = 5;

pub fn layout() -> impl Strategy<Value = Layout> {
    prop::sample::select(Layout::ALL)
}

/// Stretches of one index, short and long, so that every kind of code is worth using.
pub fn pixels(count: usize) -> impl Strategy<Value = Vec<u8>> + use<> {
    let length = prop_oneof![8 => 1..3_usize, 3 => 3..20_usize, 1 => 60..140_usize];
    vec((0..COLORS, length), 1..12).prop_map(move |stretches| {
        let pixels = stretches
            .into_iter()
            .flat_map(|(index, length)| std::iter::repeat_n(index, length));
        pixels.cycle().take(count).collect()
    })
}

/// A frame that is `base` in places, with a transparent margin above and to the left.
fn frame(w: u16, base: Vec<u8>) -> impl Strategy<Value = Frame> {
    (pixels(base.len()), 0..=COLORS, 0..4_usize, 0..3_usize).prop_map(
        move |(own, kept, left, top)| {
            let pixel = |(place, (&own, &base)): (usize, (&u8, &u8))| match (
                place % usize::from(w),
                place / usize::from(w),
            ) {
                (x, y) if x < left || y < top => 0,
                _ if own < kept => base,
                _ => own,
            };
            Frame::crop(
                w,
                &own.iter()
                    .zip(&base)
                    .enumerate()
                    .map(pixel)
                    .collect::<Vec<_>>(),
            )
        },
    )
}

fn extra() -> impl Strategy<Value = Extra> {
    let value = (any::<i64>(), ".{0,4}")
        .prop_map(|(number, text)| json!([number, {"at": text}, null, 0.5]));
    btree_map("x.{0,3}", value, 0..2).prop_map(Extra::from_iter)
}

fn anim(name: &'static str, rows: u8) -> impl Strategy<Value = Anim> {
    let side = prop_oneof![4 => 1..12_u16, 1 => 60..90_u16];
    let shape = (side, 1..7_u16, vec(1..=u16::MAX, 1..4));
    let shape = shape
        .prop_flat_map(|(w, h, durations)| (Just((w, h, durations)), pixels(usize::from(w * h))));
    shape.prop_flat_map(move |((w, h, durations), base)| {
        let marker = || option::of(0..durations.len() as u8);
        let frames = vec(frame(w, base), usize::from(rows) * durations.len());
        (
            frames,
            [marker(), marker(), marker()],
            any::<bool>(),
            extra(),
        )
            .prop_map(move |(frames, [one, hit, other], dash, extra)| Anim {
                rush: one.min(other),
                hit,
                back: one.max(other),
                dash,
                extra,
                ..Anim::new(name, w, h, rows, durations.clone(), frames)
            })
    })
}

/// One picture, and four optional ones of its size.
fn pictures() -> impl Strategy<Value = (Picture, [Option<Picture>; 4])> {
    (1..6_u16, 1..6_u16).prop_flat_map(|(w, h)| {
        let picture =
            move || pixels(usize::from(w * h)).prop_map(move |pixels| Picture { w, h, pixels });
        (picture(), [(); 4].map(|()| option::of(picture())))
    })
}

fn scene() -> impl Strategy<Value = Scene> {
    let point = || [-1024..=1024_i16, 0..=1024_i16];
    let workspot = (point(), pictures()).prop_map(|([x, y], (on, [off, night, ..]))| Workspot {
        x,
        y,
        on,
        off,
        night,
    });
    let swish =
        (point(), pictures()).prop_map(|([x, y], (day, [night, ..]))| Swish { x, y, day, night });
    let places = (
        vec(point(), 0..5),
        option::of(point()),
        option::of(prop::array::uniform4(-1024..=1024_i16)),
        option::of(point()),
    );
    (
        1..=4_u8,
        pictures(),
        places,
        option::of(workspot),
        option::of(swish),
    )
        .prop_map(
            |(
                scale,
                (day, [morning, afternoon, evening, night]),
                (floor, home, keep, target),
                workspot,
                swish,
            )| Scene {
                ambient: Vec::new(),
                apart: Vec::new(),
                scale,
                day,
                morning,
                afternoon,
                evening,
                night,
                floor,
                home,
                keep,
                target,
                workspot,
                swish,
            },
        )
}

fn words() -> impl Strategy<Value = Words> {
    const TEXT: &str = r#"[a-c"\\\[\]{},:\n\x00é🪿 ]{0,6}"#;
    (
        TEXT,
        [(); 7].map(|()| option::of(TEXT)),
        btree_map(TEXT, TEXT, 0..3),
    )
        .prop_map(
            |(name, [theme, personality, style, about, color, credit, license], notes)| Words {
                name,
                theme,
                personality,
                style,
                about,
                color,
                credit,
                license,
                notes,
            },
        )
}

pub fn draft() -> impl Strategy<Value = Draft> {
    let anims = vec![anim("Walk", 8), anim("Hop", 1), anim("Idle", 8)];
    let numbers = (any::<bool>(), 0..=512_u16, 0..=512_u16, 0..=4_u8);
    (
        words(),
        numbers,
        vec(any::<u16>(), usize::from(COLORS)..=256),
        option::of(scene()),
        anims,
        extra(),
    )
        .prop_map(
            |(words, (private, feet, tall, scale), palette, scene, anims, extra)| Draft {
                words,
                private,
                feet,
                tall,
                scale,
                palette,
                scene,
                anims,
                extra,
            },
        )
}

/// Two colours, and an Idle and a Walk that are `frame` in every direction.
pub fn small(w: u16, h: u16, frame: &Frame) -> Draft {
    let anim = |name| Anim::new(name, w, h, 8, vec![1], vec![frame.clone(); 8]);
    Draft {
        palette: vec![0, 0xF800],
        anims: vec![anim("Idle"), anim("Walk")],
        ..Draft::default()
    }
}
