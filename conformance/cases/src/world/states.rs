//! Every state, asked for once.

use negg::states::State;
use negg_vectors::Level;

use super::{lab, world};
use crate::Topic;
use crate::pet::{Anim, Pet};

/// STATE-1: each state's place and bubble, in the order of their numbers.
const STATES: [(&str, &str); 26] = [
    ("roam", "none"),
    ("roam", "none"),
    ("home", "none"),
    ("home", "none"),
    ("here", "heart"),
    ("here", "alert"),
    ("here", "cross"),
    ("here", "none"),
    ("here", "none"),
    ("home", "zzz"),
    ("watch", "dots"),
    ("home", "dots"),
    ("here", "none"),
    ("here", "note"),
    ("here", "none"),
    ("home", "none"),
    ("home", "none"),
    ("here", "none"),
    ("here", "heart"),
    ("here", "none"),
    ("here", "shock"),
    ("here", "heart"),
    ("here", "angry"),
    ("here", "question"),
    ("here", "none"),
    ("here", "none"),
];

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "states");
    let own = |name: &str| {
        name.split('_')
            .map(|word| word[..1].to_uppercase() + &word[1..])
            .collect::<String>()
    };
    let anims = State::NAMES
        .iter()
        .filter(|&&name| name != "idle")
        .map(|name| Anim::new(&own(name), 1, &[7, 5, 9]));
    let egg = anims.fold(lab(), Pet::anim).named("own-animations");
    for ((number, name), (place, bubble)) in State::NAMES.iter().enumerate().zip(STATES) {
        if place == "watch" {
            continue;
        }
        let script = world(&egg).state("fighting").advance(3).state(name);
        let field = if [4, 6, 7, 8].contains(&number) || number >= 18 {
            "reaction"
        } else {
            "base"
        };
        let shows = if place == "roam" {
            "epoch.activity=wait pose.anim=Idle".into()
        } else {
            format!("epoch.activity=play pose.anim={}", own(name))
        };
        let script = script
            .has(&format!(
                "state={name} {field}={number} pose.bubble={bubble} {shows}"
            ))
            .trail(if place == "roam" { 60 } else { 100 });
        let purpose = format!("`{name}` at home, in an egg with an animation for every state.");
        cases.add(
            &name.replace('_', "-"),
            "WORLD-32 WORLD-36 WORLD-37 STATE-1",
            &purpose,
            script,
        );
    }
    cases
}
