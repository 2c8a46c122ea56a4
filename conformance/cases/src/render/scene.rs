//! Colours, the scene's picture, and the round screen's corners.

use super::sheet::Sheet;
use super::{HOME, SCREEN, TILE, blank, topic, world};
use crate::Topic;
use crate::model::Point;
use crate::pet::{Art, Pet, color};
use crate::script::Script;
use crate::step::Screen;

pub fn colors() -> Topic {
    let mut t = topic("colors");
    for (name, letter, value) in [
        ("red", 'r', 0xF800),
        ("green", 'g', 0x07E0),
        ("blue", 'b', 0x001F),
    ] {
        let script = world(blank().scene(Art::filled(1, 1, letter), 1))
            .frame_is(Some([0, 0, 1, 1]), &[value])
            .frame_is(None, &[value; 32 * 24]);
        t.add(
            &format!("{name}-scene"),
            "RENDER-1 PROTO-9",
            &format!("A {name} screen is hashed with each pixel's low byte first."),
            script,
        );
    }
    let sprite = || world(blank().looking("rgb").named("rgb"));
    t.add(
        "sprite",
        "RENDER-1 PROTO-10",
        "A pet's red, green and blue have the same byte order as the scene's.",
        sprite().pixels_are([15, 12, 18, 13], &[0xF800, 0x07E0, 0x001F]),
    );
    let script =
        world(blank().desk([3, 2], "rgb")).pixels_are([3, 2, 6, 3], &[0xF800, 0x07E0, 0x001F]);
    t.add("desk", "RENDER-1 PROTO-10", "So have the desk's.", script);
    let script = sprite().frame().frame().advance(0).has("tick=0");
    t.add(
        "changes-nothing",
        "PROTO-9",
        "Painting does not change the world, or the next frame.",
        script,
    );
    t.add(
        "index-0",
        "RENDER-8",
        "In the scene, index 0 is the palette's first colour.",
        world(blank().scene(".", 1)).pixels_are([5, 5, 6, 6], &[0x1234]),
    );
    let red = |screen: Screen| {
        Script::world(blank().scene("r", 1), screen, 1)
            .paints(&Sheet::black(screen).paint(|_, _| Some(0xF800)))
    };
    t.add(
        "67200-pixels",
        "RENDER-1",
        "280 × 240 is more pixels than 16 bits can count.",
        red((280, 240, false)),
    );
    t.add(
        "widest",
        "RENDER-1",
        "A row may be 2,048 pixels.",
        red((2048, 16, false)),
    );
    t.add(
        "highest",
        "RENDER-1",
        "A screen may have 2,048 rows.",
        red((17, 2048, false)),
    );

    let palette: Vec<u16> = (0..256).map(|index| (index * 40_503 + 7) as u16).collect();
    let all = Art::drawn(16, 16, |x, y| (y * 16 + x) as u8);
    let colored = |x, y| palette[usize::from(all.index(x, y))];
    let pet = || blank().palette(palette.clone());
    let sheet = Sheet::black(SCREEN).scene([16, 16], [8, 4], 1, colored);
    t.add(
        "256-in-the-scene",
        "RENDER-8",
        "Indexes from 128 on are not negative in the scene.",
        world(pet().scene(all.clone(), 1)).paints(&sheet),
    );
    let sheet = Sheet::black(SCREEN)
        .paint(|_, _| Some(palette[5]))
        .shade(&all, [8, 4], 1, colored);
    t.add(
        "256-in-the-pet",
        "RENDER-10",
        "Indexes from 128 on are not negative in a frame.",
        world(pet().looking(all.clone())).paints(&sheet),
    );
    t.add(
        "256-in-the-desk",
        "RENDER-12",
        "Indexes from 128 on are not negative in the desk.",
        world(pet().desk([8, 4], all.clone())).paints(&sheet),
    );
    t
}

/// An empty scene of `art`, and the screen that it gives from `origin`.
fn woven(art: &Art, scale: i32, screen: Screen, origin: Point) -> (Pet, Sheet) {
    let sheet = Sheet::black(screen).scene([art.w, art.h], origin, scale, |x, y| art.color(x, y));
    (
        blank().scene(art.clone(), scale).without("scene.home"),
        sheet,
    )
}

pub fn scene() -> Topic {
    let mut t = topic("scene");
    let tiled = |scale| world(blank().scene(TILE, scale));
    t.add(
        "rows",
        "RENDER-8 PROTO-10",
        "A picture's pixels go row by row, and so do a rectangle's.",
        tiled(1).shows([14, 10], TILE),
    );
    t.add(
        "edges",
        "RENDER-8",
        "The edge pixels are carried on, and the corner pixels fill the corners.",
        tiled(1)
            .shows(
                [12, 9],
                "AAABCDDD AAABCDDD EEEFGHHH IIIJKLLL MMMNOPPP MMMNOPPP",
            )
            .shows([0, 0], "A")
            .shows([31, 23], "P"),
    );
    t.add(
        "doubled",
        "RENDER-8",
        "At scale 2 each pixel is a square of four.",
        tiled(2).shows([11, 7], "AAABBC AAABBC AAABBC EEEFFG EEEFFG IIIJJK"),
    );

    let mut case =
        |name: &str, purpose: &str, [w, h, scale]: [i32; 3], screen: Screen, origin: Point| {
            let (pet, sheet) = woven(&Art::weave(w, h, 2), scale, screen, origin);
            t.add(
                name,
                "RENDER-8",
                purpose,
                Script::world(pet, screen, 1).paints(&sheet),
            );
        };
    case(
        "same-size",
        "A picture of the screen's size is the screen.",
        [32, 24, 1],
        SCREEN,
        [0, 0],
    );
    case(
        "one-row",
        "A picture of one row is carried on up and down.",
        [20, 1, 1],
        SCREEN,
        [6, 11],
    );
    case(
        "one-column",
        "A picture of one column is carried on left and right.",
        [1, 9, 2],
        SCREEN,
        [15, 3],
    );
    case(
        "odd-origin-scale-2",
        "The squares start at the origin, not at even pixels.",
        [11, 9, 2],
        SCREEN,
        [5, 3],
    );
    case(
        "centred-scale-3",
        "A centred picture at scale 3.",
        [7, 5, 3],
        SCREEN,
        [5, 4],
    );
    case(
        "centred-scale-4",
        "A centred picture at scale 4.",
        [5, 4, 4],
        (35, 27, false),
        [7, 5],
    );
    case(
        "cropped",
        "A cropped picture is wider than the screen's rows.",
        [45, 31, 1],
        SCREEN,
        [-6, -3],
    );
    case(
        "cropped-scale-2",
        "A crop may cut a square in half, at all four edges.",
        [19, 15, 2],
        SCREEN,
        [-3, -3],
    );
    case(
        "cropped-scale-3",
        "A crop may leave one third or two of a square.",
        [14, 11, 3],
        SCREEN,
        [-5, -4],
    );
    case(
        "cropped-scale-4",
        "A crop may leave one quarter or three of a square.",
        [11, 9, 4],
        (34, 22, false),
        [-5, -7],
    );
    case(
        "cropped-one-way",
        "One axis is cropped and the other carried on.",
        [25, 4, 2],
        SCREEN,
        [-9, 8],
    );
    case(
        "far-into-the-picture",
        "Pixels past the 65,536th of a picture.",
        [1024, 160, 1],
        SCREEN,
        [-496, -68],
    );
    for scale in 1..=4 {
        let w = 1350 / scale.max(2);
        let origin = [(1400 - w * scale) / 2, (16 - 3 * scale) / 2];
        case(
            &format!("long-rows-scale-{scale}"),
            "Rows of several hundred picture pixels.",
            [w, 3, scale],
            (1400, 16, false),
            origin,
        );
    }

    for (scale, origin) in [(1, [12, 9]), (2, [9, 7]), (3, [5, 4]), (4, [2, 2])] {
        let (pet, sheet) = woven(&Art::weave(7, 5, 2), scale, SCREEN, origin);
        let egg = pet.named(&format!("small-{scale}"));
        let [x, y] = origin;
        let inside: Vec<_> = (0..=scale)
            .map(|cut| {
                [
                    x + cut,
                    y + cut,
                    x + 3 * scale + 2 * cut,
                    y + 2 * scale + cut + 1,
                ]
            })
            .chain([[x + 1, y + scale, x + 2, y + scale + 1]])
            .collect();
        t.add(
            &format!("parts-scale-{scale}"),
            "PROTO-9 RENDER-8",
            "A rectangle may start and end anywhere in a square.",
            world(&egg).paints_parts(&sheet, &inside),
        );
        let (right, bottom) = (x + 7 * scale, y + 5 * scale);
        let beside = [
            [0, 0, x - 1, 24],
            [0, 3, x + 1, 9],
            [right, 0, 32, 24],
            [right + 1, 5, 32, 20],
            [right - 1, 5, 32, 20],
            [0, 0, 32, y],
            [0, bottom + 1, 32, 24],
            [31, 23, 32, 24],
        ];
        t.add(
            &format!("parts-beside-scale-{scale}"),
            "PROTO-9 RENDER-8",
            "A rectangle may lie wholly beside the picture.",
            world(&egg).paints_parts(&sheet, &beside),
        );
    }
    let (pet, sheet) = woven(&Art::weave(32, 24, 2), 1, (40, 40, false), [4, 8]);
    let script = Script::world(pet, (40, 40, false), 1)
        .pixels_are([3, 5, 35, 37], &sheet.part([3, 5, 35, 37]));
    t.add(
        "1024-pixels",
        "PROTO-10",
        "The most pixels that are asked for at once.",
        script,
    );
    t
}

pub fn round() -> Topic {
    let mut t = topic("round");
    let white = blank().scene("w", 1).named("white");
    let script = Script::world(&white, (16, 16, true), 1).shows(
        [0, 0],
        "kkkkkwww kkkwwwww kkwwwwww kwwwwwww kwwwwwww wwwwwwww",
    );
    t.add(
        "corner",
        "RENDER-16 STAGE-1",
        "Outside the circle the screen is 0, not the palette's first colour.",
        script,
    );
    let sheet = |screen| Sheet::black(screen).paint(|_, _| Some(color('w')));
    for (name, purpose, screen) in [
        ("even", "A round screen of even size.", (32, 32, true)),
        ("odd", "A round screen of odd size.", (31, 31, true)),
        ("wide", "A wide screen has black columns.", (40, 21, true)),
        ("tall", "A tall screen has black rows.", (21, 40, true)),
        (
            "on-the-rim",
            "A pixel whose centre is on the circle shows.",
            (26, 25, true),
        ),
        ("240", "The usual round panel.", (240, 240, true)),
    ] {
        t.add(
            name,
            "RENDER-16 STAGE-1",
            purpose,
            Script::world(&white, screen, 1).paints(&sheet(screen)),
        );
    }
    let screen = (24, 32, true);
    let rects = [
        [0, 0, 24, 3],
        [0, 4, 3, 8],
        [21, 22, 24, 28],
        [1, 5, 9, 12],
        [15, 20, 23, 30],
        [10, 14, 14, 18],
    ];
    t.add(
        "parts",
        "RENDER-16 PROTO-9",
        "A rectangle may be outside the circle, across it or inside it.",
        Script::world(&white, screen, 1).paints_parts(&sheet(screen), &rects),
    );
    let screen = (32, 24, true);
    let big = crate::pet::Anim::new("Party", 1, &[5]).all(Art::filled(30, 8, 'g'));
    let pet = blank().desk([0, 0], Art::filled(20, 6, 'r')).anim(big);
    let sheet = Sheet::black(screen)
        .draw(Art::filled(20, 6, 'r'), [0, 0], 1)
        .draw(Art::filled(30, 8, 'g'), [HOME[0] - 15, HOME[1] - 4], 1);
    t.add(
        "over-all-layers",
        "RENDER-16",
        "The desk and the pet are cut by the circle too.",
        Script::world(pet, screen, 1).state("party").paints(&sheet),
    );
    t
}
