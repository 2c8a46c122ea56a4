//! The six fields that the level `extended` plays: usual, at their limits, and malformed.

use negg::egg::Layout;
use serde_json::{Value, json};

use super::blocks::Shape;
use super::description::Parts;
use super::disputed::is_unsettled;
use super::scene::{Extent, PERIODS, floor, position};
use crate::choices::{Choose, Source};
use crate::{json, lookalike};

/// A JSON Pointer to each of the six.
pub const FIELDS: [&str; 6] = [
    "/pace",
    "/screen_palette",
    "/throw",
    "/scene/blocked",
    "/scene/watch",
    "/scene/ambient",
];

/// Those of the states that are asked for most come first, and those that cue nothing last.
#[rustfmt::skip]
const CUES: &[&str] = &[
    "type", "watch", "type_fast", "happy", "alert", "sad", "wake", "sleep", "dance", "fight", "eat", "sit",
    "slump", "nod", "party", "busy", "petted", "dizzy", "idle", "wander", "working", "constructor", "",
];

impl Parts {
    /// Adds one field, or one more polygon or part.
    pub(super) fn add_newer(&mut self, mut source: Source<'_>) {
        let field = FIELDS[source.pick(&[0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5])];
        let mut spoiler = source.one_in(6).then(|| source.rng());
        let scene = &self.description["scene"];
        let extent = ["w", "h"].map(|side| scene[side].as_i64().unwrap_or(0) as i32);
        let source = &mut source;
        match field {
            "/pace" => self.description["pace"] = pace(source),
            "/screen_palette" => self.description["screen_palette"] = colors(source),
            "/throw" => self.add_throw(extent, source),
            _ if scene.is_null() => return,
            "/scene/watch" => self.description["scene"]["watch"] = point(extent, source),
            "/scene/blocked" => {
                let (polygon, copies) = (
                    polygon(extent, source),
                    source.mostly(1..=1, 16, &[15, 16, 17]),
                );
                self.list("blocked").extend(vec![polygon; copies as usize]);
            }
            _ => (0..source.mostly(1..=1, 24, &[11, 12, 13]))
                .for_each(|_| self.add_part(extent, source.clone())),
        }
        if let (Some(rng), Some(value)) = (&mut spoiler, self.description.pointer_mut(field)) {
            let sound = value.clone();
            match rng.one_in(3) {
                true => lookalike::edit(value, rng),
                false => json::edit(value, rng),
            };
            if is_unsettled(value) {
                *value = sound;
            }
        }
        // A strip that has been spoiled away has no offset, and a later part may take its place.
        let description = &self.description;
        self.offsets
            .retain(|(it, _)| description.pointer(it).is_some_and(|it| it == 0));
    }

    /// The scene's list `key`, which starts afresh if it is none.
    fn list(&mut self, key: &str) -> &mut Vec<Value> {
        let list = &mut self.description["scene"][key];
        if !list.is_array() {
            *list = json!([]);
        }
        list.as_array_mut().expect("it was just made one")
    }

    fn add_throw(&mut self, extent: Extent, source: &mut Source<'_>) {
        let mut rng = source.rng();
        let anim = rng.pick(&["Cast", "Cast", "Cast", "Cast", "Shoot", "Idle"]);
        let mut throw = json!({"anim": anim, "item": "Ball"});
        for name in [anim, "Ball", "Catch"] {
            let anims = self.description["anims"].as_array_mut().expect("a list");
            if anims.iter().all(|it| it["name"] != name) && !rng.one_in(16) {
                let index = anims.len();
                anims.push(Value::Null);
                self.add_anim(index, name, source.clone());
            }
            source.up_to(0xFFFF);
        }
        let mut anims = self.description["anims"].as_array().into_iter().flatten();
        let own = anims.find(|it| it["name"] == anim).unwrap_or(&Value::Null);
        let last_pixel = ["w", "h"].map(|side| own[side].as_i64().unwrap_or(1) as i32 - 1);
        let release = (own["rows"] != 8 || rng.one_in(8)) && rng.one_in(2);
        if release {
            throw["release"] =
                json!(last_pixel.map(|last| rng.mostly(0..=last, 3, &[last, last + 1])));
        }
        for (member, value, n) in [
            (
                "flight",
                json!(rng.pick(&["toss", "splash", "splash", "hoop"])),
                1,
            ),
            (
                "catch",
                json!(rng.pick(&["Catch", "Catch", "Walk", "None"])),
                2,
            ),
            (
                "catch_height",
                json!(f64::from(rng.within(-100..=1100)) / 1000.0),
                2,
            ),
            ("typing_fast", json!(!rng.one_in(3)), 4),
        ] {
            if rng.up_to(4 * n) < 4 {
                throw[member] = value;
            }
        }
        self.description["throw"] = throw;
        if let Some(Value::Object(scene)) = self.description.get_mut("scene") {
            scene
                .entry("target")
                .or_insert(json!(position(extent, &mut rng)));
        }
    }

    fn add_part(&mut self, extent: Extent, mut source: Source<'_>) {
        let [w, h] = [(); 2].map(|()| source.mostly(1..=24, 30, &[70, 256, 256, 257]) as u16);
        let frames = source.mostly(1..=4, 40, &[64, 64, 65]) as usize;
        let mut rng = source.rng();
        let mut part = json!({"w": w, "h": h, "frames": frames, "pictures": {}});
        let corner = point(extent, &mut rng);
        let durations = Vec::from_iter((0..frames).map(|_| rng.mostly(1..=12, 30, &[255])));
        let colors = self.colors as i32;
        let cues = rng.pick(&[&CUES[..3], CUES]);
        for (member, value, n) in [
            ("x", corner[0].clone(), 6),
            ("y", corner[1].clone(), 6),
            ("durations", json!(durations), 3),
            ("during", json!(rng.pick(cues)), 8),
            (
                "fill",
                json!(rng.mostly(0..=colors - 1, 12, &[colors - 1, colors])),
                2,
            ),
        ] {
            if !rng.one_in(n) {
                part[member] = value;
            }
        }
        if source.one_in(3) {
            (part["name"], part["cue"]) = ("a".into(), source.pick(&["loop", "once"]).into());
        }
        let pointer = format!("/scene/ambient/{}/pictures", self.list("ambient").len());
        self.list("ambient").push(part);

        let shape = Shape {
            w,
            h,
            rows: 1,
            frames,
        };
        let surely = source.pick(&[0, 0, 0, 1, 2, 3, 4]);
        for (index, key) in PERIODS.into_iter().enumerate() {
            if index == surely || frames < 64 && rng.one_in(2) {
                let mut strip = self.block_writer(&mut source).frames(shape, Layout::Runs);
                // What would be a defect of an animation only keeps the field out of play.
                let corruptions = std::mem::take(&mut strip.corruptions);
                if rng.one_in(40) {
                    let it = &corruptions[rng.index(corruptions.len())];
                    strip.bytes[it.at..][..it.bytes.len()].copy_from_slice(&it.bytes);
                }
                self.attach(&pointer, key, strip);
            }
        }
        if rng.one_in(3) {
            self.share_background(rng.pick(&PERIODS), rng.pick(&PERIODS[1..]));
        }
    }

    /// Gives the scene's picture `new` the block of `old`, if it has that one and not this (EXT-17).
    fn share_background(&mut self, old: &str, new: &str) {
        let [old, pointer] = [old, new].map(|key| format!("/scene/pictures/{key}"));
        let block = self.offsets.iter().find(|it| it.0 == old).map(|it| it.1);
        if let Some(block) = block.filter(|_| self.description.pointer(&pointer).is_none()) {
            self.description["scene"]["pictures"][new] = 0.into();
            self.offsets.push((pointer, block));
        }
    }
}

fn pace(source: &mut Source<'_>) -> Value {
    match source.up_to(3) {
        0 => source.within(20..=120).into(),
        1 => source
            .pick(&[0.0, 0.01, 19.99, 20.0625, 119.99, 120.5, 4140.0, 1e12])
            .into(),
        _ => (f64::from(source.within(1500..=12_500)) / 100.0).into(),
    }
}

fn colors(source: &mut Source<'_>) -> Value {
    let (count, mut rng) = (source.mostly(2..=9, 8, &[32, 32, 32, 33, 1]), source.rng());
    let color = |_| {
        // Greys tie, and share their cells.
        let (any, grey) = (rng.up_to(0xFF_FFFF), rng.up_to(31) * 0x08_0808);
        match rng.up_to(3) {
            0 => format!("#{grey:06x}"),
            1 => format!("#{any:06X}"),
            _ => format!("#{any:06x}"),
        }
    };
    (0..count).map(color).collect()
}

/// A position, now and then with a fraction.
fn point(extent: Extent, choices: &mut impl Choose) -> Value {
    let position = position(extent, choices);
    let coordinate = |whole: i32| match choices.one_in(5) {
        true => json!(f64::from(whole) + choices.pick(&[0.5, -0.75, 0.0])),
        false => json!(whole),
    };
    position.map(coordinate).into()
}

/// Mostly a wall or a pond, which leaves room to walk round it.
fn polygon(extent: Extent, source: &mut Source<'_>) -> Value {
    let [x, y] = position(extent, source);
    let [w, h] = extent.map(|side| source.within(1..=side / 2 + 1));
    match source.up_to(5) {
        0 | 1 => json!([[x, y - h], [x + 1, y - h], [x + 1, y + h], [x, y + h]]),
        2 => json!([[x - w, y], [x + w, y], [x + w, y + 1], [x - w, y + 1]]),
        3 => json!([
            [x - w / 2, y],
            [x, y - h / 2],
            [x + w / 2, y],
            [x, y + h / 2]
        ]),
        4 => (0..3).map(|_| point(extent, source)).collect(),
        _ => json!(floor(extent, source)),
    }
}
