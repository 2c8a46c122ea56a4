//! Strikes, dashes and shakes.

use negg_vectors::Level;

use super::{frames, front, lab, playing, world};
use crate::Topic;
use crate::model::{DIRECTIONS, STEPS};
use crate::pet::{Anim, idle};

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "strikes");
    let attack = || front("Attack", &[9, 2, 3, 4, 9]);
    let mut case = |name: &str, purpose: &str, anim: Anim, state: &str, stated: &[(u64, i32)]| {
        cases.add(
            name,
            "WORLD-33",
            purpose,
            frames(playing(anim, state), stated).has("pose.shift=0,0"),
        );
    };
    let whole = [(0, 0), (9, 1), (18, 4), (27, 0)];
    table! { case =>
        /// A strike loops from `rush` to `return`, both included.
        "loop":
            attack().strike(1, 2, 3), "fighting", &[(0, 1), (1, 1), (2, 2), (5, 3), (8, 3), (9, 1)];
        /// A `rush` of 0 is not a missing one.
        "rush-0":
            attack().with("rush", 0).with("return", 1), "fighting", &[(8, 0), (10, 1), (11, 0)];
        /// `return` may be the last frame.
        "to-the-last":
            attack().with("rush", 3).with("return", 4), "fighting", &[(0, 3), (12, 4), (13, 3)];
        /// `rush` and `return` may be the same frame.
        "one-frame": attack().strike(2, 2, 2), "fighting", &[(0, 2), (3, 2), (20, 2)];
        /// Without markers a strike loops every frame.
        "no-markers": attack(), "fighting", &whole;
        /// Without `rush` a strike loops every frame.
        "no-rush": attack().with("hit", 2).with("return", 3), "fighting", &whole;
        /// Without `return` a strike loops every frame.
        "no-return": attack().with("rush", 1).with("hit", 2), "fighting", &whole;
        /// An entry that is not marked `strike` loops every frame.
        "not-marked": front("Fighting", &[9, 2, 3, 4, 9]).strike(1, 2, 3), "fighting", &whole;
        /// Typing fast loops a strike too.
        "typing-fast": attack().strike(1, 2, 3), "typing_fast", &[(0, 1), (9, 1)];
    }

    let dash = |name| front(name, &[1; 9]).with("dash", 1);
    let mut case = |name: &str, purpose: &str, anim: Anim, state: &str, reaches: &[i32]| {
        let mut script = playing(anim, state);
        for (tick, reach) in (0..).zip(reaches) {
            script = script.at(tick, &format!("pose.shift=0,{reach} pose.feet=40,40"));
        }
        cases.add(name, "WORLD-34", purpose, script);
    };
    let ends = |anim: Anim| anim.with("rush", 2).with("return", 6);
    table! { case =>
        /// A dash reaches 4 on `hit` and falls back; the feet stay.
        "dash": dash("Party").strike(1, 3, 7), "party", &[0, 1, 2, 4, 3, 2, 1, 0, 0, 0];
        /// A strike's loop dashes by the frame's own number.
        "dash-in-a-strike": dash("Attack").strike(2, 3, 5), "fighting", &[2, 4, 2, 1, 2];
        /// Without `hit` the peak is `return`.
        "dash-no-hit": ends(dash("Party")), "party", &[0, 0, 0, 1, 2, 3, 4, 0];
        /// A `hit` before `rush` counts as `rush`.
        "dash-early-hit": ends(dash("Party")).with("hit", 0), "party", &[0, 0, 4, 3, 2, 1, 0, 0];
        /// A `hit` after `return` counts as `return`.
        "dash-late-hit": ends(dash("Party")).with("hit", 8), "party", &[0, 0, 0, 1, 2, 3, 4, 0, 0];
        /// A dash of one frame reaches 4.
        "dash-one-frame": dash("Party").strike(0, 0, 0), "party", &[4, 0];
        /// There is no dash without `return`.
        "dash-no-return": dash("Party").with("rush", 0).with("hit", 1), "party", &[0, 0, 0];
        /// There is no dash without `rush`.
        "dash-no-rush": dash("Party").with("hit", 1).with("return", 2), "party", &[0, 0, 0];
        /// A `dash` of 0 is off.
        "dash-0": dash("Party").strike(0, 1, 2).with("dash", 0), "party", &[0, 0, 0];
        /// A reaction that holds its last frame holds its reach.
        "dash-held": dash("Rotate").strike(7, 8, 8), "dizzy", &[0, 0, 0, 0, 0, 0, 0, 2, 4, 4, 4];
    }
    for (name, [x, y]) in DIRECTIONS.into_iter().zip(STEPS).skip(1) {
        let work = Anim::new("Work", 8, &[5]).dashing();
        let script = world(
            lab()
                .anim(work)
                .desk([40 + 20 * x, 40 + 20 * y], ".")
                .set("scale", 2),
        )
        .state("working");
        let script = script.at(
            30,
            &format!("pose.facing={name} pose.shift={},{}", 4 * x, 4 * y),
        );
        cases.add(
            &format!("dash-{name}"),
            "WORLD-34",
            "A dash goes the way that the pet faces, in the pet's own pixels.",
            script,
        );
    }
    let kick = Anim::new("Kick", 8, &[5]).dashing();
    let idle = idle().strike(0, 0, 1).with("dash", 1);
    table! { cases.add =>
        /// There is no dash during the turn.
        "dash-after-the-turn" ["WORLD-34 WORLD-28"]:
            playing(kick, "fighting").at(7, "pose.shift=0,0").at(8, "pose.shift=4,0");
        /// Idle dashes in a play, and not in a wait.
        "dash-only-in-play" ["WORLD-34"]:
            world(lab().anim(idle)).has("pose.shift=0,0").state("party").has("pose.shift=0,4");
    }

    let mut script = playing(front("Hurt", &[200]), "error");
    for (tick, x) in [
        (0, 1),
        (3, 1),
        (4, -1),
        (7, -1),
        (8, 1),
        (23, -1),
        (26, 1),
        (27, 0),
        (71, 0),
        (72, 1),
        (76, -1),
        (98, 1),
        (99, 0),
    ] {
        script = script.at(tick, &format!("pose.shift={x},0"));
    }
    let hurt = || world(lab().anim(front("Hurt", &[200])));
    table! { cases.add =>
        /// The shake flips every 4 ticks, for 27 of each 72.
        "shake" ["WORLD-35"]: script;
        /// The shake counts from the start of the play.
        "shake-from-its-start" ["WORLD-35"]:
            hurt().advance(30).state("error").has("pose.shift=1,0").trail(80);
        /// Hurt is not shaken in `oops`.
        "shake-not-marked" ["WORLD-35"]: hurt().state("oops").has("pose.anim=Hurt pose.shift=0,0");
        /// `error` is not shaken when it plays Cringe.
        "shake-only-hurt" ["WORLD-35"]:
            playing(front("Cringe", &[9]), "error").has("pose.shift=0,0");
        /// A shake adds to a dash.
        "shake-and-dash" ["WORLD-35 WORLD-34"]:
            playing(dash("Hurt").strike(0, 3, 8), "error")
                .has("pose.shift=1,1")
                .at(4, "pose.shift=-1,3");
    }
    cases
}
