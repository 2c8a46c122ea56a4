//! The ball and the swish.

use negg_vectors::Level;

use super::TILE;
use super::sheet::Sheet;
use crate::Topic;
use crate::model::dim;
use crate::pet::{Anim, Art, Pet};
use crate::script::Script;
use crate::step::Screen;

const SCREEN: Screen = (48, 60, false);
/// The pet turns up-right for 16 ticks, and releases the ball 4 ticks later.
const RELEASE: u64 = 20;
const THROUGH: u64 = RELEASE + 40;
const BALL: &str = "AB. CDE";
const NET: &str = "FGH I.J";

/// An unseen pet on (10, 50), 9 tall, whose target is on (37, 17).
fn court() -> Pet {
    Pet::field(SCREEN, [10, 50])
        .unseen()
        .set("tall", 9)
        .set("scene.target", [37, 17])
        .anim(Anim::new("Shoot", 8, &[4, 6]).with("hit", 0).unseen())
        .anim(ball().unseen())
}

fn ball() -> Anim {
    Anim::new("Ball", 1, &[1, 1])
}

fn shot(pet: Pet, tick: u64) -> Script {
    Script::world(pet, SCREEN, 1)
        .state("typing_fast")
        .until(tick)
}

fn black() -> Sheet {
    Sheet::black(SCREEN)
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Render, "hoop");
    let playing = || court().anim(ball().all(BALL));
    let mut case =
        |name: &str, purpose: &str, script| cases.add(name, "RENDER-11", purpose, script);
    table! { case =>
        /// The ball is centred on its point, and is not drawn before its release.
        "ball":
            shot(playing(), RELEASE - 1)
                .paints(&black())
                .advance(1)
                .paints(&black().draw(BALL, [9, 40], 1));
        /// `feet` does not lift the ball.
        "ball-not-lifted":
            shot(playing().set("feet", 6), THROUGH).paints(&black().draw(BALL, [36, 16], 1));
        /// The ball has the pet's scale, and is snapped.
        "ball-scale-3":
            shot(playing().set("scale", 3).set("tall", 3), THROUGH)
                .paints(&black().draw(BALL, [33, 12], 3));
    }
    let spinning = court().anim(ball().drawn(7, 6, |_, frame| {
        [(0, 0, "r".into()), (5, 4, "gb".into())][frame as usize].clone()
    }));
    let script = shot(spinning, THROUGH)
        .paints(&black().draw("r", [34, 14], 1))
        .advance(4)
        .has("pose.ball=37,29")
        .paints(&black().draw("gb", [39, 30], 1));
    let corner = playing()
        .set("scale", 2)
        .set("scene.target", [-1, -1])
        .anim(ball().all(TILE));
    table! { case =>
        /// Each of the ball's frames has its own box.
        "ball-frames": script;
        /// The ball keeps its colours at night.
        "ball-never-dimmed":
            shot(playing(), THROUGH).clock("23:00").paints(&black().draw(BALL, [36, 16], 1));
        /// A ball at (-1, -1) is snapped to (-2, -2).
        "ball-negative":
            shot(corner, THROUGH + 8)
                .has("pose.ball=-1,-1")
                .paints(&black().draw(TILE, [-6, -6], 2));
    }

    let netted = || court().swish([30, 20], NET);
    let with_night = || {
        netted().picture("scene.swish", "night", ".rg bwy").picture(
            "scene",
            "evening",
            Art::filled(48, 60, 'k'),
        )
    };
    let (day, night) = (
        black().draw(NET, [30, 20], 1),
        black().draw(".rg bwy", [30, 20], 1),
    );
    let mut case =
        |name: &str, purpose: &str, script| cases.add(name, "RENDER-13", purpose, script);
    let net = Art::from(NET);
    let dimmed = black().shade(&net, [30, 20], 1, |x, y| dim(net.color(x, y)));
    let scaled = || {
        netted()
            .scene(Art::filled(15, 19, 'k'), 3)
            .set("scene.home", [3, 16])
            .set("scene.target", [12, 5])
            .swish([10, 6], NET)
            .set("scale", 2)
            .set("tall", 4)
    };
    table! { case =>
        /// The swish is drawn only while the pose has it.
        "swish":
            shot(netted(), RELEASE + 35)
                .paints(&black())
                .advance(1)
                .paints(&day)
                .advance(19)
                .paints(&day)
                .advance(1)
                .paints(&black());
        /// At night the swish is `night`, which decides what is transparent.
        "swish-night": shot(with_night(), THROUGH).clock("23:00").paints(&night);
        /// Without `night` the swish is dimmed at night.
        "swish-dimmed": shot(netted(), THROUGH).clock("23:00").paints(&dimmed);
        /// At the evening's darkness the swish is `day`, unmixed.
        "swish-evening": shot(with_night(), THROUGH).clock("19:00").paints(&day);
        /// An evening with the night's look has the night's swish.
        "swish-evening-as-night": shot(netted(), THROUGH).clock("19:00").paints(&dimmed);
        /// The swish changes on the tick that the darkness reaches 32.
        "swish-at-nightfall":
            shot(with_night(), THROUGH - 28)
                .clock("20:30:01")
                .until(THROUGH)
                .paints(&day)
                .advance(1)
                .paints(&night);
        /// The swish is `day` as soon as the darkness is below 32.
        "swish-at-dawn":
            shot(with_night(), THROUGH)
                .clock("06:00")
                .advance(1)
                .paints(&night)
                .advance(1)
                .paints(&day);
        /// The swish has the scene's scale and origin.
        "swish-scaled":
            shot(scaled(), THROUGH)
                .paints_parts(&black().draw(NET, [31, 19], 3), &[[33, 20, 38, 23]]);
    }
    let script = shot(scaled(), 0)
        .until(30)
        .place("scene:target", [13, 3])
        .until(30 + 44);
    table! { case =>
        /// The swish moves with the target.
        "swish-moved": script.paints(&black().draw(NET, [34, 13], 3));
        /// The swish may hang over the screen's edge.
        "swish-clipped":
            shot(court().swish([46, -1], NET), THROUGH).paints(&black().draw(NET, [46, -1], 1));
        /// Without the target there is no swish.
        "swish-destroyed": shot(netted(), THROUGH).destroy("scene:target").paints(&black());
    }

    let mut case = |name: &str, purpose: &str, script| cases.add(name, "RENDER-6", purpose, script);
    let seen = Anim::new("Shoot", 8, &[4, 6])
        .with("hit", 0)
        .all(Art::filled(5, 24, 'g'));
    table! { case =>
        /// The ball is over the pet.
        "ball-over-the-pet": shot(playing().anim(seen), RELEASE).shows([9, 40], "ABg CDE");
        /// The ball is over a desk that is in front of the pet.
        "ball-over-the-desk":
            shot(playing().desk([36, 16], Art::filled(3, 40, 'b')), THROUGH)
                .shows([36, 16], "ABb CDE");
        /// The swish is over the ball.
        "swish-over-the-ball":
            shot(playing().swish([36, 16], ".rr r.."), THROUGH).shows([36, 16], "Arr rDE");
    }
    cases
}
