//! The plain room and its desk.

use negg::stage::room::{DESK_OFF, DESK_ON};
use negg_vectors::Level;

use super::desk::dimmed;
use super::sheet::{Sheet, ink};
use crate::Topic;
use crate::model::{dim, mix};
use crate::pet::Pet;
use crate::script::Script;
use crate::step::Screen;

/// The plain room on `screen`, with its horizon in this row, `k` in 32 of the way from day to night.
fn plain_room(screen: Screen, horizon: i32, k: u16) -> Sheet {
    let (day, night) = (
        ['A', 'B', 'B', 'B', 'B', 'C', 'C', 'D'],
        ['E', 'F', 'F', 'F', 'F', 'H', 'H', 'I'],
    );
    Sheet::black(screen).scene([1, 8], [0, horizon - 5], 1, |_, y| {
        mix(ink(day[y as usize]), ink(night[y as usize]), k)
    })
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Render, "room");
    let (screen, corner) = ((100, 60, false), [52, 15]);
    let egg = Pet::dot().unseen().named("room");
    let room = || Script::world(&egg, screen, 1).state("party");
    let bare = || room().destroy("scene:workspot");
    let rules = "RENDER-9 STAGE-8";
    cases.add(
        "day",
        rules,
        "The plain room by day: wall, skirting and floor.",
        bare().paints(&plain_room(screen, 21, 0)),
    );
    cases.add(
        "night",
        rules,
        "The plain room has its own night picture.",
        bare().clock("23:00").paints(&plain_room(screen, 21, 32)),
    );
    cases.add(
        "evening",
        "RENDER-9 RENDER-4",
        "The plain room has no evening picture.",
        bare().clock("19:00").paints(&plain_room(screen, 21, 32)),
    );
    cases.add(
        "dusk",
        "RENDER-9 RENDER-5",
        "The plain room fades like any scene.",
        bare()
            .clock("18:00")
            .until(45)
            .paints(&plain_room(screen, 21, 16)),
    );
    let smallest = Script::world(&egg, (16, 16, false), 1).destroy("scene:workspot");
    cases.add(
        "smallest",
        rules,
        "The plain room on the smallest screen.",
        smallest.paints(&plain_room((16, 16, false), 5, 0)),
    );

    let rules = "RENDER-9 RENDER-12";
    let plain = |_, color| color;
    cases.add(
        "desk-off",
        rules,
        "The plain desk, switched off.",
        room().paints(&plain_room(screen, 21, 0).built_in(DESK_OFF, corner, 1, plain)),
    );
    cases.add(
        "desk-on",
        rules,
        "The plain desk, switched on.",
        room()
            .state("working")
            .paints(&plain_room(screen, 21, 0).built_in(DESK_ON, corner, 1, plain)),
    );
    cases.add(
        "desk-off-at-night",
        rules,
        "The plain desk is dimmed at night.",
        room()
            .clock("23:00")
            .paints(
                &plain_room(screen, 21, 32).built_in(DESK_OFF, corner, 1, |_, color| dim(color)),
            ),
    );
    let glowing = |at: usize, color| {
        dimmed(
            color,
            if DESK_ON.pixels[at] == DESK_OFF.pixels[at] {
                32
            } else {
                6
            },
        )
    };
    cases.add(
        "desk-on-at-night",
        rules,
        "The plain desk's laptop glows at night.",
        room()
            .state("working")
            .clock("23:00")
            .paints(&plain_room(screen, 21, 32).built_in(DESK_ON, corner, 1, glowing)),
    );
    let large = Script::world(Pet::dot().unseen().set("scale", 3), (240, 135, false), 1);
    cases.add(
        "desk-scale-3",
        "STAGE-12 RENDER-9",
        "The plain desk has the pet's scale, and the room has not.",
        large.paints(&plain_room((240, 135, false), 48, 0).built_in(DESK_OFF, [126, 13], 3, plain)),
    );
    let deskless = Pet::field(screen, [50, 42])
        .unseen()
        .without("scene.workspot");
    cases.add(
        "desk-in-a-scene",
        "RENDER-9 STAGE-12",
        "In an egg's scene the plain desk keeps the built-in palette.",
        Script::world(deskless, screen, 1)
            .paints(&Sheet::black(screen).built_in(DESK_OFF, corner, 1, plain)),
    );
    let two_colors = Script::world(Pet::dot().palette(vec![0x1234, 0xF800]), screen, 1);
    cases.add(
        "two-colours",
        "RENDER-9",
        "The room does not need the egg's palette, and the pet does not use the room's.",
        two_colors.paints(
            &plain_room(screen, 21, 0)
                .built_in(DESK_OFF, corner, 1, plain)
                .draw("r", [50, 42], 1),
        ),
    );
    cases
}
