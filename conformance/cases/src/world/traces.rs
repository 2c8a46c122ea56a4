//! Golden traces: lifelike eggs, long runs, and a hash over every tick.

use negg::states::{Event, State};
use negg_vectors::Level;

use crate::Topic;
use crate::pet::corners;
use crate::samples::{self, SCREENS, screen_name};
use crate::script::Script;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "traces");
    let (room, den) = (
        samples::in_room().named("room"),
        samples::in_den().named("den"),
    );
    let usual = SCREENS[0];

    for (name, seed) in State::NAMES.iter().zip(100..) {
        let script = Script::world(&den, usual, seed)
            .advance(330)
            .state(name)
            .trail(420);
        let purpose =
            format!("A wandering pet is asked for `{name}`, which falls back along its list.");
        cases.add(
            &format!("state-{}", name.replace('_', "-")),
            "WORLD-18 WORLD-32 STATE-2",
            &purpose,
            script,
        );
    }
    for (pet, egg) in [("room", &room), ("den", &den)] {
        for (screen, seed) in SCREENS.into_iter().zip(200..) {
            let script = Script::world(egg, screen, seed)
                .trail(600)
                .state("watching")
                .trail(200)
                .state("idle")
                .trail(700)
                .event("typing_fast")
                .trail(250);
            cases.add(
                &format!("{pet}-{}", screen_name(screen)),
                "WORLD-20 WORLD-29 WORLD-19",
                "Wandering, watching, idling and typing on one screen.",
                script,
            );
        }
    }
    for scale in [1, 3, 4] {
        let script = Script::world(samples::in_den().set("scale", scale), usual, 7)
            .trail(500)
            .state("typing_fast")
            .trail(400)
            .state("fighting")
            .trail(60);
        cases.add(
            &format!("scale-{scale}"),
            "WORLD-20 HOOP-4 STAGE-14",
            "Wandering, shooting and fighting at another scale.",
            script,
        );
    }
    for (name, seed) in [
        ("0", 0),
        ("2-53", 1 << 53),
        ("2-53-plus-1", (1 << 53) + 1),
        ("2-64-minus-1", u64::MAX),
    ] {
        cases.add(
            &format!("seed-{name}"),
            "WORLD-4 WORLD-20",
            "Each seed wanders its own way.",
            Script::world(&den, usual, seed).trail(900),
        );
    }
    for (name, floor) in [
        ("line", vec![[10, 70], [70, 90], [130, 110]]),
        ("one-row", corners([10, 100, 130, 101])),
        ("one-column", corners([60, 20, 61, 118])),
        ("bow-tie", vec![[10, 60], [130, 115], [130, 60], [10, 115]]),
        ("off-screen", corners([200, 200, 300, 300])),
        ("far-from-home", corners([10, 30, 40, 50])),
        ("everywhere", corners([-1024, -1024, 1024, 1024])),
    ] {
        let script = Script::world(&den, usual, 9).advance(200).terrain(&floor);
        cases.add(
            &format!("floor-{name}"),
            "WORLD-20 STAGE-19 MUT-6",
            "The pet lives on an odd floor.",
            script
                .trail(500)
                .state("idle")
                .trail(500)
                .state("watching")
                .trail(200),
        );
    }

    let day = || Script::world(&den, usual, 11);
    let mut pieces = [1, 71, 0, 1, 27, 400, 499, 1]
        .into_iter()
        .fold(day(), Script::advance);
    assert_eq!(pieces.hash(), day().advance(1000).hash());
    table! { cases.add =>
        /// Advancing in pieces ends where advancing at once does.
        "in-pieces" ["WORLD-12"]: pieces;
        /// An hour of wandering in one advance.
        "an-hour" ["WORLD-12 WORLD-20"]: day().advance(216_000);
        /// An hour of idling in one advance.
        "an-idle-hour" ["WORLD-12 WORLD-20"]: day().state("idle").advance(216_000);
    }
    let script = Event::NAMES
        .iter()
        .zip((40..).step_by(17))
        .fold(day(), |script, (event, ticks)| {
            script.event(event).trail(ticks)
        });
    table! { cases.add =>
        /// Every event, one after the other.
        "every-event" ["WORLD-9 WORLD-10"]: script;
        /// Every state with `for`, each breaking off the one before.
        "every-state-in-a-hurry" ["WORLD-10 WORLD-7"]:
            State::NAMES
                .iter()
                .zip(1..)
                .fold(
                    day().advance(90),
                    |script, (state, ticks)| {
                        script.timed(state, 30 - ticks).trail(ticks.into())
                    },
                )
                .trail(1500);
        /// A day on which everything is moved.
        "moving-house" ["MUT-8 WORLD-9"]:
            day()
                .event("working")
                .trail(300)
                .place("scene:workspot", [30, 70])
                .trail(150)
                .place("scene:home", [20, 66])
                .trail(200)
                .event("done")
                .destroy("scene:workspot")
                .trail(300)
                .event("typing_fast")
                .place("scene:target", [120, 20])
                .trail(400)
                .event("away")
                .clock("23:00")
                .advance(1_500_000)
                .event("back")
                .trail(400);
    }
    cases
}
