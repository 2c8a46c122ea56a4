//! Whether the pet or the desk is in front.

use negg_vectors::Level;

use super::desk::with;
use super::{blank, world};
use crate::Topic;
use crate::pet::{Anim, Art, Pet};

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Render, "order");
    // The pet reaches from its feet on (16, 12) over the desk, whose foot is well to the right.
    let wide = || blank().anim(Anim::new("Party", 1, &[5]).all(Art::filled(24, 16, 'g')));
    let mut case = |name: &str, purpose: &str, pet: Pet, y: i32, shown: &str| {
        cases.add(
            name,
            "RENDER-6",
            purpose,
            world(pet)
                .state("party")
                .has("pose.feet=16,12")
                .shows([24, y], shown)
                // Painting again must not change the order.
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
    cases.add(
        "feet-not-snapped",
        "RENDER-6",
        "The feet are compared before they are snapped.",
        world(snapped).state("party").shows([24, 11], "g g"),
    );
    let dashing = blank()
        .anim(
            Anim::new("Party", 1, &[5])
                .all(Art::filled(24, 16, 'g'))
                .dashing(),
        )
        .desk([24, 12], "r r");
    cases.add(
        "feet-not-shifted",
        "RENDER-6",
        "A dash does not bring the pet out from behind the desk.",
        world(dashing).state("party").shows([24, 12], "r r"),
    );
    cases
}
