//! The levels `egg` and `egg-runs`.
//!
//! Nothing here calls the reference's decoder or encoder. [`pet::Pet`] lays out the bytes, and the
//! facts that a case expects are the ones that went into them.

mod anims;
mod cel;
mod codes;
mod container;
mod facts;
mod fields;
mod frames;
mod json;
mod layout;
mod limits;
mod offsets;
mod pet;
mod run_tables;
mod scene;

use std::collections::BTreeSet;

use negg::egg::Layout;
use negg_vectors::{EggData, Level};
use serde_json::json;

use crate::{Topic, step};
use pet::Pet;

/// Every topic of both levels. Basics run first, so that a port's first failure names its mistake.
pub fn topics() -> Vec<Topic> {
    let (plain, runs) = (Layout::Plain, Layout::Runs);
    let mut plain_topics = shared_topics(plain);
    plain_topics.insert(1, frames::topic(plain));
    plain_topics.extend([
        layout::topic(plain),
        limits::size_topic(),
        limits::pixel_topic(plain),
    ]);
    let runs_topics = [
        codes::topic(),
        codes::copy_topic(),
        run_tables::topic(),
        frames::topic(runs),
        layout::topic(runs),
        sample(&shared_topics(runs)),
        limits::pixel_topic(runs),
    ];
    let mut topics = Topic::in_order(plain_topics);
    topics.extend(Topic::in_order(runs_topics));
    topics
}

/// The topics whose rules are the same in both layouts.
fn shared_topics(layout: Layout) -> Vec<Topic> {
    let topics = [
        container::topic,
        fields::topic,
        offsets::topic,
        scene::topic,
        anims::topic,
        json::topic,
        limits::shape_topic,
    ];
    topics.map(|topic| topic(layout)).into()
}

/// For a port that reads only `runs`: one case for each leading rule and outcome of the shared topics.
fn sample(shared: &[Topic]) -> Topic {
    let mut topic = Topic::new(Level::EggRuns, "description");
    let mut seen = BTreeSet::new();
    for case in shared.iter().flat_map(Topic::cases) {
        if seen.insert((&case.rules[0], &case.steps[0].code)) {
            let name = case.name.split('/').skip(1).collect::<Vec<_>>().join("-");
            topic.case(
                &name,
                &case.rules.join(" "),
                &case.purpose,
                &case.egg,
                case.steps.clone(),
            );
        }
    }
    topic
}

/// A topic whose cases load one egg each.
struct Loads(Topic);

impl Loads {
    fn new(layout: Layout, name: &str) -> Self {
        let level = if layout == Layout::Runs {
            Level::EggRuns
        } else {
            Level::Egg
        };
        Self(Topic::new(level, name))
    }

    /// Expects the facts at the JSON Pointer `focus`; `""` is all of them.
    fn accept(&mut self, name: &str, rules: &str, purpose: &str, pet: &Pet, focus: &str) {
        let expected = facts::only(&facts::of(pet), focus);
        self.0.case(
            name,
            rules,
            purpose,
            pet.data(),
            [step::load().expect(expected)],
        );
    }

    /// For an egg whose facts would be long, or slow to work out.
    fn accept_briefly(&mut self, name: &str, rules: &str, purpose: &str, pet: &Pet) {
        let mut load = step::load();
        load.send.insert("brief".into(), json!(true));
        self.0.case(name, rules, purpose, pet.data(), [load]);
    }

    fn refuse(&mut self, name: &str, rules: &str, purpose: &str, pet: &Pet, code: &str) {
        self.refuse_bytes(name, rules, purpose, pet.data(), code);
    }

    fn refuse_bytes(
        &mut self,
        name: &str,
        rules: &str,
        purpose: &str,
        bytes: impl Into<EggData>,
        code: &str,
    ) {
        self.0.case(
            name,
            rules,
            purpose,
            bytes,
            [step::load().refused(&format!("egg.{code}"))],
        );
    }
}
