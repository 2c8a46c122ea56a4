//! The fades from one look to the next.

use negg_vectors::Level;

use super::looks::{DAY, PERIODS, every_picture, is, lit};
use super::sheet::Sheet;
use super::{SCREEN, black, blank, world};
use crate::Topic;
use crate::model::{dim, mix};
use crate::pet::{Art, color};
use crate::script::Script;

fn weight(ticks: u64) -> u16 {
    ((32 * ticks + 45) / 90).min(32) as u16
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Render, "fades");
    let dusk = |from: &str, to: &str| {
        world(blank().scene(from, 1).picture("scene", "evening", to)).clock("18:00")
    };
    let (from, to) = ("wkwABCgE", "kwwkCBmP");
    let mixed: Vec<_> = from
        .chars()
        .zip(to.chars())
        .map(|(from, to)| mix(color(from), color(to), 11))
        .collect();
    table! { cases.add =>
        /// The chapter's example: red to blue, at 13.
        "mix-example" ["RENDER-2 RENDER-5 RENDER-3"]: is(dusk("r", "b").advance(37), 0x900C);
        /// Each channel is mixed alone, and rounded down once.
        "mix-channels" ["RENDER-2 RENDER-5"]:
            dusk(from, to).advance(30).pixels_are([12, 0, 20, 1], &mixed);
    }
    let script = (1..=91).fold(dusk("k", "w"), |script, ticks| {
        is(script.advance(1), mix(0, 0xFFFF, weight(ticks)))
    });
    cases.add(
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
        cases.add(
            &format!("before-{name}"),
            "RENDER-3",
            &format!("Nothing fades before {start}."),
            script,
        );
        let mut script = every_picture().clock(earlier);
        for ticks in [0, 1, 2, 45, 88, 89, 90, 300] {
            script = is(script.until(60 + ticks), mix(from, to, weight(ticks)));
        }
        cases.add(
            &format!("into-{name}"),
            "RENDER-3 RENDER-5",
            &format!("The fade into {name} starts on the very tick of {start}."),
            script,
        );
    }

    let (day, dimmed) = (color(DAY), dim(color(DAY)));
    for (name, purpose, pictures, time, from, to) in rows![
        /// `day` is dimmed first, and then mixed with itself.
        "day-to-dimmed": &[][..], "18:00", day, dimmed;
        /// The look before may be the dimmed one.
        "dimmed-to-day": &[], "06:00", dimmed, day;
        /// Nothing changes at 20:30 when the evening has the night's look.
        "dimmed-to-dimmed": &[], "20:30", dimmed, dimmed;
        /// Nothing changes at noon when there is only `day`.
        "day-to-day": &[], "12:00", day, day;
        /// Without `evening`, night falls at 18:00.
        "day-to-night": &["night"], "18:00", day, color('J');
        /// `evening` is not dimmed when it fades into `day` dimmed.
        "evening-to-dimmed": &["evening"], "20:30", color('I'), dimmed;
        /// `morning` is not dimmed when `day` dimmed fades into it.
        "dimmed-to-morning": &["morning"], "06:00", dimmed, color('G');
    ] {
        cases.add(
            name,
            "RENDER-5 RENDER-8 RENDER-4",
            purpose,
            is(
                world(lit(pictures)).clock(time).advance(20),
                mix(from, to, 7),
            ),
        );
    }
    table! { cases.add =>
        /// A clock set into a fade shows that part of it.
        "set-into-a-fade" ["RENDER-5"]:
            is(every_picture().clock("18:00:01"), mix(color('H'), color('I'), 21));
        /// Setting the clock does not fade.
        "set-out-of-a-fade" ["RENDER-5"]:
            is(every_picture().clock("18:00").advance(30).clock("09:00"), color('G'));
        /// A fade starts from the period before, not from what was on the screen.
        "set-to-the-start" ["RENDER-5"]: is(every_picture().clock("06:00"), color('J'));
    }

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
        cases.add(
            &format!("pictures-{name}"),
            "RENDER-8 RENDER-5",
            "Each pixel is mixed with the same pixel of the other picture.",
            script,
        );
    }
    let (flat, woven) = (Art::filled(32, 24, 'r'), Art::weave(32, 24, 0));
    let mut case = |name: &str, purpose: &str, from: &Art, to: &Art| {
        let pet = (blank().scene(from.clone(), 1)).picture("scene", "night", to.clone());
        let sheet = black().paint(|x, y| Some(mix(from.color(x, y), to.color(x, y), 21)));
        let script = world(pet).clock("18:00:01").paints(&sheet);
        cases.add(name, "RENDER-8 RENDER-5", purpose, script);
    };
    table! { case =>
        /// Neighbours that are equal before a fade may differ after it.
        "from-one-colour": &flat, &woven;
        /// Neighbours that are equal after a fade may differ before it.
        "to-one-colour": &woven, &flat;
    }
    cases
}
