//! Golden frames of lifelike eggs, in which every layer meets the others.

use negg::states::State;
use negg_vectors::Level;

use crate::Topic;
use crate::samples::{self, SCREENS, screen_name};
use crate::script::Script;

/// A frame after each of these advances.
fn filmed(script: Script, advances: &[u64]) -> Script {
    advances
        .iter()
        .fold(script, |script, &ticks| script.advance(ticks).frame())
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Render, "traces");
    let (room, den) = (
        samples::in_room().named("room"),
        samples::in_den().named("den"),
    );
    let (usual, small) = (SCREENS[0], (160, 128, false));

    for (name, seed) in State::NAMES.iter().zip(100..) {
        let script = filmed(
            Script::world(&room, small, seed).advance(330).state(name),
            &[5, 24, 47, 150],
        );
        cases.add(
            &format!("state-{}", name.replace('_', "-")),
            "RENDER-10 RENDER-15 RENDER-6",
            &format!("A wandering pet is asked for `{name}`."),
            script,
        );
    }
    for (pet, egg) in [("room", &room), ("den", &den)] {
        for (screen, seed) in SCREENS.into_iter().zip(200..) {
            let script = filmed(Script::world(egg, screen, seed), &[0, 400])
                .state("watching")
                .clock("20:29:55");
            cases.add(
                &format!("{pet}-{}", screen_name(screen)),
                "RENDER-6 RENDER-8 RENDER-12",
                "Wandering by day and watching at nightfall on one screen.",
                filmed(script, &[340, 60]),
            );
        }
    }
    for scale in [1, 3, 4] {
        let script = filmed(
            Script::world(samples::in_den().set("scale", scale), usual, 7),
            &[300],
        )
        .state("typing_fast");
        cases.add(
            &format!("scale-{scale}"),
            "RENDER-10 RENDER-11",
            "Wandering and shooting at another scale.",
            filmed(script, &[200, 25, 25]),
        );
    }
    for time in ["06:00", "12:00", "18:00", "20:30"] {
        let script = filmed(
            Script::world(&den, usual, 3).state("working").clock(time),
            &[0, 30, 60],
        );
        cases.add(
            &format!("fade-{}", time.replace(':', "")),
            "RENDER-5 RENDER-12",
            "The scene and a lit desk through a fade.",
            script,
        );
    }
    // The pet turns up-left for 16 ticks, and releases the ball 11 ticks later.
    let shooting = || {
        Script::world(&den, usual, 3)
            .state("typing_fast")
            .at(26, "pose.ball=0")
    };
    let seams = [0, 1, 35, 1, 3, 1, 10, 5, 1, 10, 9, 1, 12, 1];
    table! { cases.add =>
        /// Both sides of every seam of a hoop shot.
        "hoop-shot" ["RENDER-11 RENDER-13 HOOP-3"]: filmed(shooting(), &seams);
        /// The ball drops through the swish at night.
        "hoop-shot-at-night" ["RENDER-13 RENDER-11"]: filmed(shooting().clock("23:00"), &[41, 3]);
    }
    for (name, tick) in [
        ("2-31", 1 << 31),
        ("2-32", 1 << 32),
        ("2-63-minus-1", i64::MAX as u64),
    ] {
        let script = filmed(
            Script::world(&room, small, 5).state("asleep"),
            &[tick - 100],
        )
        .state("wander");
        cases.add(
            &format!("tick-{name}"),
            "WORLD-13 RENDER-10",
            "Asleep and then wandering, far from tick 0.",
            filmed(script, &[99, 1, 30]),
        );
    }
    table! { cases.add =>
        /// The screen follows each mutation at once.
        "moving-house" ["MUT-4 RENDER-6"]:
            Script::world(&den, usual, 11)
                .state("working")
                .frame()
                .place("scene:workspot", [80, 80])
                .frame()
                .terrain(&[[70, 60], [120, 62], [100, 92]])
                .advance(60)
                .frame()
                .destroy("scene:workspot")
                .frame();
        /// Nothing of the last world's screen is kept.
        "another-screen" ["PROTO-9 PROTO-6"]:
            filmed(Script::world(&den, usual, 11), &[500]).restart((240, 240, true), 12).frame();
        /// A screen far larger than the scene.
        "1024x600" ["RENDER-8"]: filmed(Script::world(&den, (1024, 600, false), 2), &[200]);
    }
    cases
}
