//! Byte order, palettes, and screens of one colour.

use negg_vectors::Level;

use super::sheet::Sheet;
use super::{SCREEN, blank, world};
use crate::Topic;
use crate::pet::Art;
use crate::script::Script;
use crate::step::Screen;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Render, "colors");
    for (name, letter, value) in [
        ("red", 'r', 0xF800),
        ("green", 'g', 0x07E0),
        ("blue", 'b', 0x001F),
    ] {
        let script = world(blank().scene(Art::filled(1, 1, letter), 1))
            .frame_is(Some([0, 0, 1, 1]), &[value])
            .frame_is(None, &[value; 32 * 24]);
        cases.add(
            &format!("{name}-scene"),
            "RENDER-1 PROTO-9",
            &format!("A {name} screen is hashed with each pixel's low byte first."),
            script,
        );
    }
    let sprite = || world(blank().looking("rgb").named("rgb"));
    let red = |screen: Screen| {
        Script::world(blank().scene("r", 1), screen, 1)
            .paints(&Sheet::black(screen).paint(|_, _| Some(0xF800)))
    };
    table! { cases.add =>
        /// A pet's red, green and blue have the same byte order as the scene's.
        "sprite" ["RENDER-1 PROTO-10"]:
            sprite().pixels_are([15, 12, 18, 13], &[0xF800, 0x07E0, 0x001F]);
        /// So have the desk's.
        "desk" ["RENDER-1 PROTO-10"]:
            world(blank().desk([3, 2], "rgb")).pixels_are([3, 2, 6, 3], &[0xF800, 0x07E0, 0x001F]);
        /// Painting does not change the world, or the next frame.
        "changes-nothing" ["PROTO-9"]: sprite().frame().frame().advance(0).has("tick=0");
        /// In the scene, index 0 is the palette's first colour.
        "index-0" ["RENDER-8"]: world(blank().scene(".", 1)).pixels_are([5, 5, 6, 6], &[0x1234]);
        /// 280 × 240 is more pixels than 16 bits can count.
        "67200-pixels" ["RENDER-1"]: red((280, 240, false));
        /// A row may be 2,048 pixels.
        "widest" ["RENDER-1"]: red((2048, 16, false));
        /// A screen may have 2,048 rows.
        "highest" ["RENDER-1"]: red((17, 2048, false));
    }

    let palette: Vec<u16> = (0..256).map(|index| (index * 40_503 + 7) as u16).collect();
    let all = Art::drawn(16, 16, |x, y| (y * 16 + x) as u8);
    let colored = |x, y| palette[usize::from(all.index(x, y))];
    let pet = || blank().palette(palette.clone());
    let sheet = Sheet::black(SCREEN).scene([16, 16], [8, 4], 1, colored);
    cases.add(
        "256-in-the-scene",
        "RENDER-8",
        "Indexes from 128 on are not negative in the scene.",
        world(pet().scene(all.clone(), 1)).paints(&sheet),
    );
    let sheet = Sheet::black(SCREEN)
        .paint(|_, _| Some(palette[5]))
        .shade(&all, [8, 4], 1, colored);
    table! { cases.add =>
        /// Indexes from 128 on are not negative in a frame.
        "256-in-the-pet" ["RENDER-10"]: world(pet().looking(all.clone())).paints(&sheet);
        /// Indexes from 128 on are not negative in the desk.
        "256-in-the-desk" ["RENDER-12"]: world(pet().desk([8, 4], all.clone())).paints(&sheet);
    }
    cases
}
