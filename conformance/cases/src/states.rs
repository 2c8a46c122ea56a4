//! The `states` level. What is expected is read from the table in `spec/states.md`.

use negg::egg::draft::{Anim, Frame, Picture, Scene};
use negg::egg::{Draft, Layout};
use negg_vectors::{Level, Step};
use serde_json::{Map, Value, json};

use crate::{Topic, step};

/// One row of the table.
struct Row {
    state: &'static str,
    /// What the reply holds for the state when each entry of its list is chosen.
    entries: Vec<Value>,
}

fn table() -> Vec<Row> {
    let text = negg_spec::rule("STATE-1")
        .expect("the table is a rule")
        .text;
    text.lines().filter_map(row).collect()
}

fn row(line: &'static str) -> Option<Row> {
    let cells: Vec<_> = line
        .split('|')
        .map(|cell| cell.trim_matches([' ', '`']))
        .collect();
    let [_, number, state, kind, place, bubble, list, _] = cells[..] else {
        return None;
    };
    number.parse::<u8>().ok()?;
    let entry = |text: &str| {
        let mut words = text
            .split([' ', '(', ',', ')'])
            .filter(|word| !word.is_empty());
        let mut entry = json!({
            "anim": words.next(), "kind": kind, "place": place, "bubble": (!bubble.is_empty()).then_some(bubble),
            "facing": "front", "speed": 100, "desk": false, "strike": false, "shake": false,
        });
        for mark in words {
            match mark {
                "screen" | "right" => entry["facing"] = mark.into(),
                "desk" | "strike" | "shake" => entry[mark] = true.into(),
                speed => {
                    entry["speed"] = speed
                        .trim_end_matches('%')
                        .parse::<u8>()
                        .expect("a speed")
                        .into()
                }
            }
        }
        entry
    };
    Some(Row {
        state,
        entries: list.split('→').map(entry).collect(),
    })
}

fn name_of(entry: &Value) -> &str {
    entry["anim"].as_str().expect("a name")
}

fn is_essential(name: &str) -> bool {
    matches!(name, "Idle" | "Walk")
}

impl Row {
    /// The entries up to the first that every egg has.
    fn reachable(&self) -> &[Value] {
        let last = self
            .entries
            .iter()
            .position(|entry| is_essential(name_of(entry)));
        &self.entries[..=last.expect("every list holds Idle")]
    }
}

/// An animation of one pixel.
pub(crate) fn dot(name: &str, rows: u8) -> Anim {
    Anim::new(
        name,
        1,
        1,
        rows,
        vec![6],
        vec![Frame::crop(1, &[1]); rows.into()],
    )
}

/// A pet with `Idle`, `Walk` and `others`.
pub(crate) fn pet(others: impl IntoIterator<Item = Anim>) -> Draft {
    let anims = [dot("Idle", 8), dot("Walk", 8)]
        .into_iter()
        .chain(others)
        .collect();
    Draft {
        palette: vec![0, 0xF800],
        anims,
        ..Draft::default()
    }
}

pub(crate) fn bytes(pet: &Draft) -> Vec<u8> {
    pet.encode(Layout::Plain).expect("a valid pet")
}

fn with_names<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<u8> {
    bytes(&pet(names
        .into_iter()
        .filter(|name| !is_essential(name))
        .map(|name| dot(name, 1))))
}

fn plays(states: Value) -> [Step; 1] {
    [step::states().expect(json!({"states": states}))]
}

/// The topics of the level.
pub fn topics() -> Vec<Topic> {
    let table = table();
    vec![whole_table(&table), fallbacks(&table), names(), hoop()]
}

fn whole_table(table: &[Row]) -> Topic {
    let each = |pick: fn(&Row) -> &Value| -> Value {
        table
            .iter()
            .map(|row| (row.state.into(), pick(row).clone()))
            .collect::<Map<_, _>>()
            .into()
    };
    let mut topic = Topic::new(Level::States, "all");
    topic.case(
        "idle-and-walk-only",
        "STATE-4 STATE-1 STATE-5 PROTO-4",
        "With only Idle and Walk, all 26 states still have a choice, and keep their bubbles.",
        with_names([]),
        plays(each(|row| row.reachable().last().expect("an entry"))),
    );
    let mut names: Vec<_> = table
        .iter()
        .flat_map(|row| &row.entries)
        .map(name_of)
        .collect();
    names.sort_unstable();
    names.dedup();
    topic.case(
        "every-animation",
        "STATE-3 STATE-1 STATE-5 PROTO-4",
        "With every animation of the table, each of the 26 states plays the one of its own name.",
        with_names(names),
        plays(each(|row| &row.entries[0])),
    );
    topic
}

/// For each entry, an egg that has it and all after it. They are stored in reverse, so that the first found is wrong.
fn fallbacks(table: &[Row]) -> Topic {
    let mut topic = Topic::new(Level::States, "fallback");
    for row in table {
        let (state, entries) = (row.state, row.reachable());
        for (index, entry) in entries.iter().enumerate() {
            let anim = name_of(entry);
            let (rules, purpose) = match index
                .checked_sub(1)
                .map(|before| name_of(&entries[before]))
            {
                None => (
                    "STATE-3 STATE-1 STATE-5",
                    format!("{state} plays its own name, {anim}, ahead of the rest of its list."),
                ),
                Some(_) if is_essential(anim) => (
                    "STATE-4 STATE-1 STATE-5",
                    format!("With nothing before it in the list, {state} plays {anim}."),
                ),
                Some(before) => (
                    "STATE-2 STATE-1 STATE-5",
                    format!("Without {before} or anything before it, {state} plays {anim}."),
                ),
            };
            let name = format!("{}-{}", state.replace('_', "-"), anim.to_lowercase());
            let egg = with_names(entries[index..].iter().rev().map(name_of));
            topic.case(&name, rules, &purpose, egg, plays(json!({state: entry})));
        }
    }
    topic
}

fn names() -> Topic {
    let mut topic = Topic::new(Level::States, "names");
    for (name, near_miss, state, what) in [
        ("lower-case", "party", "party", "in lower case"),
        ("upper-case", "DANCE", "party", "in upper case"),
        ("prefix", "Twir", "party", "cut short"),
        ("longer", "Hopping", "party", "with more letters"),
        ("trailing-space", "Party ", "party", "with a space after it"),
        (
            "underscore-kept",
            "Needs_You",
            "needs_you",
            "with its underscore kept",
        ),
        (
            "second-word-lower",
            "Wakingup",
            "waking_up",
            "with one capital only",
        ),
        (
            "state-name",
            "typing_fast",
            "typing_fast",
            "spelt like the state",
        ),
    ] {
        let purpose =
            format!("{near_miss:?} is a name of the list {what}, so {state} does not play it.");
        topic.case(
            name,
            "STATE-2 STATE-3",
            &purpose,
            with_names([near_miss]),
            plays(json!({state: {"anim": "Idle"}})),
        );
    }
    topic.case(
        "own-name-of-another-state",
        "STATE-3 STATE-2",
        "An animation named after one state is not played for its neighbours.",
        with_names(["Dancing"]),
        plays(json!({"dancing": {"anim": "Dancing"}, "party": {"anim": "Idle"}, "celebrate": {"anim": "Idle"}})),
    );
    topic.case(
        "rows-do-not-matter",
        "STATE-2",
        "An earlier entry of one row wins over a later one of eight, and the other way round.",
        bytes(&pet([
            dot("Twirl", 8),
            dot("Dance", 1),
            dot("Charge", 1),
            dot("Eat", 8),
        ])),
        plays(json!({"party": {"anim": "Dance"}, "eating": {"anim": "Eat"}})),
    );
    topic.case(
        "marks-belong-to-the-entry",
        "STATE-5",
        "One animation is played at each list's own speed and with its own marks.",
        with_names(["Hurt"]),
        plays(json!({
            "error": {"anim": "Hurt", "speed": 100, "shake": true},
            "down": {"anim": "Hurt", "speed": 35, "shake": false},
            "oops": {"anim": "Hurt", "speed": 60, "shake": false},
        })),
    );
    topic.case(
        "markers-make-no-strike",
        "STATE-5",
        "An entry that is not marked strike stays so when its animation has markers.",
        bytes(&pet([Anim {
            rush: Some(0),
            back: Some(0),
            dash: true,
            ..dot("Fighting", 8)
        }])),
        plays(json!({"fighting": {"anim": "Fighting", "strike": false, "facing": "front"}})),
    );
    let mut crowd = pet((0..298)
        .map(|number| dot(&format!("Extra{number}"), 1))
        .chain([dot("Sleep", 1)]));
    crowd.anims.rotate_left(2);
    topic.case(
        "past-the-256th-animation",
        "STATE-2",
        "Sleep, Idle and Walk are found behind 298 other animations.",
        bytes(&crowd),
        plays(json!({"asleep": {"anim": "Sleep"}, "idle": {"anim": "Idle"}, "wander": {"anim": "Walk"}})),
    );
    topic
}

fn hoop() -> Topic {
    fn shoot(rows: u8, hit: Option<u8>) -> Anim {
        Anim {
            hit,
            ..dot("Shoot", rows)
        }
    }
    fn scene(pet: &mut Draft) -> &mut Scene {
        pet.scene.as_mut().expect("the player has a scene")
    }
    const SHOOT: usize = 2;
    const BALL: usize = 3;

    let mut topic = Topic::new(Level::States, "hoop");
    let mut case = |name, purpose, anim: &str, change: fn(&mut Draft)| {
        let mut player = pet([shoot(8, Some(0)), dot("Ball", 1), dot("WorkFast", 1)]);
        player.scene = Some(Scene {
            target: Some([0, 0]),
            ..Scene::new(Picture {
                w: 1,
                h: 1,
                pixels: vec![1],
            })
        });
        change(&mut player);
        let facing = if anim == "Shoot" { "target" } else { "front" };
        let entry = json!({"anim": anim, "facing": facing, "speed": 100, "desk": true, "strike": false, "shake": false, "place": "home"});
        topic.case(
            name,
            "STATE-6",
            purpose,
            bytes(&player),
            plays(json!({"typing_fast": entry, "working": {"anim": "Idle"}})),
        );
    };
    case(
        "shot",
        "The hoop shot replaces WorkFast, with hit on frame 0, the target on (0, 0) and no Catch.",
        "Shoot",
        |_| {},
    );
    case(
        "with-catch",
        "Catch changes nothing in the choice.",
        "Shoot",
        |pet| pet.anims.push(dot("Catch", 1)),
    );
    case(
        "catch-of-8-rows",
        "A Catch of eight rows does not spoil the hoop shot.",
        "Shoot",
        |pet| pet.anims.push(dot("Catch", 8)),
    );
    case(
        "without-work-fast",
        "The hoop shot needs no WorkFast.",
        "Shoot",
        |pet| drop(pet.anims.pop()),
    );
    case(
        "target-minus-one",
        "A target on (-1, -1) is a target.",
        "Shoot",
        |pet| scene(pet).target = Some([-1, -1]),
    );
    case(
        "own-name-wins",
        "TypingFast comes before the hoop shot.",
        "TypingFast",
        |pet| pet.anims.push(dot("TypingFast", 1)),
    );
    case(
        "no-scene",
        "Without a scene there is no hoop shot.",
        "WorkFast",
        |pet| pet.scene = None,
    );
    case(
        "no-target",
        "Without a target there is no hoop shot.",
        "WorkFast",
        |pet| scene(pet).target = None,
    );
    case(
        "no-shoot",
        "Without Shoot there is no hoop shot.",
        "WorkFast",
        |pet| drop(pet.anims.remove(SHOOT)),
    );
    case("no-hit", "Shoot needs its hit marker.", "WorkFast", |pet| {
        pet.anims[SHOOT] = shoot(8, None)
    });
    case(
        "shoot-of-1-row",
        "Shoot needs eight rows.",
        "WorkFast",
        |pet| pet.anims[SHOOT] = shoot(1, Some(0)),
    );
    case(
        "second-shoot",
        "Only the first animation named Shoot counts, even if a later one would do.",
        "WorkFast",
        |pet| pet.anims.insert(SHOOT, shoot(8, None)),
    );
    case(
        "no-ball",
        "Without Ball there is no hoop shot.",
        "WorkFast",
        |pet| drop(pet.anims.remove(BALL)),
    );
    case("ball-of-8-rows", "Ball needs one row.", "WorkFast", |pet| {
        pet.anims[BALL] = dot("Ball", 8)
    });
    topic
}
