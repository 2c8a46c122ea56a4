//! The fourth stage of loading: the save's addresses and mutations.

use negg_vectors::Level;
use serde_json::json;

use super::edit::Edit;
use super::{OTHER_EGG, SCREEN, running, sample};
use crate::Topic;
use crate::pet::corners;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Save, "references");
    let mutation = |kind, address| json!({"kind": kind, "address": address, "tick": "0"});
    for (name, pointer, value) in rows![
        "anim", "~/state/anim", json!("anim:Party");
        "anim-in-another-case", "~/state/anim", json!("anim:idle");
        "discovered-anim", "/mutations/0", mutation("discovered", "anim:Fly");
        "target", "/mutations/0", mutation("destroyed", "scene:target");
    ] {
        let save = sample()
            .with("/generation/egg", OTHER_EGG)
            .with(pointer, value);
        cases.add(
            name,
            "SAVE-13",
            "An address that the egg lacks fails the load, drift or not.",
            running().refuse_save(SCREEN, save, "save.rebuild.reference"),
        );
    }
    table! { cases.add =>
        /// The stage has the saved mutations, and the hash their ticks.
        "mutations-apply" ["SAVE-14"]:
            running()
                .restore(SCREEN, sample(), &[])
                .logged(&[(12, 2, "scene:home", &[[5, 6]])])
                .state("working")
                .has("epoch.to=5,6");
        /// Nothing of the world before stays.
        "old-mutations-go" ["SAVE-14"]:
            running()
                .terrain(&corners([0, 0, 9, 9]))
                .restore(SCREEN, sample().with("/mutations", json!([])), &[])
                .state("working")
                .has("mutations.count=0 epoch.to=20,20");
    }
    cases
}
