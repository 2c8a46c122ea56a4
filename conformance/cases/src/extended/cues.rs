//! When a part shows, and which of its frames.

use negg::State;
use negg_vectors::Level;

use crate::Topic;
use crate::pet::{Part, Pet, corners};
use crate::render::{blank, world};
use crate::script::Script;

/// The table of EXT-16.
const WORDS: [(&str, &str); 14] = [
    ("working", "type"),
    ("typing_fast", "type_fast"),
    ("done", "happy"),
    ("needs_you", "alert"),
    ("error", "sad"),
    ("waking_up", "wake"),
    ("asleep", "sleep"),
    ("watching", "watch"),
    ("dancing", "dance"),
    ("fighting", "fight"),
    ("eating", "eat"),
    ("quiet", "sit"),
    ("down", "slump"),
    ("noted", "nod"),
];
/// No bubble comes down to this row.
const ROW: i32 = 23;

/// A pet that neither walks nor turns: it has one pixel to stand on, with its desk straight below.
fn still() -> Pet {
    blank()
        .set("scene.floor", corners([16, 12, 17, 13]))
        .desk([16, 22], ".")
}

/// Red for 2 ticks, green for 3 and blue for 4.
fn lamp(x: i32) -> Part {
    Part::of([x, ROW], "r|g|b").with("durations", [2, 3, 4])
}

/// States the first pixels of [`ROW`] on each of these ticks.
#[track_caller]
fn shows(script: Script, rows: &[(u64, &str)]) -> Script {
    rows.iter().fold(script, |script, &(tick, row)| {
        let script = script.until(tick);
        // A far tick may fall in the night.
        let script = if tick >> 32 > 0 {
            script.clock("12:30")
        } else {
            script
        };
        script.shows([0, ROW], row)
    })
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Extended, "cues");
    let looping = || world(still().part(lamp(0)).named("lamp"));
    let long = Part::of([0, ROW], &("r|".repeat(62) + "g|b")).with("durations", vec![255; 64]);
    let mut case = |name: &str, purpose: &str, script| cases.add(name, "EXT-15", purpose, script);
    table! { case =>
        /// A part without `cue` loops by its durations.
        "loops": shows(looping(), &[(0, "r"), (1, "r"), (2, "g"), (4, "g"), (5, "b"), (8, "b"), (9, "r")]);
        /// Without `durations` each frame lasts one tick.
        "no-durations": shows(world(still().part(Part::of([0, ROW], "r|g|b"))), &[(1, "g"), (2, "b"), (3, "r")]);
        /// A part may have 64 frames of 255 ticks.
        "longest": shows(world(still().part(long)), &[(15_809, "r"), (15_810, "g"), (16_319, "b"), (16_320, "r")]);
        /// The loop goes by the tick, not by the epoch or the clock.
        "by-the-tick": shows(looping().until(4).state("party").clock("09:00:01"), &[(4, "g"), (5, "b")]);
        /// The loop goes by all 64 bits of the tick.
        "far-ticks": shows(looping().state("party"), &[(1 << 32, "g"), ((1 << 56) + 4, "b"), ((1 << 56) + 5, "r")]);
        /// Without `cue`, `during` means nothing.
        "during-without-cue":
            shows(world(still().part(lamp(0).with("during", "party"))).until(3), &[(3, "g")]).state("party").shows([0, ROW], "g");
    }

    let cued = |pet: Pet, during| {
        pet.part(lamp(0).cued("loop", during))
            .part(lamp(1).cued("once", during))
    };
    let party = || {
        world(cued(still(), "party").named("party"))
            .until(4)
            .state("party")
    };
    let turning = cued(still().desk([16, 0], "."), "type");
    let mut case = |name: &str, purpose: &str, script| cases.add(name, "EXT-16", purpose, script);
    table! { case =>
        /// A cue counts from the epoch's start. `loop` starts again, and `once` holds its last frame.
        "loop-and-once": shows(party(), &[(4, "rr"), (5, "rr"), (6, "gg"), (12, "bb"), (13, "rb"), (15, "gb")]);
        /// A cue goes by all 64 bits of `elapsed`.
        "far-elapsed": shows(party(), &[(4 + (1 << 32), "gb"), (8 + (1 << 56), "bb"), (9 + (1 << 56), "rb")]);
        /// A cue waits for the turn, and counts from its end.
        "after-the-turn": shows(world(turning).state("working"), &[(0, "kk"), (23, "kk"), (24, "rr"), (26, "gg")]);
        /// A cue does not show while the pet walks to its spot.
        "after-the-walk":
            shows(
                world(cued(blank(), "sleep")).place("scene:home", [16, 20]).state("asleep"),
                &[(3, "kk"), (4, "rr"), (6, "gg")],
            );
        /// A reaction hides its mood's cue, which starts again after it.
        "under-a-reaction": shows(party().until(10).state("dizzy"), &[(10, "kk"), (99, "kk"), (100, "rr")]);
        /// Asking for the same mood does not start a cue again, but a mutation does.
        "started-again":
            shows(party().until(10).state("party"), &[(10, "bb")]).destroy("scene:workspot").shows([0, ROW], "rr");
        /// A cue goes by the state, whatever animation plays and however fast.
        "not-by-speed": shows(world(cued(still(), "sit")).state("quiet"), &[(1, "rr"), (2, "gg"), (5, "bb")]);
        /// A cued part that does not show fills nothing, and one without `during` never shows.
        "hidden":
            world(
                still()
                    .part(lamp(0).cued("loop", "sleep").with("fill", 4))
                    .part(lamp(1).with("cue", "loop").with("name", "party")),
            )
            .state("party")
            .shows([0, ROW], "kk");
    }

    let odd = [
        "",
        "Party",
        "party ",
        "state:party",
        "walk",
        "constructor",
        "type_",
        "typ",
    ];
    let texts = WORDS
        .map(|it| it.1)
        .into_iter()
        .chain(State::NAMES.iter().copied())
        .chain(odd);
    for (number, texts) in (1..).zip(Vec::from_iter(texts).chunks(12)) {
        let part = |(x, text): (i32, &&str)| Part::of([x, ROW], "w").cued("loop", text);
        let pet = (0..).zip(texts).map(part).fold(still(), Pet::part);
        let script = State::NAMES.iter().fold(world(pet), |script, &state| {
            let word = WORDS
                .iter()
                .find(|it| it.0 == state)
                .map_or(state, |it| it.1);
            let is_cued = |text: &str| text == word && !["wander", "idle"].contains(&state);
            let row: String = texts
                .iter()
                .map(|it| if is_cued(it) { 'w' } else { 'k' })
                .collect();
            script.state(state).shows([0, ROW], &*row)
        });
        let purpose = format!("Which of the 26 states cue each of {texts:?}.");
        case(&format!("words-{number}"), &purpose, script);
    }
    cases
}
