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

    let flat = |w, h| dot().anim(once(idle(), (0, 0), (1, 2, Art::filled(w, h, 'r'))));
    let far = |x, y| move |_, _| (x, y, Art::from("r"));
    table! { case =>
        /// A pet of one pixel covers the pixel that it stands on.
        "one-pixel": dot(), [0, 0, 1, 1];
        /// The centre of a 6 × 8 frame is its pixel (3, 4).
        "even-frame": block(6, 8), [-3, -4, 3, 4];
        /// The centre of a 5 × 7 frame is its pixel (2, 3).
        "odd-frame": block(5, 7), [-2, -3, 3, 4];
        /// `feet` lifts the body.
        "feet": block(6, 8).set("feet", 4), [-3, -8, 3, 0];
        /// A pet may float above its feet.
        "feet-below-the-body": dot().set("feet", 9), [0, -9, 1, -8];
        /// `tall` has no part in the body.
        "tall-unused": block(6, 8).set("tall", 30), [-3, -4, 3, 4];
        /// At scale 2, snapping adds one pixel to the left and the top.
        "scale-2": block(6, 8).set("scale", 2), [-7, -9, 6, 8];
        /// `feet` is in the pet's own pixels.
        "scale-3-feet": block(5, 7).set("scale", 3).set("feet", 4), [-8, -23, 9, 0];
        /// At scale 4, snapping adds three pixels to the left and the top.
        "scale-4": dot().set("scale", 4), [-3, -3, 4, 4];
        /// The scene's scale has no part in the body.
        "scene-scale-unused": block(6, 8).scene("k", 3), [-3, -4, 3, 4];
        /// The body holds the centre pixel when every box is below and right of it.
        "box-down-right": boxed(7, 8, "rr"), [0, 0, 4, 4];
        /// The body holds the centre pixel when every box is above and left of it.
        "box-up-left": boxed(0, 1, "rr rr"), [-5, -4, 1, 1];
        /// The stored box counts, with any transparent border that it has.
        "stored-box": boxed(2, 3, "...... ...r.. ...... ......"), [-3, -2, 3, 2];
        /// A pet with only empty frames has the centre pixel for a body.
        "all-empty": dot().unseen(), [0, 0, 1, 1];
        /// The corner (0, 0) of an empty frame's box does not widen the body.
        "empty-frames": boxed(5, 5, "rr"), [0, 0, 2, 1];
        /// A box of 0 × 3 is empty, wherever it is.
        "box-without-width": flat(0, 3), [0, 0, 1, 1];
        /// A box of 3 × 0 is empty, wherever it is.
        "box-without-height": flat(3, 0), [0, 0, 1, 1];
        /// Every frame of every row of Idle counts.
        "last-of-idle": dot().anim(once(idle(), (7, 1), (1, 9, "r".into()))), [-4, 0, 1, 5];
        /// Every frame of every row of Walk counts.
        "last-of-walk": dot().anim(once(walk(), (7, 3), (9, 2, "r".into()))), [0, -3, 5, 1];
        /// Idle and Walk are each counted from their own centre.
        "two-frame-sizes":
            dot()
                .anim(idle().all(Art::filled(3, 12, 'r')))
                .anim(walk().all(Art::filled(10, 3, 'r'))),
            [-5, -6, 5, 6];
        /// Only Idle and Walk count, wherever they are in `anims`.
        "other-animations":
            block(3, 3).anim(Anim::new("Party", 1, &[5]).all(Art::filled(20, 20, 'g'))).reversed(),
            [-1, -1, 2, 2];
        /// A 512 × 512 pet at scale 4 is far larger than the screen.
        "largest":
            dot()
                .anim(idle().drawn(512, 512, far(0, 0)))
                .anim(walk().drawn(512, 512, far(511, 511)))
                .set("scale", 4)
                .set("feet", 512),
            [-1027, -3075, 1024, -1024];
    }
    cases
}
