//! Which frame shows: loops, speeds, reactions, strikes, dashes and shakes.

use super::{lab, new, topic, world};
use crate::Topic;
use crate::model::{DIRECTIONS, STEPS};
use crate::pet::Anim;
use crate::script::Script;

fn playing(anim: Anim, state: &str) -> Script {
    world(lab().anim(anim)).state(state)
}

/// Checks the frame on each of these ticks.
#[track_caller]
fn frames(mut script: Script, frames: &[(u64, i32)]) -> Script {
    for (tick, frame) in frames {
        script = script.at(*tick, &format!("pose.frame={frame}"));
    }
    script
}

fn front(name: &str, durations: &[u16]) -> Anim {
    Anim::new(name, 1, durations)
}

pub fn moods() -> Topic {
    let mut t = topic("moods");
    let script = new()
        .state("party")
        .has("state=party base=party epoch.activity=play pose.anim=Idle");
    t.add(
        "ask",
        "WORLD-6 WORLD-18 WORLD-2",
        "A mood that is played here starts at once.",
        script,
    );
    let script = new()
        .advance(7)
        .state("party")
        .has("tick=7 epoch.start=7 epoch.from=40,40 epoch.to=40,40");
    t.add(
        "ask-later",
        "WORLD-10 WORLD-17",
        "A request does not move time, and its epoch starts on the present tick.",
        script,
    );
    t.add(
        "lasts",
        "WORLD-22",
        "A mood's play has no end.",
        new()
            .state("party")
            .at(100_000, "state=party epoch.start=0"),
    );
    let script = new()
        .state("party")
        .advance(15)
        .state("party")
        .has("epoch.start=0 pose.frame=1");
    t.add(
        "ask-again",
        "WORLD-10",
        "Asking for the present mood does not restart it.",
        script,
    );
    let script = new()
        .advance(15)
        .state("wander")
        .has("epoch.start=0 pose.frame=1");
    t.add(
        "ask-for-wander",
        "WORLD-10",
        "Asking a new world to wander changes nothing.",
        script,
    );
    let script = new()
        .state("party")
        .advance(15)
        .state("down")
        .has("base=down epoch.start=15 pose.frame=0");
    t.add(
        "ask-another",
        "WORLD-10",
        "Another mood restarts the epoch, though it plays the same animation.",
        script,
    );
    let script = new()
        .state("party")
        .advance(15)
        .state("wander")
        .has("epoch.activity=wait epoch.start=15");
    t.add(
        "back-to-wander",
        "WORLD-18",
        "Wandering begins with a wait.",
        script,
    );
    t.add(
        "bubble",
        "WORLD-36",
        "A state's bubble is in the pose from its first tick.",
        new().state("needs_you").has("pose.bubble=alert pose.lit=0"),
    );
    t.add(
        "lit",
        "WORLD-36",
        "An entry marked `desk` is lit.",
        new().state("working").has("pose.lit=1 pose.bubble=none"),
    );
    t.add(
        "not-lit",
        "WORLD-36",
        "It is the entry that is lit, not the state.",
        playing(front("Busy", &[5]), "busy").has("pose.lit=0"),
    );

    let mut case = |name: &str, purpose: &str, anim: Anim, state: &str, stated: &[(u64, i32)]| {
        t.add(
            name,
            "WORLD-27 WORLD-32",
            purpose,
            frames(playing(anim, state), stated),
        );
    };
    case(
        "loop",
        "Each frame shows for its duration, and then the first again.",
        front("Party", &[3, 5, 2]),
        "party",
        &[(2, 0), (3, 1), (7, 1), (8, 2), (9, 2), (10, 0), (13, 1)],
    );
    case(
        "one-tick-frames",
        "A frame may last one tick.",
        front("Party", &[1, 1, 1]),
        "party",
        &[(1, 1), (2, 2), (3, 0)],
    );
    case(
        "one-frame",
        "An animation of one tick.",
        front("Party", &[1]),
        "party",
        &[(1, 0), (101, 0)],
    );
    case(
        "long-frames",
        "Durations have 16 bits, and their sum has more.",
        front("Party", &[256, 65535, 65535]),
        "party",
        &[
            (255, 0),
            (256, 1),
            (65790, 1),
            (65791, 2),
            (131_325, 2),
            (131_326, 0),
        ],
    );
    case(
        "256-frames",
        "Frames from 128 on are not negative.",
        front("Party", &[1; 256]),
        "party",
        &[(127, 127), (128, 128), (255, 255), (256, 0)],
    );
    case(
        "speed-50",
        "At 50% each frame lasts twice as long.",
        front("Pain", &[3, 2]),
        "down",
        &[(5, 0), (6, 1), (9, 1), (10, 0)],
    );
    case(
        "speed-70",
        "The time is scaled and rounded down, not each duration.",
        front("Dance", &[3, 3, 3]),
        "party",
        &[
            (4, 0),
            (5, 1),
            (8, 1),
            (9, 2),
            (12, 2),
            (13, 0),
            (17, 0),
            (18, 1),
        ],
    );
    case(
        "speed-35",
        "A slow loop does not drift by rounding each pass.",
        front("Hurt", &[1, 2]),
        "down",
        &[
            (8, 1),
            (9, 0),
            (11, 0),
            (12, 1),
            (299, 1),
            (300, 0),
            (1_000_002, 1),
            (1_000_003, 0),
            (1_000_005, 0),
            (1_000_006, 1),
        ],
    );
    case(
        "longest",
        "The longest animation, whose time passes 32 bits when it is scaled.",
        front("Hop", &[65535; 256]),
        "party",
        &[
            (20_971_199, 255),
            (20_971_200, 0),
            (1_677_695_999, 255),
            (1_677_696_000, 0),
        ],
    );
    let script = world(lab().anim(front("Party", &[3, 5, 2])))
        .advance(4)
        .state("party");
    t.add(
        "from-its-start",
        "WORLD-32",
        "A mood's frames count from the start of its epoch.",
        frames(script, &[(6, 0), (7, 1)]),
    );
    t
}

pub fn reactions() -> Topic {
    let mut t = topic("reactions");
    let party = || new().state("party");
    let script = party()
        .state("dizzy")
        .has("state=dizzy reaction=dizzy base=party epoch.activity=play");
    t.add(
        "ask",
        "WORLD-8 WORLD-2",
        "A reaction leaves the mood as it is.",
        script,
    );
    let script = party()
        .state("done")
        .at(89, "state=done pose.bubble=heart")
        .at(
            90,
            "state=party reaction=none epoch.start=90 pose.bubble=none",
        );
    t.add(
        "returns",
        "WORLD-26 WORLD-15 WORLD-12",
        "A short reaction lasts 90 ticks, and the mood begins again.",
        script,
    );
    t.add(
        "no-bubble",
        "WORLD-26",
        "A reaction without a bubble lasts 90 ticks too.",
        party()
            .state("dizzy")
            .at(89, "state=dizzy")
            .at(90, "state=party"),
    );
    let script = new()
        .state("dizzy")
        .at(90, "state=wander epoch.activity=wait epoch.start=90");
    t.add(
        "returns-to-wander",
        "WORLD-15 WORLD-18",
        "After a reaction, wandering begins with a wait.",
        script,
    );
    let script = party().state("dizzy").at(200, "state=party epoch.start=90");
    t.add(
        "ends-on-the-way",
        "WORLD-12",
        "A decision is made on its own tick, not on the last one of the advance.",
        script,
    );
    let script = frames(
        playing(front("Rotate", &[3, 5, 2]), "dizzy"),
        &[(2, 0), (3, 1), (8, 2), (10, 2), (89, 2)],
    );
    t.add(
        "holds-last-frame",
        "WORLD-32 WORLD-27",
        "A reaction plays once and holds its last frame.",
        script,
    );
    let script = frames(
        playing(front("Nod", &[2, 2, 2]), "noted"),
        &[(3, 0), (4, 1), (6, 1), (7, 2), (10, 2)],
    );
    t.add(
        "speed-60",
        "WORLD-32 WORLD-27",
        "A reaction plays at its entry's speed.",
        script,
    );
    for (name, purpose, anim, state, length) in [
        (
            "89-ticks",
            "An animation of 89 ticks is held for one.",
            front("Rotate", &[80, 9]),
            "dizzy",
            90,
        ),
        (
            "91-ticks",
            "An animation of 91 ticks plays to its end.",
            front("Rotate", &[80, 11]),
            "dizzy",
            91,
        ),
        (
            "slow",
            "A slow entry lasts longer.",
            front("Nod", &[30, 30]),
            "noted",
            100,
        ),
        (
            "slow-rounded-up",
            "The length of a slow entry is rounded up.",
            front("Nod", &[30, 32]),
            "noted",
            104,
        ),
        (
            "longest",
            "The longest animation at half speed.",
            front("Charge", &[65535; 256]),
            "grumpy",
            33_553_920,
        ),
    ] {
        let script = playing(anim, "party")
            .state(state)
            .at(length - 1, &format!("state={state}"))
            .at(length, "state=party");
        t.add(name, "WORLD-26 WORLD-22", purpose, script);
    }
    let script = party()
        .state("dizzy")
        .advance(50)
        .state("dizzy")
        .has("epoch.start=50 pose.frame=0")
        .at(139, "state=dizzy")
        .at(140, "state=party");
    t.add(
        "same-again",
        "WORLD-10",
        "Asking for the reaction that is playing starts it over.",
        script,
    );
    let script = party()
        .state("dizzy")
        .advance(50)
        .state("oops")
        .has("reaction=oops epoch.start=50")
        .at(140, "state=party");
    t.add(
        "replaced",
        "WORLD-8 WORLD-10",
        "A reaction replaces another, which does not come back.",
        script,
    );
    let script = party()
        .state("dizzy")
        .advance(5)
        .state("down")
        .has("state=down reaction=none epoch.start=5");
    t.add(
        "ended-by-a-mood",
        "WORLD-6",
        "A mood ends a reaction at once.",
        script,
    );
    let script = party()
        .state("dizzy")
        .advance(5)
        .state("party")
        .has("state=party reaction=none epoch.start=5");
    t.add(
        "ended-by-the-same-mood",
        "WORLD-6 WORLD-10",
        "The mood under a reaction ends it too, when it is asked for.",
        script,
    );
    let script = party()
        .timed("dizzy", 600)
        .has("timer0.mood=none")
        .at(90, "state=party");
    t.add(
        "long-for-ignored",
        "WORLD-8",
        "`for` does not lengthen a reaction.",
        script,
    );
    t.add(
        "short-for-ignored",
        "WORLD-8",
        "`for` does not shorten a reaction.",
        party().timed("dizzy", 1).at(89, "state=dizzy"),
    );
    t
}

pub fn strikes() -> Topic {
    let mut t = topic("strikes");
    let attack = || front("Attack", &[9, 2, 3, 4, 9]);
    let mut case = |name: &str, purpose: &str, anim: Anim, state: &str, stated: &[(u64, i32)]| {
        t.add(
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
        t.add(name, "WORLD-34", purpose, script);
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
        let work = Anim::new("Work", 8, &[5]).strike(0, 0, 0).with("dash", 1);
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
        t.add(
            &format!("dash-{name}"),
            "WORLD-34",
            "A dash goes the way that the pet faces, in the pet's own pixels.",
            script,
        );
    }
    let kick = Anim::new("Kick", 8, &[5]).strike(0, 0, 0).with("dash", 1);
    let script = playing(kick, "fighting")
        .at(7, "pose.shift=0,0")
        .at(8, "pose.shift=4,0");
    t.add(
        "dash-after-the-turn",
        "WORLD-34 WORLD-28",
        "There is no dash during the turn.",
        script,
    );
    let idle = crate::pet::idle().strike(0, 0, 1).with("dash", 1);
    t.add(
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
    t.add(
        "shake",
        "WORLD-35",
        "The shake flips every 4 ticks, for 27 of each 72.",
        script,
    );
    let hurt = || world(lab().anim(front("Hurt", &[200])));
    t.add(
        "shake-from-its-start",
        "WORLD-35",
        "The shake counts from the start of the play.",
        hurt()
            .advance(30)
            .state("error")
            .has("pose.shift=1,0")
            .trail(80),
    );
    t.add(
        "shake-not-marked",
        "WORLD-35",
        "Hurt is not shaken in `oops`.",
        hurt().state("oops").has("pose.anim=Hurt pose.shift=0,0"),
    );
    t.add(
        "shake-only-hurt",
        "WORLD-35",
        "`error` is not shaken when it plays Cringe.",
        playing(front("Cringe", &[9]), "error").has("pose.shift=0,0"),
    );
    let script = playing(dash("Hurt").strike(0, 3, 8), "error")
        .has("pose.shift=1,1")
        .at(4, "pose.shift=-1,3");
    t.add(
        "shake-and-dash",
        "WORLD-35 WORLD-34",
        "A shake adds to a dash.",
        script,
    );
    t
}
