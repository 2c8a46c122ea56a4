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
    case(
        "loop",
        "A strike loops from `rush` to `return`, both included.",
        attack().strike(1, 2, 3),
        "fighting",
        &[(0, 1), (1, 1), (2, 2), (5, 3), (8, 3), (9, 1)],
    );
    case(
        "rush-0",
        "A `rush` of 0 is not a missing one.",
        attack().with("rush", 0).with("return", 1),
        "fighting",
        &[(8, 0), (10, 1), (11, 0)],
    );
    case(
        "to-the-last",
        "`return` may be the last frame.",
        attack().with("rush", 3).with("return", 4),
        "fighting",
        &[(0, 3), (12, 4), (13, 3)],
    );
    case(
        "one-frame",
        "`rush` and `return` may be the same frame.",
        attack().strike(2, 2, 2),
        "fighting",
        &[(0, 2), (3, 2), (20, 2)],
    );
    case(
        "no-markers",
        "Without markers a strike loops every frame.",
        attack(),
        "fighting",
        &whole,
    );
    case(
        "no-rush",
        "Without `rush` a strike loops every frame.",
        attack().with("hit", 2).with("return", 3),
        "fighting",
        &whole,
    );
    case(
        "no-return",
        "Without `return` a strike loops every frame.",
        attack().with("rush", 1).with("hit", 2),
        "fighting",
        &whole,
    );
    case(
        "not-marked",
        "An entry that is not marked `strike` loops every frame.",
        front("Fighting", &[9, 2, 3, 4, 9]).strike(1, 2, 3),
        "fighting",
        &whole,
    );
    case(
        "typing-fast",
        "Typing fast loops a strike too.",
        attack().strike(1, 2, 3),
        "typing_fast",
        &[(0, 1), (9, 1)],
    );

    let dash = |name| front(name, &[1; 9]).with("dash", 1);
    let mut case = |name: &str, purpose: &str, anim: Anim, state: &str, reaches: &[i32]| {
        let mut script = playing(anim, state);
        for (tick, reach) in (0..).zip(reaches) {
            script = script.at(tick, &format!("pose.shift=0,{reach} pose.feet=40,40"));
        }
        cases.add(name, "WORLD-34", purpose, script);
    };
    let ends = |anim: Anim| anim.with("rush", 2).with("return", 6);
    case(
        "dash",
        "A dash reaches 4 on `hit` and falls back; the feet stay.",
        dash("Party").strike(1, 3, 7),
        "party",
        &[0, 1, 2, 4, 3, 2, 1, 0, 0, 0],
    );
    case(
        "dash-in-a-strike",
        "A strike's loop dashes by the frame's own number.",
        dash("Attack").strike(2, 3, 5),
        "fighting",
        &[2, 4, 2, 1, 2],
    );
    case(
        "dash-no-hit",
        "Without `hit` the peak is `return`.",
        ends(dash("Party")),
        "party",
        &[0, 0, 0, 1, 2, 3, 4, 0],
    );
    case(
        "dash-early-hit",
        "A `hit` before `rush` counts as `rush`.",
        ends(dash("Party")).with("hit", 0),
        "party",
        &[0, 0, 4, 3, 2, 1, 0, 0],
    );
    case(
        "dash-late-hit",
        "A `hit` after `return` counts as `return`.",
        ends(dash("Party")).with("hit", 8),
        "party",
        &[0, 0, 0, 1, 2, 3, 4, 0, 0],
    );
    case(
        "dash-one-frame",
        "A dash of one frame reaches 4.",
        dash("Party").strike(0, 0, 0),
        "party",
        &[4, 0],
    );
    case(
        "dash-no-return",
        "There is no dash without `return`.",
        dash("Party").with("rush", 0).with("hit", 1),
        "party",
        &[0, 0, 0],
    );
    case(
        "dash-no-rush",
        "There is no dash without `rush`.",
        dash("Party").with("hit", 1).with("return", 2),
        "party",
        &[0, 0, 0],
    );
    case(
        "dash-0",
        "A `dash` of 0 is off.",
        dash("Party").strike(0, 1, 2).with("dash", 0),
        "party",
        &[0, 0, 0],
    );
    case(
        "dash-held",
        "A reaction that holds its last frame holds its reach.",
        dash("Rotate").strike(7, 8, 8),
        "dizzy",
        &[0, 0, 0, 0, 0, 0, 0, 2, 4, 4, 4],
    );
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
    let script = playing(kick, "fighting")
        .at(7, "pose.shift=0,0")
        .at(8, "pose.shift=4,0");
    cases.add(
        "dash-after-the-turn",
        "WORLD-34 WORLD-28",
        "There is no dash during the turn.",
        script,
    );
    let idle = idle().strike(0, 0, 1).with("dash", 1);
    cases.add(
        "dash-only-in-play",
        "WORLD-34",
        "Idle dashes in a play, and not in a wait.",
        world(lab().anim(idle))
            .has("pose.shift=0,0")
            .state("party")
            .has("pose.shift=0,4"),
    );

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
    cases.add(
        "shake",
        "WORLD-35",
        "The shake flips every 4 ticks, for 27 of each 72.",
        script,
    );
    let hurt = || world(lab().anim(front("Hurt", &[200])));
    cases.add(
        "shake-from-its-start",
        "WORLD-35",
        "The shake counts from the start of the play.",
        hurt()
            .advance(30)
            .state("error")
            .has("pose.shift=1,0")
            .trail(80),
    );
    cases.add(
        "shake-not-marked",
        "WORLD-35",
        "Hurt is not shaken in `oops`.",
        hurt().state("oops").has("pose.anim=Hurt pose.shift=0,0"),
    );
    cases.add(
        "shake-only-hurt",
        "WORLD-35",
        "`error` is not shaken when it plays Cringe.",
        playing(front("Cringe", &[9]), "error").has("pose.shift=0,0"),
    );
    let script = playing(dash("Hurt").strike(0, 3, 8), "error")
        .has("pose.shift=1,1")
        .at(4, "pose.shift=-1,3");
    cases.add(
        "shake-and-dash",
        "WORLD-35 WORLD-34",
        "A shake adds to a dash.",
        script,
    );
    cases
}
