//! Which values are well formed. Each case changes one value of an egg that has all six fields.

use negg::egg::Layout;
use negg_vectors::Level;
use serde_json::{Value, json};

use super::{FIELDS, full, short};
use crate::Topic;
use crate::egg::cel::{Cel, Run, block};
use crate::pet::{Anim, Part, Pet, cel, spelled};
use crate::render::{SCREEN, blank};
use crate::script::Script;

const AMBIENT: &str = "scene.ambient";
const STRIP: &str = "scene.ambient.1.pictures.day";

/// Steps in which each of the six fields shows.
fn tour(script: Script) -> Script {
    script
        .restart(SCREEN, 1)
        .state("watching")
        .advance(9)
        .state("typing_fast")
        .trail(60)
        .frame()
}

/// States that all but `field` are in play, and that `pet` plays as it does without it.
#[track_caller]
fn ignores(pet: Pet, field: &str) -> Script {
    let others = Vec::from_iter(FIELDS.into_iter().filter(|&it| it != field).map(short));
    let without = tour(Script::of(pet.clone().without(field)));
    Script::of(pet).in_play(&others).like(without)
}

#[track_caller]
fn plays(pet: Pet) -> Script {
    Script::of(pet).in_play(&FIELDS.map(short))
}

/// The field that holds `path`, and its rule.
fn owner(path: &str) -> (&'static str, &'static str) {
    let rules = [
        "EXT-3 EXT-1",
        "EXT-19 EXT-1",
        "EXT-7 EXT-1",
        "EXT-4 EXT-1",
        "EXT-5 EXT-1",
        "EXT-13 EXT-1",
    ];
    FIELDS
        .into_iter()
        .zip(rules)
        .find(|it| path.starts_with(it.0))
        .expect("one of the six")
}

fn name(path: &str, what: &str) -> String {
    let words = short(path)
        .split('.')
        .filter(|it| it.parse::<usize>().is_err());
    format!(
        "{}-{what}",
        Vec::from_iter(words).join("-").replace('_', "-")
    )
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Extended, "fields");
    let others =
        json!({"free_time": 1, "Pace": 30, "watch": [1, 1], "blocked": [[[0, 0], [9, 0], [9, 9]]]});
    let misplaced = others
        .as_object()
        .into_iter()
        .flatten()
        .fold(blank(), |pet, (key, value)| pet.set(key, value));
    let decoy = json!({"anim": 1, "w": null, "day": [-1.5]});
    let unknown = [
        "throw.plays",
        "throw.Flight",
        "scene.ambient.0.more",
        "scene.ambient.0.pictures.dawn",
        "scene.water",
    ];
    table! { cases.add =>
        /// The facts name the fields in play, in the chapter's order.
        "all" ["EXT-2 EXT-1"]: tour(plays(full()));
        /// A field is known only by its exact name, and in its own object.
        "none" ["EXT-2 EXT-1"]:
            Script::of(misplaced.set("scene.pace", 30)).in_play(&[]).like(tour(Script::of(blank())));
        /// Members that are not named are ignored, whatever they hold.
        "unknown-members" ["EXT-1"]:
            plays(unknown.iter().fold(full(), |pet, path| pet.set(path, &decoy))).like(tour(Script::of(full())));
    }
    malformed(&mut cases);
    well_formed(&mut cases);
    members(&mut cases);
    strips(&mut cases);
    cases
}

fn malformed(cases: &mut Topic) {
    let triangle = json!([[0, 0], [9, 0], [9, 9]]);
    let nulls = FIELDS.map(|field| (field, "null", Value::Null));
    let members = [
        "throw.catch",
        "throw.flight",
        "throw.typing_fast",
        "throw.catch_height",
        "throw.release",
    ];
    let of_a_part = [
        "x",
        "durations",
        "name",
        "cue",
        "during",
        "fill",
        "pictures.night",
    ]
    .map(|it| format!("{AMBIENT}.1.{it}"));
    let members = members
        .into_iter()
        .chain(of_a_part.iter().map(String::as_str));
    for (path, what, value) in nulls
        .into_iter()
        .chain(members.map(|it| (it, "null", Value::Null)))
        .chain(rows![
            "pace", "0", json!(0);
            "pace", "0-with-a-fraction", spelled("0.0e5");
            "pace", "negative", json!(-30);
            "pace", "text", json!("30");
            "pace", "true", json!(true);
            "pace", "list", json!([30]);
            "screen_palette", "empty", json!([]);
            "screen_palette", "of-1", json!(["#f80000"]);
            "screen_palette", "of-33", json!(vec!["#f80000"; 33]);
            "screen_palette", "object", json!({"0": "#000000", "1": "#f80000", "length": 2});
            "screen_palette.2", "number", json!(0x20_E020);
            "screen_palette.2", "without-a-sign", json!("020e020");
            "screen_palette.2", "3-digits", json!("#2e2");
            "screen_palette.2", "5-digits", json!("#20e02");
            "screen_palette.2", "8-digits", json!("#20e020ff");
            "screen_palette.2", "not-hex", json!("#20e02g");
            "screen_palette.2", "plus", json!("#+0e020");
            "screen_palette.2", "0x", json!("#0xe020");
            "screen_palette.2", "line-break", json!("#20e020\n");
            "throw", "list", json!([{"anim": "T", "item": "T", "flight": "toss"}]);
            "throw.anim", "empty", json!("");
            "throw.anim", "number", json!(2);
            "throw.item", "empty", json!("");
            "throw.item", "list", json!(["T"]);
            "throw.catch", "empty", json!("");
            "throw.flight", "capitals", json!("Toss");
            "throw.flight", "inherited", json!("constructor");
            "throw.typing_fast", "number", json!(1);
            "throw.catch_height", "text", json!("0.5");
            "throw.catch_height", "true", json!(true);
            "throw.release", "of-3", json!([1, 1, 1]);
            "throw.release", "left", json!([-1, 0]);
            "throw.release", "above", json!([0, -1]);
            "throw.release", "right", json!([4, 0]);
            "throw.release", "below", json!([0, 6]);
            "scene.blocked", "empty", json!([]);
            "scene.blocked", "of-17", json!(vec![&triangle; 17]);
            "scene.blocked", "one-polygon", triangle.clone();
            "scene.blocked.1", "2-points", json!([[0, 0], [9, 9]]);
            "scene.blocked.1", "257-points", json!(vec![[1, 1]; 257]);
            "scene.blocked.1.3", "point-of-1", json!([1]);
            "scene.blocked.1.3", "point-of-3", json!([1, 1, 1]);
            "scene.blocked.1.3.0", "1025", json!(1025);
            "scene.blocked.1.3.1", "minus-1025", json!(-1025);
            "scene.blocked.1.3.1", "over-16-bits", json!(65_552);
            "scene.blocked.1.3.1", "text", json!("16");
            "scene.watch", "of-1", json!([28]);
            "scene.watch", "of-3", json!([28, 12, 0]);
            "scene.watch", "object", json!({"x": 28, "y": 12});
            "scene.watch", "nowhere", json!([-1, -1]);
            "scene.watch.0", "1025", json!(1025);
            "scene.watch.1", "minus-1025", json!(-1025);
            "scene.watch.1", "true", json!(true);
            "scene.ambient", "empty", json!([]);
            "scene.ambient.1", "list", json!([]);
            "scene.ambient.1.w", "257", json!(257);
            "scene.ambient.1.w", "fraction", json!(2.5);
            "scene.ambient.1.w", "over-32-bits", json!(4_294_967_298_u64);
            "scene.ambient.1.h", "257", json!(257);
            "scene.ambient.1.h", "true", json!(true);
            "scene.ambient.1.frames", "0", json!(0);
            "scene.ambient.1.frames", "text", json!("2");
            "scene.ambient.1.pictures", "empty", json!({});
            "scene.ambient.1.pictures", "no-key", json!({"Day": 0});
            "scene.ambient.1.pictures.night", "negative", json!(-1);
            "scene.ambient.1.x", "1025", json!(1025);
            "scene.ambient.1.y", "minus-1025", json!(-1025);
            "scene.ambient.1.durations", "empty", json!([]);
            "scene.ambient.1.durations", "too-few", json!([1]);
            "scene.ambient.1.durations", "too-many", json!([1, 1, 1]);
            "scene.ambient.1.durations", "0", json!([1, 0]);
            "scene.ambient.1.durations", "256", json!([1, 256]);
            "scene.ambient.1.durations", "fraction", json!([1, 1.5]);
            "scene.ambient.1.name", "number", json!(1);
            "scene.ambient.1.cue", "without-name", json!("loop");
            "scene.ambient.1.during", "list", json!(["party"]);
            "scene.ambient.1.fill", "count", json!(6);
            "scene.ambient.1.fill", "negative", json!(-1);
            "scene.ambient.1.fill", "over-8-bits", json!(257);
        ])
    {
        let (field, rules) = owner(path);
        let purpose =
            format!("This value of `{path}` is not well formed, so `{field}` is ignored.");
        cases.add(
            &name(path, what),
            rules,
            &purpose,
            ignores(full().set(path, value), field),
        );
    }
    let required = ["w", "h", "frames", "pictures"].map(|it| format!("{AMBIENT}.1.{it}"));
    for path in required
        .iter()
        .map(String::as_str)
        .chain(["throw.anim", "throw.item"])
    {
        let (field, rules) = owner(path);
        let purpose = format!("Without `{path}`, `{field}` is ignored.");
        cases.add(
            &name(path, "missing"),
            rules,
            &purpose,
            ignores(full().without(path), field),
        );
    }
}

fn well_formed(cases: &mut Topic) {
    for (path, what, value) in rows![
        "throw.anim", "not-in-the-egg", json!("Gone");
        "throw.release", "last-pixel", json!([3.9, 5]);
        "scene.blocked.1.3", "farthest", json!([1024.5, -1024.5]);
        "scene.watch", "farthest", json!([1024, -1024]);
        "scene.ambient.1.name", "empty", json!("");
        "scene.ambient.1.during", "empty", json!("");
        "scene.ambient.1.fill", "0", json!(0);
        "scene.ambient.1.fill", "last", json!(5);
    ] {
        let purpose = format!("`{path}` may be `{value}`.");
        cases.add(
            &name(path, what),
            owner(path).1,
            &purpose,
            plays(full().set(path, value)),
        );
    }
}

/// Values that are judged by another.
fn members(cases: &mut Topic) {
    let released = |anim, point| full().set("throw.anim", anim).set("throw.release", point);
    let part = || Part::of([9, 20], "r");
    let added = |part| ignores(full().part(part), AMBIENT);
    let flat = |size| Part::new([9, 20], size).strip("day", &[Cel::default()]);
    let twins = full().twin(Anim::new("T", 8, &[4]));
    table! { cases.add =>
        /// With an `anim` of 8 rows, `release` is not well formed.
        "throw-release-of-8-rows" ["EXT-7"]: ignores(released("Walk", [0, 0]), "throw");
        /// When the egg lacks `anim`, `release` may be any point.
        "throw-release-without-anim" ["EXT-7"]: plays(released("Gone", [-1024, 1024]));
        /// But it must still be a point.
        "throw-release-1025" ["EXT-7"]: ignores(released("Gone", [0, 1025]), "throw");
        /// A name means the first animation that has it.
        "throw-first-of-a-name" ["EXT-7"]:
            plays(twins.set("throw.release", [1, 1])).like(tour(Script::of(released("T", [1, 1]))));
        /// There may not be 13 parts.
        "ambient-of-13" ["EXT-13"]: ignores((2..13).fold(full(), |pet, _| pet.part(part())), AMBIENT);
        /// A part may not have 65 frames.
        "ambient-frames-65" ["EXT-13"]: added(part().strip("day", &vec![Cel::default(); 65]));
        /// `w` may not be 0, even if every frame is empty.
        "ambient-w-0" ["EXT-13"]: added(flat([0, 1]));
        /// Nor may `h`.
        "ambient-h-0" ["EXT-13"]: added(flat([1, 0]));
        /// `cue` is one of two words.
        "ambient-cue-capitals" ["EXT-13"]: added(part().cued("Loop", "party"));
        /// With `cue`, `name` is not empty.
        "ambient-cue-empty-name" ["EXT-13"]: added(part().cued("once", "party").with("name", ""));
    }
}

fn strips(cases: &mut Topic) {
    let good = cel([0, 0], "g.");
    let coded = |runs: &[Run]| Cel {
        codes: runs.iter().flat_map(Run::bytes).collect(),
        ..good.clone()
    };
    let runs = |cels: &[Cel]| block(cels, Layout::Runs);
    let second = |cel: Cel| runs(&[good.clone(), cel]);
    let sound = second(good.clone());
    let offset = |offset: u32| [&sound[..20], &offset.to_le_bytes(), &sound[24..]].concat();
    for (name, purpose, strip) in rows![
        /// A box must lie inside the part's frame.
        "box": second(cel([1, 0], "gg"));
        /// So must an empty box.
        "empty-box": second(Cel::new([0, 2, 0, 0], Vec::new()));
        /// The file may not end inside a strip's offsets.
        "short-tables": runs(&[Cel::default(), Cel::default()])[..23].into();
        /// An offset may not point into the tables.
        "offset-in-the-tables": offset(23);
        /// An offset may not wrap round.
        "offset-wraps": offset(u32::MAX);
        /// A fill's index is in the palette.
        "fill-index": second(coded(&[Run::Fill(2, 6)]));
        /// A literal's index is in the palette.
        "literal-index": second(coded(&[Run::Literal(vec![0, 6])]));
        /// A run may not pass the end of its box.
        "overshoot": second(coded(&[Run::Clear(3)]));
        /// The file may not end inside a strip's codes.
        "truncated": sound[..sound.len() - 1].into();
        /// Frame 0 has no copy.
        "copy-in-frame-0": runs(&[coded(&[Run::Copy(2)]), good.clone()]);
        /// A strip in the `plain` layout is not sound.
        "plain": block(&[good.clone(), good.clone()], Layout::Plain);
        /// A block in the form of NestBox 0.3.0 is not played.
        "older-form": vec![1, 0, 1, 0, 0, 0, 2, 1, 0, 2];
    ] {
        cases.add(
            &format!("strip-{name}"),
            "EXT-14 EXT-1",
            purpose,
            ignores(full().strip(STRIP, strip), AMBIENT),
        );
    }

    // 1,024 frames of 256 × 256 are 2^26 pixels: 16 uses of one strip of 64, whose frames share their codes.
    let boxes = [0, 0, 0, 0, 0, 1, 0, 1].repeat(64);
    let huge = [boxes, 768_u32.to_le_bytes().repeat(64), vec![0x3F; 1024]].concat();
    let path = |n: usize| {
        format!(
            "{AMBIENT}.{}.pictures.{}",
            n / 4,
            ["day", "morning", "evening", "night"][n % 4]
        )
    };
    let parts = (0..4).fold(full().without(AMBIENT), |pet, _| {
        pet.part(Part::new([0, 0], [256, 256]).with("frames", 64))
    });
    let most = (1..16).fold(parts.strip(&path(0), huge), |pet, n| {
        pet.sharing(&path(n), &path(0))
    });
    table! { cases.add =>
        /// A strip lies after the description.
        "strip-at-0" ["EXT-14"]: ignores(full().set(STRIP, 0), AMBIENT);
        /// A strip's end may not wrap round.
        "strip-at-the-last-offset" ["EXT-14"]: ignores(full().set(STRIP, u32::MAX - 7), AMBIENT);
        /// A strip is checked even if no look has its key.
        "strip-never-shown" ["EXT-14"]:
            ignores(full().strip("scene.ambient.1.pictures.evening", offset(23)), AMBIENT);
        /// The boxes of all strips may have 2^26 pixels, whatever the animations have.
        "strip-pixels-2-26" ["EXT-14"]: plays(most.clone());
        /// With one more, none is sound. A shared strip counts each time.
        "strip-pixels-over-2-26" ["EXT-14"]: ignores(most.part(Part::of([9, 20], "r")), AMBIENT);
    }
}
