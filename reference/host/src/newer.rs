//! NestBox's newer fields (`spec/description.md`): what in them is refused, and what is probably a slip.

use negg::egg::draft::{Ambient, Scene};
use negg::egg::fields::{self, Field, Kind, NEWER, NEWER_SCENE, Need};
use negg::{Egg, State};
use serde_json::Value;

pub use crate::device::nestbox::newer_obstacles as refusals;

/// What a step's `do` may name besides an animation.
const ACTIONS: [&str; 12] = [
    "stand",
    "stroll",
    "run",
    "sleep",
    "type",
    "watch",
    "eat",
    "wave",
    "celebrate",
    "sulk",
    "dance",
    "throw",
];

/// Each newer field that `description` has: its path, its description and its value.
pub fn present(description: &Value) -> impl Iterator<Item = (String, &'static Field, &Value)> {
    let own = NEWER.iter().filter(|field| field.key != "scene");
    let own = own.filter_map(|it| Some((it.key.into(), it, description.get(it.key)?)));
    let of_scene = |it: &'static Field| {
        let value = description["scene"].get(it.key)?;
        Some((format!("scene.{}", it.key), it, value))
    };
    own.chain(NEWER_SCENE.iter().filter_map(of_scene))
}

/// The first place in `value`, which is at `path`, that is not as `kind` says.
pub(crate) fn mismatch(path: &str, kind: Kind, value: &Value) -> Option<String> {
    let inner = |step: String, kind, value| mismatch(&format!("{path}{step}"), kind, value);
    let fits = match (kind, value) {
        (Kind::Any, _) | (Kind::Boolean, Value::Bool(_)) | (Kind::Text, Value::String(_)) => true,
        (Kind::Name, Value::String(text)) => !text.is_empty(),
        (Kind::Color, Value::String(text)) => crate::text::parse_color(text).is_some(),
        (Kind::Word(words), Value::String(text)) => words.contains(&text.as_str()),
        (Kind::List(item, least, most), Value::Array(items))
            if (least..=most).contains(&items.len()) =>
        {
            let mut items = items.iter().enumerate();
            return items.find_map(|(index, it)| inner(format!("[{index}]"), *item, it));
        }
        (Kind::Map(item), Value::Object(object)) => {
            return (object.iter()).find_map(|(key, it)| inner(format!(".{key}"), *item, it));
        }
        (Kind::Object(known), Value::Object(object)) => {
            let mut required = known.iter().filter(|field| field.need == Need::Required);
            if let Some(missing) = required.find(|field| !object.contains_key(field.key)) {
                return Some(format!("{path} has no {:?}", missing.key));
            }
            return object
                .iter()
                .find_map(|(key, it)| match fields::find(known, key) {
                    Some(field) => inner(format!(".{key}"), field.kind, it),
                    None => Some(format!("{path} has {key:?}, which NestBox does not know")),
                });
        }
        _ => (value.as_f64().zip(kind.range())).is_some_and(|(number, [least, most])| {
            let may_have_fraction = matches!(kind, Kind::Number(..) | Kind::Coordinate);
            (least as f64..=most as f64).contains(&number)
                && (may_have_fraction || number.fract() == 0.0)
        }),
    };
    (!fits).then(|| {
        format!("{path} is not as NestBox expects it ({kind}), so it is clamped or ignored there")
    })
}

/// What NestBox would take in `egg`, but not play as it is probably meant. Each starts with its path.
pub(crate) fn slips(egg: &Egg<'_>) -> Vec<String> {
    let newer = Value::from(egg.newer_fields());
    let mismatches =
        present(&newer).filter_map(|(path, it, value)| mismatch(&path, it.kind, value));
    let mut slips: Vec<_> = mismatches.collect();
    slips.extend(newer.get("throw").and_then(|it| throw_fault(egg, it)));
    slips.extend(unknown_in_steps(egg, &newer));
    slips.extend(idle_cues(&newer["scene"]));
    slips.extend(watch_fault(egg, &newer["scene"]));
    slips.extend(ignored(egg));
    slips
}

/// A warning for each field that negg would play, but that is malformed in `egg` (`spec/extended.md`).
pub fn ignored(egg: &Egg<'_>) -> Vec<String> {
    let newer = Value::from(egg.newer_fields());
    let warning = |(path, field, value): (String, &Field, &Value)| {
        let says_none = match field.key {
            "watch" => point(value).is_some_and(|[x, _]| x < 0),
            "blocked" | "ambient" => value.as_array().is_some_and(Vec::is_empty),
            _ => false,
        };
        let is_ignored = egg.extended_fields().all(|it| it != field.key);
        (field.rule.starts_with("EXT") && is_ignored && !says_none).then(|| {
            format!("{path} is not well formed, so negg plays the pet without it; see `negg explain {}`", field.rule)
        })
    };
    present(&newer).filter_map(warning).collect()
}

/// Why NestBox would not play `throw`.
pub(crate) fn throw_fault(egg: &Egg<'_>, throw: &Value) -> Option<String> {
    let named = |key| Some(&egg.anims()[egg.anim_index(throw[key].as_str()?)?]);
    let has_one_row = |key| named(key).is_some_and(|anim| anim.rows == 1);
    let has_target = egg.scene().is_some_and(|scene| scene.target.is_some());
    let fault = if named("anim").is_none_or(|anim| anim.hit.is_none()) {
        "throw.anim must name an animation with a hit frame"
    } else if !has_one_row("item") {
        "throw.item must name an animation of 1 row"
    } else if !throw["catch"].is_null() && !has_one_row("catch") {
        "throw.catch must name an animation of 1 row"
    } else if throw["flight"] != "toss" && !has_target {
        "throw needs scene.target, unless its flight is \"toss\""
    } else {
        return None;
    };
    Some(format!("{fault}, or NestBox will not throw as meant"))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// The first `do` or `show` of each pastime that names nothing.
fn unknown_in_steps(egg: &Egg<'_>, newer: &Value) -> Vec<String> {
    let is_action = |it: &str| ACTIONS.contains(&it) || egg.anim_index(it).is_some();
    let parts = || items(&newer["scene"]["ambient"]).filter(|part| part["cue"].is_string());
    let fault = |step: &Value| {
        let action = step.as_str().or(step["do"].as_str());
        match (action.filter(|it| !is_action(it)), step["show"].as_str()) {
            (Some(it), _) => Some(format!("does {it:?}, which is no animation or action")),
            (_, Some(it)) if !parts().any(|part| part["name"] == it) => {
                Some(format!("shows {it:?}, which is no ambient part with a cue"))
            }
            _ => None,
        }
    };
    let pastime = |(index, pastime): (usize, &Value)| {
        let fault = items(&pastime["steps"]).find_map(fault)?;
        Some(format!("free_time[{index}] {fault}"))
    };
    items(&newer["free_time"])
        .enumerate()
        .filter_map(pastime)
        .collect()
}

/// Each `during` that never calls its part.
fn idle_cues(scene: &Value) -> Vec<String> {
    let fault = |(index, part): (usize, &Value)| {
        let during = part["during"].as_str()?;
        let fault = match State::ALL.iter().find(|state| state.name() == during) {
            _ if part["cue"].is_null() => "does nothing without a \"cue\"".into(),
            _ if State::ALL.iter().any(|state| state.look() == during) => return None,
            Some(state) => format!("names a state; write its look, {:?}", state.look()),
            None => format!("is {during:?}, which is no look"),
        };
        Some(format!("scene.ambient[{index}].during {fault}"))
    };
    items(&scene["ambient"])
        .enumerate()
        .filter_map(fault)
        .collect()
}

fn watch_fault(egg: &Egg<'_>, scene: &Value) -> Option<String> {
    let [x, y] = point(&scene["watch"])
        .filter(|[x, _]| *x >= 0)?
        .map(f64::from);
    let holds_it = |corners: &[[i16; 2]]| {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        let crossings = sides.filter(|(a, b)| {
            let ([ax, ay], [bx, by]) = (a.map(f64::from), b.map(f64::from));
            (ay > y) != (by > y) && x < ax + (y - ay) * (bx - ax) / (by - ay)
        });
        crossings.count() % 2 == 1
    };
    let floor = &egg.scene()?.floor;
    let is_blocked = items(&scene["blocked"]).any(|it| holds_it(&polygon(it)));
    (is_blocked || floor.len() >= 3 && !holds_it(floor))
        .then(|| "scene.watch is off the floor or blocked, so NestBox will not use it".into())
}

/// A point as NestBox reads it: truncated and clamped.
pub(crate) fn point(value: &Value) -> Option<[i16; 2]> {
    Some([value[0].as_f64()?, value[1].as_f64()?].map(coordinate))
}

pub(crate) fn polygon(value: &Value) -> Vec<[i16; 2]> {
    items(value).map_while(point).collect()
}

pub(crate) fn coordinate(number: f64) -> i16 {
    let most = negg::egg::limits::POSITION;
    (number as i16).clamp(-most, most)
}

/// The top left corner of `part`.
pub fn corner(part: &Ambient) -> [i16; 2] {
    ["x", "y"].map(|key| (part.fields.get(key).and_then(Value::as_f64)).map_or(0, coordinate))
}

/// One line on `part`: its size, place and timing, and what calls it.
pub fn summary(part: &Ambient) -> String {
    let (frames, ticks) = (part.frames(), part.durations().map(u32::from).sum::<u32>());
    let others = ["name", "cue", "during", "fill"].into_iter();
    let others = others.filter_map(|key| Some(format!(", {key} {}", part.fields.get(key)?)));
    let (corner, others) = (corner(part), others.collect::<String>());
    format!(
        "{}x{} at {corner:?}, {frames} frames, {ticks} ticks{others}",
        part.w, part.h
    )
}

/// The strips of `scene` that NestBox never plays, since no background counts as theirs.
pub(crate) fn hidden_strips(scene: &Scene) -> Vec<String> {
    let keys = fields::keys(&fields::BACKGROUNDS);
    let backgrounds = scene.backgrounds();
    let stored = |index: usize| (backgrounds[index], scene.group_of(keys[index]));
    let mut hidden = Vec::new();
    for (number, part) in scene.ambient.iter().enumerate() {
        for index in (0..keys.len()).filter(|&index| !part.strips[index].is_empty()) {
            let key = keys[index];
            let why = match (0..index).find(|&earlier| stored(earlier) == stored(index)) {
                _ if backgrounds[index].is_none() => format!("the scene has no {key} picture"),
                Some(first) => format!(
                    "the {key} picture equals the {} one and is stored as it; to keep it apart, set \"apart\": [[\"{key}\"]] in the scene",
                    keys[first]
                ),
                None => continue,
            };
            hidden.push(format!(
                "scene.ambient[{number}].{key} never plays, since {why}"
            ));
        }
    }
    hidden
}
