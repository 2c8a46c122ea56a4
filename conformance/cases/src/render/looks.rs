//! The picture for the time of day, and its fallbacks.

use negg_vectors::Level;

use super::{blank, world};
use crate::Topic;
use crate::model::dim;
use crate::pet::{Art, Pet, color};
use crate::script::Script;

pub const DAY: char = 'F';

pub const PERIODS: [(&str, char, &str); 4] = [
    ("morning", 'G', "09:00"),
    ("afternoon", 'H', "15:00"),
    ("evening", 'I', "19:00"),
    ("night", 'J', "23:00"),
];

/// A scene of one pixel, which has `day` and these other pictures.
pub fn lit(pictures: &[&str]) -> Pet {
    let own = PERIODS
        .into_iter()
        .filter(|(name, ..)| pictures.contains(name));
    own.fold(
        blank().scene(Art::filled(1, 1, DAY), 1),
        |pet, (name, letter, _)| pet.picture("scene", name, Art::filled(1, 1, letter)),
    )
}

pub fn every_picture() -> Script {
    world(lit(&PERIODS.map(|(name, ..)| name)).named("every-picture")).state("party")
}

#[track_caller]
pub fn is(script: Script, color: u16) -> Script {
    script.pixels_are([0, 0, 1, 1], &[color])
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Render, "looks");
    for (name, letter, time) in PERIODS {
        cases.add(
            name,
            "RENDER-4 RENDER-3",
            &format!("At {time} the scene is `{name}`."),
            is(every_picture().clock(time), color(letter)),
        );
    }
    table! { cases.add =>
        /// A new world is in the afternoon.
        "new-world" ["RENDER-3 WORLD-1"]: is(every_picture(), color('H'));
        /// The night goes on over midnight, with no fade.
        "midnight" ["RENDER-3"]:
            is(
                is(every_picture().clock("23:59:59").advance(59), color('J')).advance(1),
                color('J'),
            );
        /// It is night before the morning.
        "small-hours" ["RENDER-3"]: is(every_picture().clock("03:00"), color('J'));
        /// The time of day moves with the ticks.
        "time-passes" ["WORLD-3 RENDER-3"]: is(every_picture().advance(6 * 216_000), color('I'));
        /// The time of day wraps at midnight.
        "next-day" ["WORLD-3"]: is(every_picture().advance(20 * 216_000), color('G'));
        /// The clock is set for the present tick.
        "clock-set-later" ["WORLD-11 WORLD-3"]:
            is(every_picture().advance(6 * 216_000).clock("09:00"), color('G'));
    }
    for (name, tick, letter) in [
        ("2-31", 1 << 31, 'I'),
        ("2-32", 1 << 32, 'J'),
        ("2-32-and-a-half", 3 << 31, 'G'),
        ("2-63-minus-1", i64::MAX as u64, 'J'),
    ] {
        cases.add(
            &format!("tick-{name}"),
            "WORLD-3 WORLD-13",
            "The time of day goes by all 64 bits of the tick.",
            is(every_picture().advance(tick), color(letter)),
        );
    }

    let script = world(blank().scene("wrgbA.", 1)).clock("23:00").pixels_are(
        [13, 0, 19, 1],
        &[0x7BEF, 0x7800, 0x03E0, 0x000F, 0x0000, 0x090A],
    );
    cases.add(
        "dim",
        "RENDER-2 RENDER-4 RENDER-8",
        "Dimming halves each channel, and no bit falls into the next.",
        script,
    );
    let (day, dimmed) = (color(DAY), dim(color(DAY)));
    for (name, purpose, pictures, time, shown) in rows![
        /// Morning falls back to `day`, not to `afternoon`.
        "no-morning": &["afternoon", "evening", "night"][..], "09:00", day;
        /// Afternoon falls back to `day`, not to `morning`.
        "no-afternoon": &["morning", "evening", "night"], "15:00", day;
        /// Evening falls back to `night`.
        "no-evening": &["morning", "afternoon", "night"], "19:00", color('J');
        /// Night falls back to `day` dimmed, not to `evening`.
        "no-night": &["morning", "afternoon", "evening"], "23:00", dimmed;
        /// Evening falls back through night to `day` dimmed.
        "no-evening-no-night": &["morning", "afternoon"], "19:00", dimmed;
        /// `evening` is not dimmed when `night` is missing.
        "evening-no-night": &["evening"], "19:00", color('I');
    ] {
        cases.add(
            name,
            "RENDER-4",
            purpose,
            is(world(lit(pictures)).clock(time), shown),
        );
    }
    cases
}
