//! When a pet throws, and with what.

use negg_vectors::Level;
use serde_json::{Value, json};

use super::flights::{SCREEN, court, throwing};
use crate::Topic;
use crate::pet::{Anim, Pet};
use crate::script::Script;
use crate::step;

fn with_hoop_shot(pet: Pet) -> Pet {
    pet.anim(Anim::new("Shoot", 8, &[4, 6]).with("hit", 1))
        .anim(Anim::new("Ball", 1, &[1, 1]).all("y y y"))
        .anim(Anim::new("Catch", 1, &[3, 4]))
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Extended, "throws");
    let mut case = |name: &str, purpose: &str, pet: Pet, anim: &str, facing: &str| {
        let entry = json!({"anim": anim, "facing": facing, "speed": 100, "desk": true, "strike": false, "shake": false});
        let script = Script::of(pet.anim(Anim::new("WorkFast", 1, &[5])))
            .includes(
                step::states(),
                json!({"states": {"typing_fast": entry, "working": {"anim": "Idle"}}}),
            )
            .restart(SCREEN, 1)
            .state("typing_fast");
        let has_ball = u8::from(["Cast", "Idle"].contains(&anim));
        let stated = format!("pose.anim={anim} pose.lit=1 pose.ball={has_ball}");
        // The hash covers the item, which is in flight.
        let rules = match (name, has_ball) {
            ("splash", _) => "EXT-8 EXT-10 EXT-9",
            (_, 0) => "EXT-8",
            _ if facing == "front" => "EXT-8 EXT-11 EXT-9",
            _ => "EXT-8 EXT-9",
        };
        cases.add(name, rules, purpose, script.at(30, &stated));
    };
    let hoop = || court("hoop");
    let aimless = |flight| court(flight).without("scene.target");
    let cast = |rows| Anim::new("Cast", rows, &[4, 6]);
    let turning = |flight| court(flight).anim(cast(8).with("hit", 1));
    table! { case =>
        /// A pet plays `anim` for `typing_fast`.
        "hoop": turning("hoop"), "Cast", "target";
        /// A splash faces the target.
        "splash": turning("splash"), "Cast", "target";
        /// A toss faces the front, though there is a target.
        "toss": turning("toss"), "Cast", "front";
        /// An `anim` of one row faces down, and is still reported as facing the target.
        "one-row": hoop(), "Cast", "target";
        /// A toss needs no target.
        "toss-without-target": aimless("toss"), "Cast", "front";
        /// A toss needs no scene.
        "toss-without-scene": court("toss").without("scene"), "Cast", "front";
        /// A hoop needs a target.
        "hoop-without-target": aimless("hoop"), "WorkFast", "front";
        /// A splash needs a target.
        "splash-without-target": aimless("splash"), "WorkFast", "front";
        /// `typing_fast` may be written out.
        "typing-fast-true": hoop().set("throw.typing_fast", true), "Cast", "target";
        /// `typing_fast` turns throwing off.
        "typing-fast-false": hoop().set("throw.typing_fast", false), "WorkFast", "front";
        /// TypingFast comes before a throw.
        "own-animation": hoop().anim(Anim::new("TypingFast", 1, &[5])), "TypingFast", "front";
        /// Names are compared exactly.
        "no-anim": hoop().set("throw.anim", "cast"), "WorkFast", "front";
        /// An `anim` without `hit` does not throw.
        "no-hit": hoop().anim(cast(1)), "WorkFast", "front";
        /// The egg must have `item`.
        "no-item": hoop().set("throw.item", "Pebble "), "WorkFast", "front";
        /// An `item` of 8 rows is not thrown.
        "item-of-8-rows": hoop().set("throw.item", "Walk"), "WorkFast", "front";
        /// One animation may be both `anim` and `item`.
        "anim-is-item": hoop().set("throw.item", "Cast"), "Cast", "target";
        /// `anim` may be Idle.
        "anim-is-idle":
            hoop().anim(Anim::new("Idle", 8, &[4]).with("hit", 0)).set("throw.anim", "Idle"), "Idle", "target";
        /// `throw` comes before Shoot and Ball.
        "before-the-hoop-shot": with_hoop_shot(hoop()), "Cast", "target";
        /// A `throw` that is turned off does not bring the hoop shot back.
        "off-with-a-hoop-shot": with_hoop_shot(hoop()).set("throw.typing_fast", false), "WorkFast", "front";
        /// Nor does one whose animation the egg lacks.
        "lost-with-a-hoop-shot": with_hoop_shot(hoop()).set("throw.anim", "Gone"), "WorkFast", "front";
    }

    let shots = |pet: Pet| throwing(pet).trail(220).frame();
    let shooter = || with_hoop_shot(hoop()).without("throw").set("tall", 47);
    let same = |throw: Value| Script::of(shooter().set("throw", throw)).like(shots(shooter()));
    let catching = |catch: Anim| court("toss").anim(catch).set("throw.catch", "Hold");
    let again = |pet| {
        throwing(pet)
            .at(45, "pose.ball=1")
            .at(46, "pose.anim=Cast pose.frame=0")
    };
    let destroyed = |flight| throwing(court(flight)).until(20).destroy("scene:target");
    table! { cases.add =>
        /// The chapter's example: a `throw` that names the hoop shot changes no pose.
        "like-the-hoop-shot" ["EXT-9"]: same(json!({"anim": "Shoot", "item": "Ball", "catch": "Catch"}));
        /// An ignored `throw` leaves the hoop shot.
        "ignored-with-a-hoop-shot" ["EXT-1 STATE-6"]: same(json!({"anim": "Cast"}));
        /// `catch` follows the flight, and then the throw starts again.
        "catch" ["EXT-9"]:
            throwing(catching(Anim::new("Hold", 1, &[3, 4])))
                .at(46, "pose.anim=Hold pose.frame=0 pose.ball=0")
                .at(52, "pose.anim=Hold pose.frame=1")
                .at(53, "pose.anim=Cast pose.frame=0");
        /// A `catch` of 8 rows is none.
        "catch-of-8-rows" ["EXT-9"]: again(catching(Anim::new("Hold", 8, &[3, 4])));
        /// A `catch` that the egg lacks is none, and Catch does not stand in.
        "catch-lost" ["EXT-9"]: again(catching(Anim::new("Catch", 1, &[3, 4])));
        /// Without `catch`, the name Catch means nothing.
        "catch-not-named" ["EXT-8 EXT-9"]: again(with_hoop_shot(court("toss")));
        /// An `anim` that outlasts the flight plays to its end, without the ball and without a shift.
        "long-anim" ["EXT-9"]:
            throwing(court("toss").anim(Anim::new("Cast", 1, &[4, 50]).dashing()))
                .at(2, "pose.shift=0,0")
                .at(40, "pose.ball=0 pose.frame=1")
                .at(53, "pose.frame=1")
                .at(54, "pose.frame=0");
        /// The place in a throw goes by all 64 bits of `elapsed`.
        "after-2-53" ["EXT-9 WORLD-13"]: throwing(court("splash")).at(49 + 110 * ((1 << 56) + 50_000_000), "pose.ball=200,80");
        /// Destroying the target ends a hoop.
        "hoop-destroyed" ["EXT-8 MUT-5"]: destroyed("hoop").at(40, "pose.anim=Idle pose.ball=0");
        /// Destroying the target ends a splash, and placing it brings the splash back.
        "splash-destroyed" ["EXT-8 MUT-5"]:
            destroyed("splash")
                .at(40, "pose.anim=Idle pose.ball=0")
                .place("scene:target", [60, 10])
                .at(89, "pose.ball=240,40");
        /// Destroying the target only starts a toss again.
        "toss-destroyed" ["EXT-8 MUT-5"]: destroyed("toss").at(30, "pose.anim=Cast pose.ball=100,150");
        /// The ripples end after 60 ticks, though `anim` plays on.
        "long-anim-splash" ["EXT-10 EXT-9"]:
            throwing(court("splash").anim(Anim::new("Cast", 1, &[4, 150]).with("hit", 0)))
                .at(103, "pose.swish=1")
                .at(104, "pose.swish=0 pose.frame=1");
    }
    cases
}
