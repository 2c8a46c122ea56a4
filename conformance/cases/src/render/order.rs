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
    table! { case =>
        /// A pet below the desk's bottom is in front.
        "pet-in-front": wide().desk([24, 9], "r r"), 9, "g g";
        /// With its feet in the row `solid.bottom`, the pet is in front.
        "equal-row": wide().desk([24, 10], "r r"), 10, "g g";
        /// One row higher, the pet is behind the desk.
        "desk-in-front": wide().desk([24, 11], "r r"), 11, "r r";
        /// A pet behind the desk shows through its transparent pixels.
        "through-the-desk": wide().desk([24, 14], "r.r"), 14, "rgr";
        /// Transparent rows at the desk's bottom do not count.
        "solid-not-rectangle": wide().desk([24, 10], "r r . ."), 10, "g g";
        /// `solid` is that of `on`, while `off` shows.
        "solid-of-on": with(wide().desk([24, 10], "r r . ."), "off", "b b b b"), 10, "g g g g";
        /// A desk whose `on` is all transparent is never in front.
        "no-solid": with(wide().desk([24, 14], "."), "off", "b"), 14, "g";
        /// It is the feet that count, not the frame's centre.
        "feet-not-centre": wide().set("feet", 4).desk([24, 10], "r r"), 10, "g g";
    }
    let snapped = wide()
        .set("scale", 2)
        .set("scene.home", [16, 13])
        .desk([24, 11], "r r");
    let dashing = blank()
        .anim(
            Anim::new("Party", 1, &[5])
                .all(Art::filled(24, 16, 'g'))
                .dashing(),
        )
        .desk([24, 12], "r r");
    table! { cases.add =>
        /// The feet are compared before they are snapped.
        "feet-not-snapped" ["RENDER-6"]: world(snapped).state("party").shows([24, 11], "g g");
        /// A dash does not bring the pet out from behind the desk.
        "feet-not-shifted" ["RENDER-6"]: world(dashing).state("party").shows([24, 12], "r r");
    }
    cases
}
