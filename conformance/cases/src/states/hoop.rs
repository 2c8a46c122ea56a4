//! When `typing_fast` is the hoop shot.

use negg::egg::Draft;
use negg::egg::draft::{Anim, Picture, Scene};
use negg_vectors::Level;
use serde_json::json;

use super::plays;
use crate::Topic;
use crate::drafts::{bytes, dot, pet};

pub fn topic() -> Topic {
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

    let mut cases = Topic::new(Level::States, "hoop");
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
        let entry = json!({
            "anim": anim, "facing": facing, "speed": 100, "place": "home",
            "desk": true, "strike": false, "shake": false,
        });
        cases.case(
            name,
            "STATE-6",
            purpose,
            bytes(&player),
            plays(json!({"typing_fast": entry, "working": {"anim": "Idle"}})),
        );
    };
    table! { case =>
        /// The hoop shot replaces WorkFast, with hit on frame 0, the target on (0, 0) and no Catch.
        "shot": "Shoot", |_| {};
        /// Catch changes nothing in the choice.
        "with-catch": "Shoot", |pet| pet.anims.push(dot("Catch", 1));
        /// A Catch of eight rows does not spoil the hoop shot.
        "catch-of-8-rows": "Shoot", |pet| pet.anims.push(dot("Catch", 8));
        /// The hoop shot needs no WorkFast.
        "without-work-fast": "Shoot", |pet| drop(pet.anims.pop());
        /// A target on (-1, -1) is a target.
        "target-minus-one": "Shoot", |pet| scene(pet).target = Some([-1, -1]);
        /// TypingFast comes before the hoop shot.
        "own-name-wins": "TypingFast", |pet| pet.anims.push(dot("TypingFast", 1));
        /// Without a scene there is no hoop shot.
        "no-scene": "WorkFast", |pet| pet.scene = None;
        /// Without a target there is no hoop shot.
        "no-target": "WorkFast", |pet| scene(pet).target = None;
        /// Without Shoot there is no hoop shot.
        "no-shoot": "WorkFast", |pet| drop(pet.anims.remove(SHOOT));
        /// Shoot needs its hit marker.
        "no-hit": "WorkFast", |pet| { pet.anims[SHOOT] = shoot(8, None) };
        /// Shoot needs eight rows.
        "shoot-of-1-row": "WorkFast", |pet| pet.anims[SHOOT] = shoot(1, Some(0));
        /// Only the first animation named Shoot counts, even if a later one would do.
        "second-shoot": "WorkFast", |pet| pet.anims.insert(SHOOT, shoot(8, None));
        /// Without Ball there is no hoop shot.
        "no-ball": "WorkFast", |pet| drop(pet.anims.remove(BALL));
        /// Ball needs one row.
        "ball-of-8-rows": "WorkFast", |pet| { pet.anims[BALL] = dot("Ball", 8) };
    }
    cases
}
