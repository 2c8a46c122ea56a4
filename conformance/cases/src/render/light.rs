//! The picture for the time of day, its fallbacks, and the fades between them.

use super::sheet::Sheet;
use super::{SCREEN, blank, topic, world};
use crate::Topic;
use crate::model::{dim, mix};
use crate::pet::{Art, Pet, color};
use crate::script::Script;

const DAY: char = 'F';
const PERIODS: [(&str, char, &str); 4] = [
    ("morning", 'G', "09:00"),
    ("afternoon", 'H', "15:00"),
    ("evening", 'I', "19:00"),
    ("night", 'J', "23:00"),
];

/// A scene of one pixel, which has `day` and these other pictures.
fn lit(pictures: &[&str]) -> Pet {
    let own = PERIODS
        .into_iter()
        .filter(|(name, ..)| pictures.contains(name));
    own.fold(
        blank().scene(Art::filled(1, 1, DAY), 1),
        |pet, (name, letter, _)| pet.picture("scene", name, Art::filled(1, 1, letter)),
    )
}

fn every_picture() -> Script {
    world(lit(&PERIODS.map(|(name, ..)| name)).named("every-picture")).state("party")
}

#[track_caller]
fn is(script: Script, color: u16) -> Script {
    script.pixels_are([0, 0, 1, 1], &[color])
}

pub fn looks() -> Topic {
    let mut t = topic("looks");
    for (name, letter, time) in PERIODS {
        t.add(
            name,
            "RENDER-4 RENDER-3",
            &format!("At {time} the scene is `{name}`."),
            is(every_picture().clock(time), color(letter)),
        );
    }
    t.add(
        "new-world",
        "RENDER-3 WORLD-1",
        "A new world is in the afternoon.",
        is(every_picture(), color('H')),
    );
    t.add(
        "midnight",
        "RENDER-3",
        "The night goes on over midnight, with no fade.",
        is(
            is(every_picture().clock("23:59:59").advance(59), color('J')).advance(1),
            color('J'),
        ),
    );
    t.add(
        "small-hours",
        "RENDER-3",
        "It is night before the morning.",
        is(every_picture().clock("03:00"), color('J')),
    );
    t.add(
        "time-passes",
        "WORLD-3 RENDER-3",
        "The time of day moves with the ticks.",
        is(every_picture().advance(6 * 216_000), color('I')),
    );
    t.add(
        "next-day",
        "WORLD-3",
        "The time of day wraps at midnight.",
        is(every_picture().advance(20 * 216_000), color('G')),
    );
    t.add(
        "clock-set-later",
        "WORLD-11 WORLD-3",
        "The clock is set for the present tick.",
        is(
            every_picture().advance(6 * 216_000).clock("09:00"),
            color('G'),
        ),
    );
    for (name, tick, letter) in [
        ("2-31", 1 << 31, 'I'),
        ("2-32", 1 << 32, 'J'),
        ("2-32-and-a-half", 3 << 31, 'G'),
        ("2-63-minus-1", i64::MAX as u64, 'J'),
    ] {
        t.add(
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
    t.add(
        "dim",
        "RENDER-2 RENDER-4 RENDER-8",
        "Dimming halves each channel, and no bit falls into the next.",
        script,
    );
    let (day, dimmed) = (color(DAY), dim(color(DAY)));
    for (name, purpose, pictures, time, shown) in [
        (
            "no-morning",
            "Morning falls back to `day`, not to `afternoon`.",
            &["afternoon", "evening", "night"][..],
            "09:00",
            day,
        ),
        (
            "no-afternoon",
            "Afternoon falls back to `day`, not to `morning`.",
            &["morning", "evening", "night"],
            "15:00",
            day,
        ),
        (
            "no-evening",
            "Evening falls back to `night`.",
            &["morning", "afternoon", "night"],
            "19:00",
            color('J'),
        ),
        (
            "no-night",
            "Night falls back to `day` dimmed, not to `evening`.",
            &["morning", "afternoon", "evening"],
            "23:00",
            dimmed,
        ),
        (
            "no-evening-no-night",
            "Evening falls back through night to `day` dimmed.",
            &["morning", "afternoon"],
            "19:00",
            dimmed,
        ),
        (
            "evening-no-night",
            "`evening` is not dimmed when `night` is missing.",
            &["evening"],
            "19:00",
            color('I'),
        ),
    ] {
        t.add(
            name,
            "RENDER-4",
            purpose,
            is(world(lit(pictures)).clock(time), shown),
        );
    }
    t
}

fn weight(ticks: u64) -> u16 {
    ((32 * ticks + 45) / 90).min(32) as u16
}

pub fn fades() -> Topic {
    let mut t = topic("fades");
    let dusk = |from: &str, to: &str| {
        world(blank().scene(from, 1).picture("scene", "evening", to)).clock("18:00")
    };
    t.add(
        "mix-example",
        "RENDER-2 RENDER-5 RENDER-3",
        "The chapter's example: red to blue, at 13.",
        is(dusk("r", "b").advance(37), 0x900C),
    );
    let (from, to) = ("wkwABCgE", "kwwkCBmP");
    let mixed: Vec<_> = from
        .chars()
        .zip(to.chars())
        .map(|(from, to)| mix(color(from), color(to), 11))
        .collect();
    t.add(
        "mix-channels",
        "RENDER-2 RENDER-5",
        "Each channel is mixed alone, and rounded down once.",
        dusk(from, to)
            .advance(30)
            .pixels_are([12, 0, 20, 1], &mixed),
    );
    let script = (1..=91).fold(dusk("k", "w"), |script, ticks| {
        is(script.advance(1), mix(0, 0xFFFF, weight(ticks)))
    });
    t.add(
        "every-step",
        "RENDER-5",
        "Black to white, tick by tick.",
        script,
    );

    for ((name, letter, _), (before, earlier, start)) in PERIODS.into_iter().zip([
        ('J', "05:59:59", "06:00"),
        ('G', "11:59:59", "12:00"),
        ('H', "17:59:59", "18:00"),
        ('I', "20:29:59", "20:30"),
    ]) {
        let (from, to) = (color(before), color(letter));
        let script = is(is(every_picture().clock(earlier), from).advance(59), from);
        t.add(
            &format!("before-{name}"),
            "RENDER-3",
            &format!("Nothing fades before {start}."),
            script,
        );
        let mut script = every_picture().clock(earlier);
        for ticks in [0, 1, 2, 45, 88, 89, 90, 300] {
            script = is(script.until(60 + ticks), mix(from, to, weight(ticks)));
        }
        t.add(
            &format!("into-{name}"),
            "RENDER-3 RENDER-5",
            &format!("The fade into {name} starts on the very tick of {start}."),
            script,
        );
    }

    let (day, dimmed) = (color(DAY), dim(color(DAY)));
    for (name, purpose, pictures, time, from, to) in [
        (
            "day-to-dimmed",
            "`day` is dimmed first, and then mixed with itself.",
            &[][..],
            "18:00",
            day,
            dimmed,
        ),
        (
            "dimmed-to-day",
            "The look before may be the dimmed one.",
            &[],
            "06:00",
            dimmed,
            day,
        ),
        (
            "dimmed-to-dimmed",
            "Nothing changes at 20:30 when the evening has the night's look.",
            &[],
            "20:30",
            dimmed,
            dimmed,
        ),
        (
            "day-to-day",
            "Nothing changes at noon when there is only `day`.",
            &[],
            "12:00",
            day,
            day,
        ),
        (
            "day-to-night",
            "Without `evening`, night falls at 18:00.",
            &["night"],
            "18:00",
            day,
            color('J'),
        ),
        (
            "evening-to-dimmed",
            "`evening` is not dimmed when it fades into `day` dimmed.",
            &["evening"],
            "20:30",
            color('I'),
            dimmed,
        ),
        (
            "dimmed-to-morning",
            "`morning` is not dimmed when `day` dimmed fades into it.",
            &["morning"],
            "06:00",
            dimmed,
            color('G'),
        ),
    ] {
        t.add(
            name,
            "RENDER-5 RENDER-8 RENDER-4",
            purpose,
            is(
                world(lit(pictures)).clock(time).advance(20),
                mix(from, to, 7),
            ),
        );
    }
    t.add(
        "set-into-a-fade",
        "RENDER-5",
        "A clock set into a fade shows that part of it.",
        is(
            every_picture().clock("18:00:01"),
            mix(color('H'), color('I'), 21),
        ),
    );
    t.add(
        "set-out-of-a-fade",
        "RENDER-5",
        "Setting the clock does not fade.",
        is(
            every_picture().clock("18:00").advance(30).clock("09:00"),
            color('G'),
        ),
    );
    t.add(
        "set-to-the-start",
        "RENDER-5",
        "A fade starts from the period before, not from what was on the screen.",
        is(every_picture().clock("06:00"), color('J')),
    );

    for (name, [w, h, scale], screen, origin) in [
        ("scale-1", [20, 14, 1], SCREEN, [6, 5]),
        ("cropped-scale-3", [14, 11, 3], SCREEN, [-5, -4]),
        ("long-rows", [675, 3, 1], (700, 16, false), [12, 6]),
        ("long-rows-scale-2", [675, 3, 2], (1400, 16, false), [25, 5]),
    ] {
        let (from, to) = (Art::weave(w, h, 0), Art::weave(w, h, 4));
        let pet = blank()
            .without("scene.home")
            .scene(from.clone(), scale)
            .picture("scene", "night", to.clone());
        let sheet = Sheet::black(screen).scene([w, h], origin, scale, |x, y| {
            mix(from.color(x, y), to.color(x, y), 18)
        });
        let script = Script::world(pet, screen, 1)
            .clock("18:00")
            .advance(50)
            .paints_parts(&sheet, &[[9, 7, 21, 12]]);
        t.add(
            &format!("pictures-{name}"),
            "RENDER-8 RENDER-5",
            "Each pixel is mixed with the same pixel of the other picture.",
            script,
        );
    }
    t
}
