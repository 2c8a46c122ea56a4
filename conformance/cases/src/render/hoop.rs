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
    case(
        "ball",
        "The ball is centred on its point, and is not drawn before its release.",
        shot(playing(), RELEASE - 1)
            .paints(&black())
            .advance(1)
            .paints(&black().draw(BALL, [9, 40], 1)),
    );
    case(
        "ball-not-lifted",
        "`feet` does not lift the ball.",
        shot(playing().set("feet", 6), THROUGH).paints(&black().draw(BALL, [36, 16], 1)),
    );
    case(
        "ball-scale-3",
        "The ball has the pet's scale, and is snapped.",
        shot(playing().set("scale", 3).set("tall", 3), THROUGH).paints(&black().draw(
            BALL,
            [33, 12],
            3,
        )),
    );
    let spinning = court().anim(ball().drawn(7, 6, |_, frame| {
        [(0, 0, "r".into()), (5, 4, "gb".into())][frame as usize].clone()
    }));
    let script = shot(spinning, THROUGH)
        .paints(&black().draw("r", [34, 14], 1))
        .advance(4)
        .has("pose.ball=37,29")
        .paints(&black().draw("gb", [39, 30], 1));
    case(
        "ball-frames",
        "Each of the ball's frames has its own box.",
        script,
    );
    case(
        "ball-never-dimmed",
        "The ball keeps its colours at night.",
        shot(playing(), THROUGH)
            .clock("23:00")
            .paints(&black().draw(BALL, [36, 16], 1)),
    );
    let corner = playing()
        .set("scale", 2)
        .set("scene.target", [-1, -1])
        .anim(ball().all(TILE));
    case(
        "ball-negative",
        "A ball at (-1, -1) is snapped to (-2, -2).",
        shot(corner, THROUGH + 8)
            .has("pose.ball=-1,-1")
            .paints(&black().draw(TILE, [-6, -6], 2)),
    );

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
    let script = shot(netted(), RELEASE + 35)
        .paints(&black())
        .advance(1)
        .paints(&day)
        .advance(19)
        .paints(&day)
        .advance(1)
        .paints(&black());
    case(
        "swish",
        "The swish is drawn only while the pose has it.",
        script,
    );
    case(
        "swish-night",
        "At night the swish is `night`, which decides what is transparent.",
        shot(with_night(), THROUGH).clock("23:00").paints(&night),
    );
    let net = Art::from(NET);
    let dimmed = black().shade(&net, [30, 20], 1, |x, y| dim(net.color(x, y)));
    case(
        "swish-dimmed",
        "Without `night` the swish is dimmed at night.",
        shot(netted(), THROUGH).clock("23:00").paints(&dimmed),
    );
    case(
        "swish-evening",
        "At the evening's darkness the swish is `day`, unmixed.",
        shot(with_night(), THROUGH).clock("19:00").paints(&day),
    );
    case(
        "swish-evening-as-night",
        "An evening with the night's look has the night's swish.",
        shot(netted(), THROUGH).clock("19:00").paints(&dimmed),
    );
    let script = shot(with_night(), THROUGH - 28)
        .clock("20:30:01")
        .until(THROUGH)
        .paints(&day)
        .advance(1)
        .paints(&night);
    case(
        "swish-at-nightfall",
        "The swish changes on the tick that the darkness reaches 32.",
        script,
    );
    case(
        "swish-at-dawn",
        "The swish is `day` as soon as the darkness is below 32.",
        shot(with_night(), THROUGH)
            .clock("06:00")
            .advance(1)
            .paints(&night)
            .advance(1)
            .paints(&day),
    );
    let scaled = || {
        netted()
            .scene(Art::filled(15, 19, 'k'), 3)
            .set("scene.home", [3, 16])
            .set("scene.target", [12, 5])
            .swish([10, 6], NET)
            .set("scale", 2)
            .set("tall", 4)
    };
    case(
        "swish-scaled",
        "The swish has the scene's scale and origin.",
        shot(scaled(), THROUGH).paints_parts(&black().draw(NET, [31, 19], 3), &[[33, 20, 38, 23]]),
    );
    let script = shot(scaled(), 0)
        .until(30)
        .place("scene:target", [13, 3])
        .until(30 + 44);
    case(
        "swish-moved",
        "The swish moves with the target.",
        script.paints(&black().draw(NET, [34, 13], 3)),
    );
    case(
        "swish-clipped",
        "The swish may hang over the screen's edge.",
        shot(court().swish([46, -1], NET), THROUGH).paints(&black().draw(NET, [46, -1], 1)),
    );
    case(
        "swish-destroyed",
        "Without the target there is no swish.",
        shot(netted(), THROUGH)
            .destroy("scene:target")
            .paints(&black()),
    );

    let mut case = |name: &str, purpose: &str, script| cases.add(name, "RENDER-6", purpose, script);
    let seen = Anim::new("Shoot", 8, &[4, 6])
        .with("hit", 0)
        .all(Art::filled(5, 24, 'g'));
    case(
        "ball-over-the-pet",
        "The ball is over the pet.",
        shot(playing().anim(seen), RELEASE).shows([9, 40], "ABg CDE"),
    );
    case(
        "ball-over-the-desk",
        "The ball is over a desk that is in front of the pet.",
        shot(playing().desk([36, 16], Art::filled(3, 40, 'b')), THROUGH).shows([36, 16], "ABb CDE"),
    );
    case(
        "swish-over-the-ball",
        "The swish is over the ball.",
        shot(playing().swish([36, 16], ".rr r.."), THROUGH).shows([36, 16], "Arr rDE"),
    );
    cases
}
