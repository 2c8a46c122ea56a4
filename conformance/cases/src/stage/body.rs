//! The rectangle that the pet covers.

use negg_vectors::Level;
use serde_json::json;

use super::fits;
use crate::Topic;
use crate::pet::{Anim, Art, Cel, Pet, idle, walk};
use crate::step::Screen;

pub const SCREEN: Screen = (64, 48, false);

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Stage, "body");
    let mut case = |name: &str, purpose: &str, pet: Pet, body: [i32; 4]| {
        cases.add(
            name,
            "STAGE-14",
            purpose,
            fits(pet, SCREEN, json!({"body": body})),
        );
    };
    let dot = Pet::dot;
    let block = |w, h| dot().looking(Art::filled(w, h, 'r'));
    // A 10 × 10 animation that is empty but for one frame.
    let once = |anim: Anim, at: (i32, i32), cel: Cel| {
        anim.drawn(10, 10, |row, frame| {
            if (row, frame) == at {
                cel.clone()
            } else {
                Cel::default()
            }
        })
    };
    let boxed = |x, y, art: &str| dot().anim(once(idle(), (0, 0), (x, y, art.into())));

    case(
        "one-pixel",
        "A pet of one pixel covers the pixel that it stands on.",
        dot(),
        [0, 0, 1, 1],
    );
    case(
        "even-frame",
        "The centre of a 6 × 8 frame is its pixel (3, 4).",
        block(6, 8),
        [-3, -4, 3, 4],
    );
    case(
        "odd-frame",
        "The centre of a 5 × 7 frame is its pixel (2, 3).",
        block(5, 7),
        [-2, -3, 3, 4],
    );
    case(
        "feet",
        "`feet` lifts the body.",
        block(6, 8).set("feet", 4),
        [-3, -8, 3, 0],
    );
    case(
        "feet-below-the-body",
        "A pet may float above its feet.",
        dot().set("feet", 9),
        [0, -9, 1, -8],
    );
    case(
        "tall-unused",
        "`tall` has no part in the body.",
        block(6, 8).set("tall", 30),
        [-3, -4, 3, 4],
    );
    case(
        "scale-2",
        "At scale 2, snapping adds one pixel to the left and the top.",
        block(6, 8).set("scale", 2),
        [-7, -9, 6, 8],
    );
    case(
        "scale-3-feet",
        "`feet` is in the pet's own pixels.",
        block(5, 7).set("scale", 3).set("feet", 4),
        [-8, -23, 9, 0],
    );
    case(
        "scale-4",
        "At scale 4, snapping adds three pixels to the left and the top.",
        dot().set("scale", 4),
        [-3, -3, 4, 4],
    );
    case(
        "scene-scale-unused",
        "The scene's scale has no part in the body.",
        block(6, 8).scene("k", 3),
        [-3, -4, 3, 4],
    );
    case(
        "box-down-right",
        "The body holds the centre pixel when every box is below and right of it.",
        boxed(7, 8, "rr"),
        [0, 0, 4, 4],
    );
    case(
        "box-up-left",
        "The body holds the centre pixel when every box is above and left of it.",
        boxed(0, 1, "rr rr"),
        [-5, -4, 1, 1],
    );
    case(
        "stored-box",
        "The stored box counts, with any transparent border that it has.",
        boxed(2, 3, "...... ...r.. ...... ......"),
        [-3, -2, 3, 2],
    );
    case(
        "all-empty",
        "A pet with only empty frames has the centre pixel for a body.",
        dot().unseen(),
        [0, 0, 1, 1],
    );
    case(
        "empty-frames",
        "The corner (0, 0) of an empty frame's box does not widen the body.",
        boxed(5, 5, "rr"),
        [0, 0, 2, 1],
    );
    let flat = |w, h| dot().anim(once(idle(), (0, 0), (1, 2, Art::filled(w, h, 'r'))));
    case(
        "box-without-width",
        "A box of 0 × 3 is empty, wherever it is.",
        flat(0, 3),
        [0, 0, 1, 1],
    );
    case(
        "box-without-height",
        "A box of 3 × 0 is empty, wherever it is.",
        flat(3, 0),
        [0, 0, 1, 1],
    );
    case(
        "last-of-idle",
        "Every frame of every row of Idle counts.",
        dot().anim(once(idle(), (7, 1), (1, 9, "r".into()))),
        [-4, 0, 1, 5],
    );
    case(
        "last-of-walk",
        "Every frame of every row of Walk counts.",
        dot().anim(once(walk(), (7, 3), (9, 2, "r".into()))),
        [0, -3, 5, 1],
    );
    let unequal = dot()
        .anim(idle().all(Art::filled(3, 12, 'r')))
        .anim(walk().all(Art::filled(10, 3, 'r')));
    case(
        "two-frame-sizes",
        "Idle and Walk are each counted from their own centre.",
        unequal,
        [-5, -6, 5, 6],
    );
    let party = block(3, 3).anim(Anim::new("Party", 1, &[5]).all(Art::filled(20, 20, 'g')));
    case(
        "other-animations",
        "Only Idle and Walk count, wherever they are in `anims`.",
        party.reversed(),
        [-1, -1, 2, 2],
    );
    let far = |x, y| move |_, _| (x, y, Art::from("r"));
    let giant = dot()
        .anim(idle().drawn(512, 512, far(0, 0)))
        .anim(walk().drawn(512, 512, far(511, 511)));
    case(
        "largest",
        "A 512 × 512 pet at scale 4 is far larger than the screen.",
        giant.set("scale", 4).set("feet", 512),
        [-1027, -3075, 1024, -1024],
    );
    cases
}
