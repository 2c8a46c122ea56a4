//! The desk by day and by night.

use negg_vectors::Level;

use super::sheet::Sheet;
use super::{SCREEN, TILE, blank, world};
use crate::Topic;
use crate::model::{dim, mix};
use crate::pet::{Art, Pet, color};
use crate::script::Script;

pub fn dimmed(color: u16, darkness: u16) -> u16 {
    mix(color, dim(color), darkness)
}

/// A desk of one row, straight below home, in a scene that is black at every hour.
fn desk_of(on: &str) -> Pet {
    blank()
        .picture("scene", "evening", Art::filled(32, 24, 'k'))
        .desk([14, 20], on)
}

pub fn with(pet: Pet, name: &str, art: &str) -> Pet {
    pet.picture("scene.workspot", name, art)
}

#[track_caller]
fn row(script: Script, colors: &[u16]) -> Script {
    script.pixels_are([14, 20, 14 + colors.len() as i32, 21], colors)
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Render, "desk");
    let mut case =
        |name: &str, purpose: &str, script| cases.add(name, "RENDER-12", purpose, script);
    let switched = || world(with(desk_of("rg."), "off", "b.w").named("switched"));
    let (f, g) = (color('F'), color('G'));
    let twins = with(desk_of("g"), "off", "b").palette(vec![0, 0, f, f, 0, 0]);
    table! { case =>
        /// The desk shows `off`, which decides what is transparent.
        "off": switched().shows([14, 20], "bkw");
        /// A lit desk shows `on`, which decides what is transparent.
        "on": switched().state("working").shows([14, 20], "rgk");
        /// The pet's being at home does not light the desk.
        "asleep": switched().state("quiet").shows([14, 20], "bkw");
        /// Without `off` the desk always shows `on`.
        "no-off": world(desk_of("rg.")).shows([14, 20], "rgk");
        /// `night` has no part by day.
        "night-by-day": world(with(desk_of("rg."), "night", "bbb")).shows([14, 20], "rgk");
        /// Without `night` the desk is dimmed at night.
        "dimmed": row(world(desk_of("FG")).clock("23:00"), &[dim(f), dim(g)]);
        /// At night a pixel takes `night`'s colour, or is dimmed where that has index 0.
        "night":
            row(
                world(with(desk_of("FG."), "night", "b.w")).clock("23:00"),
                &[color('b'), dim(g), 0],
            );
        /// At night the glowing screen is dimmed by 6 in 32.
        "glow":
            row(
                world(with(desk_of("FG"), "off", "Fb")).state("working").clock("23:00"),
                &[dim(f), dimmed(g, 6)],
            );
        /// Without `off` nothing differs, so nothing glows.
        "no-glow-without-off":
            row(world(desk_of("FG")).state("working").clock("23:00"), &[dim(f), dim(g)]);
        /// A pixel glows when its indexes differ, though their colours do not.
        "glow-by-index": row(world(twins).state("working").clock("23:00"), &[dimmed(f, 6)]);
    }

    let (on, off, night) = ("FGH.N.w", "FIHJ..C", "KL.MOP.");
    let egg = with(with(desk_of(on), "off", off), "night", night).named("every-kind-of-pixel");
    for (name, when, time, ticks, darkness) in rows![
        /// The evening's darkness is 13.
        "evening": "19:00", 0, 13;
        /// The night's darkness is 32.
        "night": "23:00", 0, 32;
        /// The morning's darkness is 0.
        "morning": "09:00", 0, 0;
        /// At 11 in 32 of the way to the evening the darkness is 4.
        "dusk": "18:00", 30, 4;
        /// Half-way from the evening to the night the darkness is 22.
        "nightfall": "20:30", 45, 22;
        /// At 1 in 32 of the way to the morning the darkness is 31.
        "dawn": "06:00", 2, 31;
    ] {
        for (state, shown) in [("party", off), ("working", on)] {
            let pixels = shown.chars().zip(off.chars()).zip(night.chars()).map(
                |((own, off), night)| match (own, night) {
                    ('.', _) => 0,
                    _ if own != off => dimmed(color(own), darkness * 6 / 32),
                    (_, '.') => dimmed(color(own), darkness),
                    _ => mix(color(own), color(night), darkness),
                },
            );
            let script = row(
                world(&egg).state(state).clock(time).until(ticks),
                &pixels.collect::<Vec<_>>(),
            );
            cases.add(
                &format!("{name}-{}", if shown == on { "on" } else { "off" }),
                "RENDER-12 RENDER-5 RENDER-4",
                when,
                script,
            );
        }
    }
    let night = Art::from("PONM LK.I HGFE DCBA");
    let pet = blank()
        .scene(Art::filled(10, 8, 'k'), 3)
        .desk([-1, -1], TILE)
        .picture("scene.workspot", "night", night.clone());
    let sheet = Sheet::black(SCREEN).shade(&TILE.into(), [-2, -3], 3, |x, y| {
        if night.index(x, y) == 0 {
            dim(g)
        } else {
            night.color(x, y)
        }
    });
    let scaled = || {
        world(
            blank()
                .scene(Art::filled(15, 11, 'k'), 2)
                .desk([2, 3], TILE)
                .set("scale", 3)
                .named("scaled"),
        )
    };
    table! { cases.add =>
        /// An evening that has the night's look has its darkness too.
        "evening-as-night" ["RENDER-4 RENDER-12"]:
            row(world(blank().desk([14, 20], "F")).clock("19:00"), &[dim(f)]);
        /// `night` is scaled and clipped with the picture that shows.
        "night-clipped" ["RENDER-12 RENDER-7"]:
            world(pet).clock("23:00").paints_parts(&sheet, &[[5, 1, 9, 8]]);
        /// A workspot is drawn at the scene's scale.
        "scene-scale" ["STAGE-11 RENDER-7"]:
            scaled().paints(&Sheet::black(SCREEN).draw(TILE, [5, 7], 2));
        /// A placed desk is drawn in its new place only.
        "moved" ["MUT-4"]:
            scaled()
                .place("scene:workspot", [9, 1])
                .paints(&Sheet::black(SCREEN).draw(TILE, [19, 3], 2));
        /// A destroyed desk is not drawn.
        "destroyed" ["MUT-5"]: scaled().destroy("scene:workspot").paints(&Sheet::black(SCREEN));
    }
    cases
}
