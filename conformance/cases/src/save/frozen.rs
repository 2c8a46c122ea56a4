//! The saves that every later version must open.

use negg_vectors::EggData;
use negg_vectors::Level;

use crate::Topic;
use crate::script::Script;

/// These files and hashes never change. A new schema version adds one more.
pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Save, "frozen");
    let egg = EggData::from(include_bytes!("../../frozen/pet.egg").to_vec());
    for (name, rules, save, now, later) in rows![
        "v0", "SAVE-9", include_str!("../../frozen/v0.json"), "29c04a02", "17684e69";
        "v1", "SAVE-1 SAVE-14", include_str!("../../frozen/v1.json"), "967ecb5c", "a0e6f97d";
    ] {
        let world = Script::of(egg.clone())
            .restore((280, 240, false), save, &[])
            .hash_is(now)
            .advance(300)
            .hash_is(later);
        cases.add(
            name,
            rules,
            "A stored save of this version opens whole, for good.",
            world,
        );
    }
    cases
}
