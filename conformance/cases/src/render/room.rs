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
    table! { cases.add =>
        /// The plain room by day: wall, skirting and floor.
        "day" [rules]: bare().paints(&plain_room(screen, 21, 0));
        /// The plain room has its own night picture.
        "night" [rules]: bare().clock("23:00").paints(&plain_room(screen, 21, 32));
        /// The plain room has no evening picture.
        "evening" ["RENDER-9 RENDER-4"]: bare().clock("19:00").paints(&plain_room(screen, 21, 32));
        /// The plain room fades like any scene.
        "dusk" ["RENDER-9 RENDER-5"]:
            bare().clock("18:00").until(45).paints(&plain_room(screen, 21, 16));
        /// The plain room on the smallest screen.
        "smallest" [rules]:
            Script::world(&egg, (16, 16, false), 1)
                .destroy("scene:workspot")
                .paints(&plain_room((16, 16, false), 5, 0));
    }

    let rules = "RENDER-9 RENDER-12";
    let plain = |_, color| color;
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
    let deskless = Pet::field(screen, [50, 42])
        .unseen()
        .without("scene.workspot");
    table! { cases.add =>
        /// The plain desk, switched off.
        "desk-off" [rules]:
            room().paints(&plain_room(screen, 21, 0).built_in(DESK_OFF, corner, 1, plain));
        /// The plain desk, switched on.
        "desk-on" [rules]:
            room()
                .state("working")
                .paints(&plain_room(screen, 21, 0).built_in(DESK_ON, corner, 1, plain));
        /// The plain desk is dimmed at night.
        "desk-off-at-night" [rules]:
            room()
                .clock("23:00")
                .paints(
                    &plain_room(screen, 21, 32)
                        .built_in(DESK_OFF, corner, 1, |_, color| dim(color)),
                );
        /// The plain desk's laptop glows at night.
        "desk-on-at-night" [rules]:
            room()
                .state("working")
                .clock("23:00")
                .paints(&plain_room(screen, 21, 32).built_in(DESK_ON, corner, 1, glowing));
        /// The plain desk has the pet's scale, and the room has not.
        "desk-scale-3" ["STAGE-12 RENDER-9"]:
            Script::world(Pet::dot().unseen().set("scale", 3), (240, 135, false), 1)
                .paints(
                    &plain_room((240, 135, false), 48, 0).built_in(DESK_OFF, [126, 13], 3, plain),
                );
        /// In an egg's scene the plain desk keeps the built-in palette.
        "desk-in-a-scene" ["RENDER-9 STAGE-12"]:
            Script::world(deskless, screen, 1)
                .paints(&Sheet::black(screen).built_in(DESK_OFF, corner, 1, plain));
        /// The room does not need the egg's palette, and the pet does not use the room's.
        "two-colours" ["RENDER-9"]:
            Script::world(Pet::dot().palette(vec![0x1234, 0xF800]), screen, 1)
                .paints(
                    &plain_room(screen, 21, 0)
                        .built_in(DESK_OFF, corner, 1, plain)
                        .draw("r", [50, 42], 1),
                );
    }
    cases
}
