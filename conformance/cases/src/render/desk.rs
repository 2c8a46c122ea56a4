//! The desk by day and night, what is in front of what, and the plain room.

use negg::stage::room::{DESK_OFF, DESK_ON};
use serde_json::{Value, json};

use super::sheet::{Sheet, ink};
use super::{SCREEN, TILE, blank, topic, world};
use crate::Topic;
use crate::model::{dim, mix};
use crate::pet::{Anim, Art, Pet, color};
use crate::script::Script;
use crate::step::Screen;

fn dimmed(color: u16, darkness: u16) -> u16 {
    mix(color, dim(color), darkness)
}

/// A desk of one row, straight below home, in a scene that is black at every hour.
fn desk_of(on: &str) -> Pet {
    blank()
        .picture("scene", "evening", Art::filled(32, 24, 'k'))
        .desk([14, 20], on)
}

fn with(pet: Pet, name: &str, art: &str) -> Pet {
    pet.picture("scene.workspot", name, art)
}

#[track_caller]
fn row(script: Script, colors: &[u16]) -> Script {
    script.pixels_are([14, 20, 14 + colors.len() as i32, 21], colors)
}

pub fn desk() -> Topic {
    let mut t = topic("desk");
    let mut case = |name: &str, purpose: &str, script| t.add(name, "RENDER-12", purpose, script);
    let switched = || world(with(desk_of("rg."), "off", "b.w").named("switched"));
    case(
        "off",
        "The desk shows `off`, which decides what is transparent.",
        switched().shows([14, 20], "bkw"),
    );
    case(
        "on",
        "A lit desk shows `on`, which decides what is transparent.",
        switched().state("working").shows([14, 20], "rgk"),
    );
    case(
        "asleep",
        "The pet's being at home does not light the desk.",
        switched().state("quiet").shows([14, 20], "bkw"),
    );
    case(
        "no-off",
        "Without `off` the desk always shows `on`.",
        world(desk_of("rg.")).shows([14, 20], "rgk"),
    );
    case(
        "night-by-day",
        "`night` has no part by day.",
        world(with(desk_of("rg."), "night", "bbb")).shows([14, 20], "rgk"),
    );
    let (f, g) = (color('F'), color('G'));
    case(
        "dimmed",
        "Without `night` the desk is dimmed at night.",
        row(world(desk_of("FG")).clock("23:00"), &[dim(f), dim(g)]),
    );
    case(
        "night",
        "At night a pixel takes `night`'s colour, or is dimmed where that has index 0.",
        row(
            world(with(desk_of("FG."), "night", "b.w")).clock("23:00"),
            &[color('b'), dim(g), 0],
        ),
    );
    case(
        "glow",
        "At night the glowing screen is dimmed by 6 in 32.",
        row(
            world(with(desk_of("FG"), "off", "Fb"))
                .state("working")
                .clock("23:00"),
            &[dim(f), dimmed(g, 6)],
        ),
    );
    case(
        "no-glow-without-off",
        "Without `off` nothing differs, so nothing glows.",
        row(
            world(desk_of("FG")).state("working").clock("23:00"),
            &[dim(f), dim(g)],
        ),
    );
    let twins = with(desk_of("g"), "off", "b").palette(vec![0, 0, f, f, 0, 0]);
    case(
        "glow-by-index",
        "A pixel glows when its indexes differ, though their colours do not.",
        row(
            world(twins).state("working").clock("23:00"),
            &[dimmed(f, 6)],
        ),
    );

    let (on, off, night) = ("FGH.N.w", "FIHJ..C", "KL.MOP.");
    let egg = with(with(desk_of(on), "off", off), "night", night).named("every-kind-of-pixel");
    for (name, when, time, ticks, darkness) in [
        ("evening", "The evening's darkness is 13.", "19:00", 0, 13),
        ("night", "The night's darkness is 32.", "23:00", 0, 32),
        ("morning", "The morning's darkness is 0.", "09:00", 0, 0),
        (
            "dusk",
            "At 11 in 32 of the way to the evening the darkness is 4.",
            "18:00",
            30,
            4,
        ),
        (
            "nightfall",
            "Half-way from the evening to the night the darkness is 22.",
            "20:30",
            45,
            22,
        ),
        (
            "dawn",
            "At 1 in 32 of the way to the morning the darkness is 31.",
            "06:00",
            2,
            31,
        ),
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
            t.add(
                &format!("{name}-{}", if shown == on { "on" } else { "off" }),
                "RENDER-12 RENDER-5 RENDER-4",
                when,
                script,
            );
        }
    }
    let script = row(world(blank().desk([14, 20], "F")).clock("19:00"), &[dim(f)]);
    t.add(
        "evening-as-night",
        "RENDER-4 RENDER-12",
        "An evening that has the night's look has its darkness too.",
        script,
    );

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
    t.add(
        "night-clipped",
        "RENDER-12 RENDER-7",
        "`night` is scaled and clipped with the picture that shows.",
        world(pet)
            .clock("23:00")
            .paints_parts(&sheet, &[[5, 1, 9, 8]]),
    );
    let scaled = || {
        world(
            blank()
                .scene(Art::filled(15, 11, 'k'), 2)
                .desk([2, 3], TILE)
                .set("scale", 3)
                .named("scaled"),
        )
    };
    t.add(
        "scene-scale",
        "STAGE-11 RENDER-7",
        "A workspot is drawn at the scene's scale.",
        scaled().paints(&Sheet::black(SCREEN).draw(TILE, [5, 7], 2)),
    );
    t.add(
        "moved",
        "MUT-4",
        "A placed desk is drawn in its new place only.",
        scaled()
            .mutate("placed", "scene:workspot", json!([9, 1]))
            .paints(&Sheet::black(SCREEN).draw(TILE, [19, 3], 2)),
    );
    t.add(
        "destroyed",
        "MUT-5",
        "A destroyed desk is not drawn.",
        scaled()
            .mutate("destroyed", "scene:workspot", Value::Null)
            .paints(&Sheet::black(SCREEN)),
    );
    t
}

pub fn order() -> Topic {
    let mut t = topic("order");
    // The pet reaches from its feet on (16, 12) over the desk, whose foot is well to the right.
    let wide = || blank().anim(Anim::new("Party", 1, &[5]).all(Art::filled(24, 16, 'g')));
    let mut case = |name: &str, purpose: &str, pet: Pet, y: i32, shown: &str| {
        t.add(
            name,
            "RENDER-6",
            purpose,
            world(pet)
                .state("party")
                .has("pose.feet=16,12")
                .shows([24, y], shown)
                .shows([24, y], shown),
        );
    };
    case(
        "pet-in-front",
        "A pet below the desk's bottom is in front.",
        wide().desk([24, 9], "r r"),
        9,
        "g g",
    );
    case(
        "equal-row",
        "With its feet in the row `solid.bottom`, the pet is in front.",
        wide().desk([24, 10], "r r"),
        10,
        "g g",
    );
    case(
        "desk-in-front",
        "One row higher, the pet is behind the desk.",
        wide().desk([24, 11], "r r"),
        11,
        "r r",
    );
    case(
        "through-the-desk",
        "A pet behind the desk shows through its transparent pixels.",
        wide().desk([24, 14], "r.r"),
        14,
        "rgr",
    );
    case(
        "solid-not-rectangle",
        "Transparent rows at the desk's bottom do not count.",
        wide().desk([24, 10], "r r . ."),
        10,
        "g g",
    );
    case(
        "solid-of-on",
        "`solid` is that of `on`, while `off` shows.",
        with(wide().desk([24, 10], "r r . ."), "off", "b b b b"),
        10,
        "g g g g",
    );
    case(
        "no-solid",
        "A desk whose `on` is all transparent is never in front.",
        with(wide().desk([24, 14], "."), "off", "b"),
        14,
        "g",
    );
    case(
        "feet-not-centre",
        "It is the feet that count, not the frame's centre.",
        wide().set("feet", 4).desk([24, 10], "r r"),
        10,
        "g g",
    );
    let snapped = wide()
        .set("scale", 2)
        .set("scene.home", [16, 13])
        .desk([24, 11], "r r");
    t.add(
        "feet-not-snapped",
        "RENDER-6",
        "The feet are compared before they are snapped.",
        world(snapped).state("party").shows([24, 11], "g g"),
    );
    let dashing = blank()
        .anim(
            Anim::new("Party", 1, &[5])
                .all(Art::filled(24, 16, 'g'))
                .strike(0, 0, 0)
                .with("dash", 1),
        )
        .desk([24, 12], "r r");
    t.add(
        "feet-not-shifted",
        "RENDER-6",
        "A dash does not bring the pet out from behind the desk.",
        world(dashing).state("party").shows([24, 12], "r r"),
    );
    t
}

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

pub fn room() -> Topic {
    let mut t = topic("room");
    let (screen, corner) = ((100, 60, false), [52, 15]);
    let egg = Pet::dot().unseen().named("room");
    let room = || Script::world(&egg, screen, 1).state("party");
    let bare = || room().mutate("destroyed", "scene:workspot", Value::Null);
    let mut case =
        |name: &str, rules: &str, purpose: &str, script| t.add(name, rules, purpose, script);
    let rules = "RENDER-9 STAGE-8";
    case(
        "day",
        rules,
        "The plain room by day: wall, skirting and floor.",
        bare().paints(&plain_room(screen, 21, 0)),
    );
    case(
        "night",
        rules,
        "The plain room has its own night picture.",
        bare().clock("23:00").paints(&plain_room(screen, 21, 32)),
    );
    case(
        "evening",
        "RENDER-9 RENDER-4",
        "The plain room has no evening picture.",
        bare().clock("19:00").paints(&plain_room(screen, 21, 32)),
    );
    case(
        "dusk",
        "RENDER-9 RENDER-5",
        "The plain room fades like any scene.",
        bare()
            .clock("18:00")
            .until(45)
            .paints(&plain_room(screen, 21, 16)),
    );
    let smallest =
        Script::world(&egg, (16, 16, false), 1).mutate("destroyed", "scene:workspot", Value::Null);
    case(
        "smallest",
        rules,
        "The plain room on the smallest screen.",
        smallest.paints(&plain_room((16, 16, false), 5, 0)),
    );

    let rules = "RENDER-9 RENDER-12";
    let plain = |_, color| color;
    case(
        "desk-off",
        rules,
        "The plain desk, switched off.",
        room().paints(&plain_room(screen, 21, 0).built_in(DESK_OFF, corner, 1, plain)),
    );
    case(
        "desk-on",
        rules,
        "The plain desk, switched on.",
        room()
            .state("working")
            .paints(&plain_room(screen, 21, 0).built_in(DESK_ON, corner, 1, plain)),
    );
    case(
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
    case(
        "desk-on-at-night",
        rules,
        "The plain desk's laptop glows at night.",
        room()
            .state("working")
            .clock("23:00")
            .paints(&plain_room(screen, 21, 32).built_in(DESK_ON, corner, 1, glowing)),
    );
    let large = Script::world(Pet::dot().unseen().set("scale", 3), (240, 135, false), 1);
    case(
        "desk-scale-3",
        "STAGE-12 RENDER-9",
        "The plain desk has the pet's scale, and the room has not.",
        large.paints(&plain_room((240, 135, false), 48, 0).built_in(DESK_OFF, [126, 13], 3, plain)),
    );
    let deskless = Pet::field(screen, [50, 42])
        .unseen()
        .without("scene.workspot");
    case(
        "desk-in-a-scene",
        "RENDER-9 STAGE-12",
        "In an egg's scene the plain desk keeps the built-in palette.",
        Script::world(deskless, screen, 1)
            .paints(&Sheet::black(screen).built_in(DESK_OFF, corner, 1, plain)),
    );
    let two_colors = Script::world(Pet::dot().palette(vec![0x1234, 0xF800]), screen, 1);
    case(
        "two-colours",
        "RENDER-9",
        "The room does not need the egg's palette, and the pet does not use the room's.",
        two_colors.paints(
            &plain_room(screen, 21, 0)
                .built_in(DESK_OFF, corner, 1, plain)
                .draw("r", [50, 42], 1),
        ),
    );
    t
}
