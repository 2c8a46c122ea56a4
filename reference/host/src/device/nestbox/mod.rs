//! What the reader of NestBox 0.5.0 refuses in an egg that negg accepts.
//!
//! It reads the fields that the specification leaves optional, and is loose about their types: any
//! scalar is text, and text that holds a number is that number.

mod play;

use std::ops::RangeInclusive;

use negg::Egg;
use negg::egg::draft::Ambient;
use negg::egg::limits::{AMBIENT_FRAMES, AMBIENT_PARTS as PARTS, AMBIENT_SIDE};
use negg::egg::{Layout, fields};
pub(super) use play::{warnings, with_throw};
use serde_json::Value;

use super::{Limit, Obstacle};

/// The keys and indexes that may lead to a value.
const DEPTH: usize = 8;
const POLYGONS: usize = 16;
const PASTIMES: usize = 16;
const STEPS: usize = 16;

/// Every reason for which the reader refuses `egg`.
pub(super) fn obstacles(egg: &Egg<'_>) -> Vec<Obstacle> {
    let mut reader = Reader {
        egg,
        found: Vec::new(),
    };
    if egg.layout() != Layout::Runs {
        reader.found.push(Obstacle {
            limit: Limit::Layout,
            path: None,
            message: "NestBox reads only run-coded frames; pack with --layout runs".into(),
        });
    }
    match serde_json::from_str(egg.description()) {
        Ok(root) => reader.description(&root),
        Err(error) => reader.refuse("description", format!("cannot be checked: {error}")),
    }
    reader.found
}

/// The reasons for which NestBox 0.5.0 refuses `egg` that lie in its newer fields.
pub fn newer_obstacles(egg: &Egg<'_>) -> Vec<Obstacle> {
    let found = Vec::new();
    let mut reader = Reader { egg, found };
    reader.description(&egg.newer_fields().into());
    reader.found
}

struct Reader<'a> {
    egg: &'a Egg<'a>,
    found: Vec<Obstacle>,
}

impl Reader<'_> {
    fn refuse(&mut self, path: &str, fix: impl std::fmt::Display) {
        self.found.push(Obstacle {
            limit: Limit::Reader,
            path: Some(path.into()),
            message: format!("{path}: {fix}"),
        });
    }

    fn description(&mut self, root: &Value) {
        if let Some(path) = too_deep(root, DEPTH) {
            let fix = format!("lies more than {DEPTH} deep; flatten or remove it");
            self.refuse(path.trim_start_matches('.'), fix);
        }
        self.screen_palette(items(&root["screen_palette"]));
        self.throw(&root["throw"]);
        self.pastimes(items(&root["free_time"]));

        let scene = &root["scene"];
        self.one_of(
            "scene.gauges",
            scene.get("gauges"),
            words(&fields::NEWER_SCENE, "gauges"),
        );
        self.polygon("scene.water", &scene["water"]);
        let holes = items(&scene["blocked"]).iter().take(POLYGONS);
        for (index, hole) in holes.take_while(|hole| points(hole) > 0).enumerate() {
            self.polygon(&format!("scene.blocked[{index}]"), hole);
        }
        let parts = items(&scene["ambient"]);
        self.at_most("scene.ambient", parts, PARTS);
        for (index, part) in parts.iter().take(PARTS).enumerate() {
            self.ambient_part(&format!("scene.ambient[{index}]"), part);
        }
    }

    fn screen_palette(&mut self, colors: &[Value]) {
        if colors.len() == 1 {
            self.refuse("screen_palette", "has one colour; give it 2 or more");
        }
        let is_color = |color: &Value| color.as_str().and_then(crate::text::parse_color).is_some();
        if let Some(index) = colors.iter().position(|color| !is_color(color)) {
            self.refuse(
                &format!("screen_palette[{index}]"),
                "write it as \"#rrggbb\"",
            );
        }
    }

    fn throw(&mut self, throw: &Value) {
        let flights = words(&fields::THROW, "flight");
        self.one_of("throw.flight", throw.get("flight"), flights);
        let index = throw["anim"]
            .as_str()
            .and_then(|it| self.egg.anim_index(it));
        let (Some(index), [x, y, ..]) = (index, items(&throw["release"])) else {
            return;
        };
        let anim = &self.egg.anims()[index];
        let is_inside = |at, side: u16| whole(at).is_some_and(|at| (0..side.into()).contains(&at));
        if anim.rows != 1 || !is_inside(x, anim.w) || !is_inside(y, anim.h) {
            let fix = "must be a point inside the frame of a throw.anim that has 1 row";
            self.refuse("throw.release", fix);
        }
    }

    fn pastimes(&mut self, pastimes: &[Value]) {
        self.at_most("free_time", pastimes, PASTIMES);
        for (index, pastime) in pastimes.iter().take(PASTIMES).enumerate() {
            let steps = items(&pastime["steps"]).len();
            if !(1..=STEPS).contains(&steps) {
                let fix = format!("has {steps} steps; give it 1 to {STEPS}");
                self.refuse(&format!("free_time[{index}].steps"), fix);
            }
            let is_hour = |hour| number(hour).is_some_and(|hour| (0.0..=24.0).contains(&hour));
            let hours = pastime.get("hours").map(items);
            if hours.is_some_and(|it| !matches!(it, [from, to, ..] if is_hour(from) && is_hour(to)))
            {
                let fix = "write it as [from, to], each from 0 to 24";
                self.refuse(&format!("free_time[{index}].hours"), fix);
            }
        }
    }

    fn ambient_part(&mut self, path: &str, part: &Value) {
        let cue = part.get("cue").filter(|cue| *cue != "");
        self.one_of(&format!("{path}.cue"), cue, words(&fields::AMBIENT, "cue"));
        if cue.is_some() && part.get("name").is_none_or(|name| name == "") {
            self.refuse(path, "has a cue, so give it a name");
        }
        let last_color = self.egg.palette().iter().count() as i64 - 1;
        let mut within = |key, range: RangeInclusive<i64>| {
            let value = whole(&part[key]).unwrap_or(0);
            if !range.contains(&value) {
                let fix = format!("is {value}; make it {} to {}", range.start(), range.end());
                self.refuse(&format!("{path}.{key}"), fix);
            }
            range.contains(&value).then_some(value)
        };
        within("fill", 0..=last_color);
        let most = [
            ("w", AMBIENT_SIDE),
            ("h", AMBIENT_SIDE),
            ("frames", AMBIENT_FRAMES),
        ];
        let size = most.map(|(key, most)| Some(within(key, 1..=most.into())? as u16));
        let [Some(w), Some(h), Some(frames)] = size else {
            return;
        };
        let pictures =
            fields::keys(&fields::BACKGROUNDS).map(|key| Some((key, part["pictures"].get(key)?)));
        if pictures.iter().all(Option::is_none) {
            self.refuse(path, "has no pictures; give it one, or remove it");
        }
        for (key, at) in pictures.into_iter().flatten() {
            if !whole(at)
                .is_some_and(|at| Ambient::is_run_coded(self.egg, at as usize, [w, h, frames]))
            {
                let fix = "is not run-coded, as NestBox has needed since 0.5.0; unpack the egg and pack it again";
                self.refuse(&format!("{path}.pictures.{key}"), fix);
            }
        }
    }

    fn polygon(&mut self, path: &str, polygon: &Value) {
        if (1..3).contains(&points(polygon)) {
            self.refuse(path, "give it 3 points or more, or remove it");
        }
    }

    fn at_most(&mut self, path: &str, list: &[Value], most: usize) {
        if list.len() > most {
            self.refuse(path, format!("has {}; keep at most {most}", list.len()));
        }
    }

    fn one_of(&mut self, path: &str, value: Option<&Value>, words: &[&str]) {
        if value.is_some_and(|value| !words.iter().any(|word| value == word)) {
            self.refuse(path, format!("make it one of {}", words.join(", ")));
        }
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn points(polygon: &Value) -> usize {
    let is_point = |point: &&Value| !items(point).is_empty();
    items(polygon).iter().take_while(is_point).count()
}

fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok())
}

fn whole(value: &Value) -> Option<i64> {
    number(value).map(|number| number as i64)
}

/// The path of a value that more than `room` keys and indexes lead to.
fn too_deep(value: &Value, room: usize) -> Option<String> {
    let below = |child| match room.checked_sub(1) {
        Some(room) => too_deep(child, room),
        None => Some(String::new()),
    };
    match value {
        Value::Array(items) => (items.iter().enumerate())
            .find_map(|(index, item)| Some(format!("[{index}]{}", below(item)?))),
        Value::Object(fields) => {
            (fields.iter()).find_map(|(key, field)| Some(format!(".{key}{}", below(field)?)))
        }
        _ => None,
    }
}

/// The words that the field `key` of `table` may hold.
fn words(table: &'static [fields::Field], key: &str) -> &'static [&'static str] {
    match fields::find(table, key).map(|field| field.kind) {
        Some(fields::Kind::Word(words)) => words,
        _ => &[],
    }
}

#[cfg(test)]
mod tests {
    use negg::egg::{Draft, draft};
    use serde_json::json;

    use super::*;

    /// The paths that are refused in an egg with these `extra` fields, and `block` at offset 4000.
    fn refused(extra: Value, block: &[u8]) -> Vec<String> {
        let dot = draft::Frame::crop(2, &[0, 0, 0, 1]);
        let anim = |name, rows| {
            draft::Anim::new(name, 2, 2, rows, vec![9], vec![dot.clone(); rows.into()])
        };
        let day = draft::Picture {
            w: 1,
            h: 1,
            pixels: vec![1],
        };
        let pet = Draft {
            palette: vec![0, 0xF800],
            anims: vec![anim("Idle", 8), anim("Walk", 8), anim("Toss", 1)],
            scene: Some(draft::Scene::new(day)),
            ..Draft::default()
        };
        // Room for the fields, which are then written past any check of the encoder's.
        let room = json!({"room": " ".repeat(2000)});
        let extra_room = room.as_object().unwrap().clone();
        let mut bytes = Draft {
            extra: extra_room,
            ..pet
        }
        .encode(Layout::Runs)
        .unwrap();
        let old = Egg::parse(&bytes).unwrap().description().to_owned();
        let mut root: Value = serde_json::from_str(&old).unwrap();
        root["room"] = 0.into();
        for (key, value) in extra.as_object().unwrap() {
            match key.strip_prefix("scene.") {
                Some(key) => root["scene"][key] = value.clone(),
                None => root[key] = value.clone(),
            }
        }
        let new = format!("{:1$}", root.to_string(), old.len());
        bytes[8..][..old.len()].copy_from_slice(new.as_bytes());
        bytes.resize(4000, 0);
        bytes.extend(block);
        let found = obstacles(&Egg::parse(&bytes).unwrap());
        found.into_iter().map(|it| it.path.unwrap()).collect()
    }

    #[test]
    fn each_limit_is_met_and_then_missed() {
        let pastimes = |count, steps| vec![json!({"steps": vec!["run"; steps]}); count];
        let hours = |to| json!([{"steps": ["run"], "hours": [0, to]}]);
        let toss = |anim, x| json!({"anim": anim, "flight": "toss", "release": [x, 1.9]});
        let (line, triangle) = (json!([[0, 0], [1, 1]]), json!([[0, 0], [1, 1], [2, 0]]));
        #[rustfmt::skip]
        let limits = [
            ("a", json!([[[[[[[1]]]]]]]), json!([[[[[[[[1]]]]]]]]), "a[0][0][0][0][0][0][0][0]"),
            ("screen_palette", json!(["#000000", "#FfFfFf"]), json!(["#000000"]), "screen_palette"),
            ("screen_palette", json!([]), json!(["#000000", "#gg0000"]), "screen_palette[1]"),
            ("throw", json!({"flight": "splash"}), json!({"flight": "lob"}), "throw.flight"),
            ("throw", toss("Toss", 1), toss("Toss", 2), "throw.release"),
            ("throw", toss("Missing", 1), toss("Idle", 1), "throw.release"),
            ("free_time", json!(pastimes(16, 1)), json!(pastimes(17, 1)), "free_time"),
            ("free_time", json!(pastimes(1, 16)), json!(pastimes(1, 17)), "free_time[0].steps"),
            ("free_time", json!([]), json!(pastimes(1, 0)), "free_time[0].steps"),
            ("free_time", hours(24), hours(25), "free_time[0].hours"),
            ("scene.gauges", json!("top-left"), json!(null), "scene.gauges"),
            ("scene.water", triangle.clone(), line.clone(), "scene.water"),
            ("scene.blocked", json!([triangle, [], line]), json!([triangle, line]), "scene.blocked[1]"),
        ];
        for (key, good, bad, path) in limits {
            assert_eq!(refused(json!({key: good}), &[]), [""; 0], "{path}");
            assert_eq!(refused(json!({key: bad}), &[]), [path]);
        }
    }

    #[test]
    fn an_ambient_part_is_checked_down_to_its_codes() {
        // One box of 2×1, its offset, and a fill of two pixels with index 1.
        let block = [0, 0, 0, 0, 2, 0, 1, 0, 12, 0, 0, 0, 0x80, 1];
        let good = json!({"w": 2, "h": 1, "frames": 1, "fill": 1, "pictures": {"night": 4000}});
        let parts =
            |parts: Vec<Value>, block: &[u8]| refused(json!({"scene.ambient": parts}), block);
        assert_eq!(parts(vec![good.clone(); 12], &block), [""; 0]);
        assert_eq!(parts(vec![good.clone(); 13], &block), ["scene.ambient"]);
        for (key, value, path) in [
            ("w", json!(257), ".w"),
            ("w", json!(1), ".pictures.night"),
            ("frames", json!(65), ".frames"),
            ("fill", json!(2), ".fill"),
            ("cue", json!("once"), ""),
            ("pictures", json!({}), ""),
            ("pictures", json!({"day": 8}), ".pictures.day"),
        ] {
            let mut part = good.clone();
            part[key] = value;
            assert_eq!(
                parts(vec![part], &block),
                [format!("scene.ambient[0]{path}")]
            );
        }
        let past_the_palette = [&block[..13], &[2]].concat();
        assert_eq!(
            parts(vec![good], &past_the_palette),
            ["scene.ambient[0].pictures.night"]
        );
    }
}
