//! The levels `egg` and `egg-runs`.
//!
//! Nothing here calls the reference's decoder or encoder. [`pet::Pet`] lays out the bytes, and the
//! facts that a case expects are the ones that went into them.

mod anims;
pub mod cel;
mod codes;
mod copies;
mod facts;
mod field_cases;
mod fields;
mod file;
mod frames;
mod json;
mod layout;
mod loads;
mod lookalikes;
mod offsets;
mod pet;
mod pixel_sums;
mod scene;
mod shapes;
mod sizes;
mod tables;

use std::collections::BTreeSet;

use negg::egg::Layout;
use negg_vectors::Level;

use crate::Topic;

/// Every topic of both levels. Basics run first, so that a port's first failure names its mistake.
pub fn topics() -> Vec<Topic> {
    let (plain, runs) = (Layout::Plain, Layout::Runs);
    let mut plain_topics = shared_topics(plain);
    plain_topics.insert(1, frames::topic(plain));
    plain_topics.extend([
        layout::topic(plain),
        sizes::topic(),
        pixel_sums::topic(plain),
        lookalikes::topic(plain),
    ]);
    let runs_topics = [
        codes::topic(),
        copies::topic(),
        tables::topic(),
        frames::topic(runs),
        layout::topic(runs),
        sample(&shared_topics(runs)),
        pixel_sums::topic(runs),
        lookalikes::topic(runs),
    ];
    let mut topics = Topic::in_order(plain_topics);
    topics.extend(Topic::in_order(runs_topics));
    topics
}

/// The topics whose rules are the same in both layouts.
fn shared_topics(layout: Layout) -> Vec<Topic> {
    let topics = [
        file::topic,
        fields::topic,
        offsets::topic,
        scene::topic,
        anims::topic,
        json::topic,
        shapes::topic,
    ];
    topics.map(|topic| topic(layout)).into()
}

/// For a port that reads only `runs`: one case for each leading rule and outcome of the shared topics.
fn sample(shared: &[Topic]) -> Topic {
    let mut cases = Topic::new(Level::EggRuns, "description");
    let mut seen = BTreeSet::new();
    for case in shared.iter().flat_map(Topic::cases) {
        if seen.insert((&case.rules[0], &case.steps[0].code)) {
            let name = case.name.split('/').skip(1).collect::<Vec<_>>().join("-");
            cases.case(
                &name,
                &case.rules.join(" "),
                &case.purpose,
                &case.egg,
                case.steps.clone(),
            );
        }
    }
    cases
}
