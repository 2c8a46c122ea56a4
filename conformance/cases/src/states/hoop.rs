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
    cases
}
