//! Lifelike eggs and screens for the golden traces, in which many rules meet.

use crate::pet::{Anim, Art, Pet};
use crate::step::Screen;

/// The panels that eggs are drawn for, and some that nobody had in mind.
pub const SCREENS: [Screen; 9] = [
    (280, 240, false),
    (320, 240, false),
    (240, 240, false),
    (240, 240, true),
    (300, 225, false),
    (135, 240, false),
    (128, 64, false),
    (201, 173, true),
    (16, 16, false),
];

pub fn screen_name((w, h, round): Screen) -> String {
    format!("{w}x{h}{}", if round { "-round" } else { "" })
}

/// Frames of 14 × 16 whose boxes and pixels all differ, with a transparent pixel here and there.
fn figure(name: &str, rows: usize, durations: &[u16]) -> Anim {
    let salt: i32 = name.bytes().map(i32::from).sum();
    Anim::new(name, rows, durations).drawn(14, 16, |row, frame| {
        let mut art = Art::weave(6 + (row + frame) % 3, 8 + frame % 2, salt + row * 5 + frame);
        let holes = art
            .pixels
            .iter_mut()
            .skip((row + frame) as usize)
            .step_by(11);
        holes.for_each(|pixel| *pixel = 0);
        (
            2 + (row + salt) % 4,
            6 - (frame + salt) % 3 - frame % 2,
            art,
        )
    })
}

/// A pet of the usual scale in the plain room. Most states fall back along their lists.
pub fn in_room() -> Pet {
    let anims = [
        figure("Idle", 8, &[24, 9]),
        figure("Walk", 8, &[7, 9, 7, 10]),
        figure("Attack", 8, &[4, 2, 3, 5, 6])
            .strike(1, 2, 3)
            .with("dash", 1),
        figure("Sit", 8, &[5, 4]),
        figure("Sleep", 1, &[30, 35]),
        figure("Hop", 1, &[2, 3, 4, 3]),
        figure("Hurt", 1, &[2, 8]),
        figure("Charge", 1, &[2, 2, 3]),
        figure("Rotate", 1, &[31, 31, 37]),
        figure("Nod", 1, &[6, 8, 6]),
        figure("Dance", 1, &[11, 13, 17, 33]),
    ];
    anims
        .into_iter()
        .fold(Pet::dot(), Pet::anim)
        .without("scale")
        .set("feet", 6)
        .set("tall", 10)
}

/// The same pet in a concave scene of the usual size, with a workspot and a hoop.
pub fn in_den() -> Pet {
    let desk = |salt| {
        let weave = Art::weave(22, 18, salt);
        Art::drawn(22, 18, |x, y| {
            if y > 11 && (4..18).contains(&x) || y == 0 {
                0
            } else {
                weave.index(x, y)
            }
        })
    };
    let floor = [
        [8, 62],
        [58, 56],
        [66, 84],
        [78, 57],
        [134, 60],
        [128, 114],
        [70, 108],
        [12, 116],
    ];
    in_room()
        .scene(Art::weave(140, 120, 0), 2)
        .picture("scene", "evening", Art::weave(140, 120, 3))
        .picture("scene", "night", Art::weave(140, 120, 7))
        .set("scene.floor", floor)
        .set("scene.home", [92, 90])
        .set("scene.keep", [40, 10, 132, 112])
        .set("scene.target", [34, 30])
        .desk([96, 68], desk(1))
        .picture("scene.workspot", "off", desk(2))
        .picture("scene.workspot", "night", desk(4))
        .swish([31, 30], "w.w.w.w .w.w.w. .w.w.w. ..w.w..")
        .anim(figure("Shoot", 8, &[6, 5, 4, 9]).with("hit", 1))
        .anim(figure("Catch", 1, &[5, 8]))
        .anim(Anim::new("Ball", 1, &[1; 3]).drawn(5, 5, |_, frame| (0, 0, Art::weave(5, 5, frame))))
}
