//! The rules that decide a field of a reply or of the canonical bytes.

use negg::State;
use negg::states::Place;
use negg::world::Activity::{Pause, Play, Wait, Walk};
use negg_vectors::Level;
use negg_vectors::judge::Difference;
use serde::Serialize;

use super::snapshot::{Snapshot, nth};

/// The wrong field from which the others may follow, and the rules that give it.
#[derive(Clone, Debug, Serialize)]
pub struct Cause {
    /// Its name in the reply, or in WORLD-37.
    pub field: String,
    /// The rules' ids.
    pub rules: Vec<&'static str>,
}

/// Fields of replies, each after those that it follows from.
const REPLY_FIELDS: [(&str, &str); 10] = [
    ("pet_scale", "STAGE-2"),
    ("scene_scale", "STAGE-2"),
    ("origin", "STAGE-3 STAGE-4 STAGE-5 STAGE-6 STAGE-8"),
    ("body", "STAGE-14"),
    ("desk", "STAGE-7 STAGE-9 STAGE-11 STAGE-12"),
    ("target", "STAGE-7 STAGE-22"),
    (
        "area_crc32",
        "STAGE-1 STAGE-8 STAGE-10 STAGE-13 STAGE-15 STAGE-16 STAGE-17 STAGE-19 STAGE-20",
    ),
    ("home", "STAGE-9 STAGE-18"),
    ("watch", "STAGE-21 PATH-1 PATH-2"),
    ("drift", "SAVE-15"),
];

/// Rules that the level `extended` changes, and the rules that do so.
const EXTENSIONS: [(&str, &str); 12] = [
    ("STAGE-17", "EXT-4"),
    ("STAGE-18", "EXT-4"),
    ("STAGE-21", "EXT-5"),
    ("PATH-5", "EXT-5 EXT-6"),
    ("WORLD-21", "EXT-8"),
    ("WORLD-25", "EXT-3"),
    ("HOOP-1", "EXT-8 EXT-9 EXT-10 EXT-11"),
    ("HOOP-2", "EXT-9"),
    ("HOOP-3", "EXT-9"),
    ("HOOP-4", "EXT-7 EXT-9 EXT-10 EXT-11"),
    ("HOOP-7", "EXT-9 EXT-10 EXT-11"),
    ("SAVE-15", "EXT-22"),
];

impl Cause {
    /// The cause in a case of `level`: at `extended`, that chapter's rules come first.
    pub(crate) fn at_level(mut self, level: Level) -> Self {
        let applies = |it: &&(_, _)| level == Level::Extended && self.rules.contains(&it.0);
        let changes = EXTENSIONS.iter().filter(applies);
        let mut first = Vec::new();
        for rule in changes.flat_map(|it| it.1.split(' ')) {
            if !first.contains(&rule) {
                first.push(rule);
            }
        }
        self.rules.splice(..0, first);
        self
    }

    /// The cause of the `wrong` values of a reply, if it has a field that few rules decide.
    pub(crate) fn of_reply(wrong: &[Difference]) -> Option<Self> {
        let is_wrong = |field| {
            wrong
                .iter()
                .any(|it| it.path.split('[').next() == Some(field))
        };
        let (field, rules) = REPLY_FIELDS
            .into_iter()
            .find(|(field, _)| is_wrong(*field))?;
        Some(Self {
            field: field.into(),
            rules: rules.split(' ').collect(),
        })
    }
}

/// The cause of the `wrong` canonical fields, which a request with this `op` has brought about.
pub(super) fn cause(wrong: &[Difference], op: &str, worlds: &[Snapshot; 2]) -> Option<Cause> {
    // The fields follow from those before them, but for this: all of an epoch follows from its start.
    let first = wrong.first()?;
    let start = wrong.iter().find(|it| it.path == "epoch.start");
    let field = &start
        .filter(|_| first.path == "epoch.activity")
        .unwrap_or(first)
        .path;
    Some(Cause {
        field: field.clone(),
        rules: rules(field, op, worlds).split(' ').collect(),
    })
}

fn rules(field: &str, op: &str, worlds: &[Snapshot; 2]) -> &'static str {
    let [expected, got] = worlds;
    let roams = nth(State::ALL, expected.state()).is_some_and(|it| it.place() == Place::Roam);
    // When one side has begun a new epoch, the question is how long the other's lasts.
    let is_port_late = got.number("epoch.start") < expected.number("epoch.start");
    let deciding = if is_port_late { got } else { expected };
    let name = field.trim_end_matches(".x").trim_end_matches(".y");
    let name = if name.starts_with("timer") {
        "timer"
    } else {
        name
    };
    match (name, op, deciding.activity()) {
        ("mutations.count" | "mutations.crc32", "restore", _) => "MUT-9 SAVE-14",
        ("seed" | "tick" | "clock" | "base" | "reaction" | "timer", "restore", _) => "SAVE-14",
        (_, "restore", _) if name.starts_with("epoch.") => "SAVE-16 SAVE-17",
        ("epoch.from" | "epoch.to", "new", _) => "WORLD-1 STAGE-18",
        (_, "new", _) if !name.starts_with("pose.") => "WORLD-1 WORLD-37",
        ("tick", ..) => "WORLD-12 WORLD-13",
        ("clock", ..) => "WORLD-11",
        ("base", ..) => "WORLD-6 WORLD-9",
        ("reaction", "apply", _) => "WORLD-8 WORLD-6 WORLD-7 WORLD-9",
        ("reaction", ..) => "WORLD-26 WORLD-15 WORLD-12",
        ("timer", "apply", _) => "WORLD-7 WORLD-6 WORLD-9",
        ("timer", ..) => "WORLD-14 WORLD-12",
        ("epoch.start", "apply", _) => "WORLD-10 MUT-7 MUT-8",
        ("epoch.start", _, Some(Wait | Pause)) => "WORLD-24 WORLD-4 WORLD-22 WORLD-12",
        ("epoch.start", _, Some(Walk)) => "WORLD-25 WORLD-23 WORLD-22 WORLD-12",
        ("epoch.start", ..) => "WORLD-26 WORLD-14 WORLD-22 WORLD-12",
        ("epoch.activity", ..) if roams => "WORLD-18 WORLD-19 WORLD-20 WORLD-4 PATH-2",
        ("epoch.activity", ..) => "WORLD-18 WORLD-19",
        ("epoch.from", "apply", _) => "WORLD-10 MUT-8 WORLD-17",
        ("epoch.from" | "epoch.faced", ..) => "WORLD-10 WORLD-14 WORLD-15 WORLD-17",
        ("epoch.to", ..) if roams => "WORLD-20 WORLD-4 PATH-2",
        ("epoch.to", ..) => "WORLD-18 PATH-4 PATH-5",
        ("epoch.facing", _, Some(Play)) => "WORLD-21 WORLD-16",
        ("epoch.facing", _, Some(Walk)) => "WORLD-16 WORLD-17",
        ("epoch.facing", ..) => "WORLD-17",
        ("mutations.count" | "mutations.crc32", ..) => "MUT-9 MUT-1",
        ("pose.feet", ..) => "WORLD-29 WORLD-25 WORLD-23 PATH-1",
        ("pose.facing", _, Some(Wait | Pause)) => "WORLD-31 WORLD-28 WORLD-23",
        ("pose.facing", ..) => "WORLD-28 WORLD-23",
        ("pose.anim", _, Some(Play)) => "WORLD-32 STATE-2 WORLD-23 HOOP-1 HOOP-2",
        ("pose.anim", _, Some(Walk)) => "WORLD-29 WORLD-23",
        ("pose.anim", ..) => "WORLD-30 WORLD-31 WORLD-23",
        ("pose.frame", _, Some(Play)) => "WORLD-32 WORLD-33 WORLD-27 WORLD-28 HOOP-2",
        ("pose.frame", _, Some(Walk)) => "WORLD-29 WORLD-27 WORLD-28",
        ("pose.frame", ..) => "WORLD-30 WORLD-31 WORLD-27 WORLD-28",
        ("pose.shift", ..) => "WORLD-34 WORLD-35",
        ("pose.lit", ..) => "WORLD-36",
        ("pose.bubble", ..) => "WORLD-36 WORLD-37",
        ("pose.swish", ..) => "HOOP-7",
        ("pose.ball.frame", ..) => "HOOP-3",
        ("pose.ball", ..) if field == name => "HOOP-1 HOOP-3",
        ("pose.ball", ..) => "HOOP-4 HOOP-5 HOOP-6",
        _ => "WORLD-37",
    }
}

#[cfg(test)]
mod tests {
    use negg::world::FIELDS;

    use super::*;

    #[test]
    fn a_wrong_body_explains_a_wrong_home() {
        let wrong = ["home[1]", "body[0]", "spans"].map(|path| Difference {
            path: path.into(),
            expected: 1.into(),
            got: 2.into(),
        });
        assert_eq!(Cause::of_reply(&wrong).unwrap().rules, ["STAGE-14"]);
        let mut ids = REPLY_FIELDS.iter().flat_map(|(_, ids)| ids.split(' '));
        assert!(ids.all(|id| negg_spec::rule(id).is_some()));
    }

    #[test]
    fn the_level_extended_names_its_own_rules_first() {
        let cause = Cause {
            field: "watch".into(),
            rules: vec!["STAGE-21", "PATH-5"],
        };
        assert_eq!(cause.clone().at_level(Level::Stage).rules, cause.rules);
        assert_eq!(
            cause.at_level(Level::Extended).rules,
            ["EXT-5", "EXT-6", "STAGE-21", "PATH-5"]
        );
        let mut ids = EXTENSIONS
            .iter()
            .flat_map(|(id, ids)| ids.split(' ').chain([*id]));
        assert!(ids.all(|id| negg_spec::rule(id).is_some()));
    }

    #[test]
    fn every_field_but_the_seed_has_rules_of_its_own_and_they_exist() {
        let ids: Vec<_> = negg_spec::rules().map(|rule| rule.id).collect();
        for byte in 0..4 {
            let worlds = [0, 1].map(|_| Snapshot::new(&[byte; 104]));
            for op in ["new", "restore", "apply", "advance"] {
                for field in FIELDS.iter().filter(|field| field.name != "seed") {
                    let rules = rules(field.name, op, &worlds);
                    assert!(rules.split(' ').all(|id| ids.contains(&id)), "{rules}");
                    assert_ne!(rules, "WORLD-37", "{}", field.name);
                }
            }
        }
    }
}
