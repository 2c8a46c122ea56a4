//! The item's way through the air, on every tick.

use negg_vectors::Level;
use serde_json::json;

use crate::Topic;
use crate::model::{Point, toward};
use crate::pet::{Anim, Art, Pet, corners, spelled};
use crate::ratio::{Ratio, Rounding, telling};
use crate::script::Script;
use crate::step::Screen;

pub const SCREEN: Screen = (280, 240, false);
/// The pet does not turn, and releases its item on this tick.
const RELEASE: i32 = 10;

fn cast(w: i32, h: i32) -> Anim {
    Anim::new("Cast", 1, &[4, 6, 5])
        .with("hit", 1)
        .drawn(w, h, |_, _| (0, 0, "r".into()))
}

/// Feet on (100, 200), 50 tall, and the target on (200, 80).
pub fn court(flight: &str) -> Pet {
    Pet::field((70, 60, false), [25, 50])
        .scene(Art::filled(70, 60, 'k'), 4)
        .set("scene.floor", corners([0, 0, 70, 60]))
        .set("scene.target", [50, 20])
        .set("tall", 50)
        .anim(cast(11, 15))
        .anim(Anim::new("Pebble", 1, &[50, 1, 1]).all("y y y y y"))
        .set(
            "throw",
            json!({"anim": "Cast", "item": "Pebble", "flight": flight}),
        )
}

pub fn throwing(pet: Pet) -> Script {
    Script::world(pet, SCREEN, 1).state("typing_fast")
}

/// The points of a throw, worked out for one stage.
#[derive(Clone, Copy)]
struct Ends {
    hand: Point,
    target: Point,
    paws: Point,
    /// HOOP-6.
    resting: i32,
}

const USUAL: Ends = Ends {
    hand: [100, 150],
    target: [200, 80],
    paws: [100, 188],
    resting: 198,
};

/// HOOP-4.
fn hop(a: Point, b: Point, i: i32, n: i32, height: i32) -> Point {
    let [x, y] = toward(a, b, i, n);
    [x, y - 4 * height * i * (n - i) / (n * n)]
}

impl Ends {
    /// The item's centre, and whether the pose has the swish, `f` ticks into a flight.
    fn pose(self, flight: &str, f: i32) -> (Option<Point>, bool) {
        let Self {
            hand,
            target,
            paws,
            resting,
        } = self;
        let apex = (hand[1].min(target[1]) - 28).max(8);
        let arc = ((hand[1] + target[1]).div_euclid(2) - apex).max(0);
        let ground = [target[0], resting.max(target[1] + 20)];
        let bounce = toward(ground, [paws[0], resting], 3, 5);
        let ball = match (flight, f) {
            ("hoop", 0..40) => Some(hop(hand, target, f, 40, arc)),
            ("hoop", 40..50) => Some(hop(target, ground, f - 40, 10, 0)),
            ("hoop", 50..66) => Some(hop(ground, bounce, f - 50, 16, 20)),
            ("hoop", 66..76) => Some(hop(bounce, paws, f - 66, 10, 8)),
            ("splash", 0..40) => Some(hop(hand, target, f, 39, arc)),
            ("toss", 0..36) => Some(hop(hand, paws, f, 35, (hand[1] - 8).clamp(0, 52))),
            _ => None,
        };
        (
            ball,
            matches!((flight, f), ("hoop", 36..56) | ("splash", 40..100)),
        )
    }

    /// States each tick of one throw of `pet`, and the start of the next.
    #[track_caller]
    fn flown(self, flight: &str, pet: Pet) -> Script {
        let length = match flight {
            "hoop" => 76,
            "splash" => 100,
            _ => 36,
        };
        let period = RELEASE + length;
        throwing(pet).each_tick((period + RELEASE) as u64, |tick| {
            let (t, f) = (tick % period, tick % period - RELEASE);
            let (ball, swish) = self.pose(flight, f);
            let ball = ball.map_or("pose.ball=0".into(), |[x, y]| {
                format!(
                    "pose.ball=1 pose.ball={x},{y} pose.ball.frame={}",
                    f / 4 % 3
                )
            });
            let frame = i32::from(t >= 4) + i32::from(t >= 10);
            format!("pose.frame={frame} pose.swish={} {ball}", u8::from(swish))
        })
    }
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Extended, "flights");
    for (flight, rules) in [
        ("hoop", "EXT-9"),
        ("splash", "EXT-10 EXT-9"),
        ("toss", "EXT-11 EXT-9"),
    ] {
        let mut case = |name: &str, purpose: &str, pet: Pet, ends: Ends| {
            cases.add(
                &format!("{flight}-{name}"),
                rules,
                purpose,
                ends.flown(flight, pet),
            );
        };
        let pet = || court(flight);
        let large = || pet().set("scale", 3).set("tall", 17).set("feet", 4);
        let scaled = Ends {
            hand: [100, 149],
            resting: 194,
            ..USUAL
        };
        table! { case =>
            /// Every tick of the flight.
            "plain": pet(), USUAL;
            /// Without `release` the item starts `tall` above the feet, at the pet's scale.
            "scale-3": large(), scaled;
            /// `release` is counted from the frame's centre, which is rounded down and `feet` above the feet.
            "release": large().set("throw.release", [10, 2]), Ends { hand: [115, 173], ..scaled };
            /// `release` may be the frame's first pixel, and its fractions are cut off.
            "release-corner": pet().set("throw.release", [-0.5, 0.9]), Ends { hand: [95, 193], ..USUAL };
            /// A hand above the screen, and a target to its left, round down.
            "from-above":
                pet().set("tall", 233).set("scene.target", [-3, 1]),
                Ends { hand: [100, -33], target: [-12, 4], paws: [100, 142], ..USUAL };
            /// The flight stays 8 pixels below the top of the screen.
            "near-the-top":
                pet().set("tall", 171).set("scene.target", [60, 5]),
                Ends { hand: [100, 29], target: [240, 20], paws: [100, 158], ..USUAL };
            /// The farthest hand and target.
            "farthest":
                pet().anim(cast(512, 512)).set("scale", 4).set("throw.release", [511, 511]).set("scene.target", [-1024, 1024]),
                Ends { hand: [1120, 1220], target: [-4096, 4096], paws: [100, 150], resting: 192 };
        }
    }
    let unnamed = USUAL.flown("hoop", court("toss").without("throw.flight"));
    cases.add(
        "unnamed",
        "EXT-7",
        "Without `flight`, the flight is a hoop.",
        unnamed,
    );
    catch_heights(&mut cases);
    ratios(&mut cases);
    cases
}

fn catch_heights(cases: &mut Topic) {
    for (name, text, kept) in rows![
        "0", "0", 0;
        "1", "1", 256;
        "negative", "-0.5", 0;
        "over-1", "1.01", 256;
        "over-32-bits", "4294967296", 256;
        "rounded-down", "0.3", 76;
        "one-step", "0.50390625", 129;
        "under-one-step", "0.5039062499999", 128;
        "under-1", "0.999", 255;
        "exponent", "75e-2", 192;
    ] {
        let pet = court("toss")
            .set("scale", 3)
            .set("tall", 171)
            .set("throw.catch_height", spelled(text));
        let ends = Ends {
            hand: [100, -313],
            paws: [100, 200 - 513 * kept / 256],
            ..USUAL
        };
        let purpose = format!("A `catch_height` of {text} is {kept} of 256.");
        cases.add(
            &format!("catch-height-{name}"),
            "EXT-7 EXT-9",
            &purpose,
            ends.flown("toss", pet),
        );
    }
    let pet = court("hoop").set("throw.catch_height", 0.9);
    let script = Ends {
        paws: [100, 156],
        ..USUAL
    }
    .flown("hoop", pet);
    cases.add(
        "hoop-catch-height",
        "EXT-9",
        "A hoop's last bounce ends at `catch_height`.",
        script,
    );
}

fn ratios(cases: &mut Topic) {
    let purpose = "The lift is rounded down once, from the exact quotient.";
    let lifts = |n: i32| {
        move |height: i32, ratio: Ratio<'_>| {
            Vec::from_iter((0..=n).map(|i| ratio(4 * height * i, n - i, n * n)))
        }
    };
    for (height, _) in telling(Rounding::Down, 1..=52, lifts(35)) {
        let tall = 192 - height;
        let ends = Ends {
            hand: [100, 8 + height],
            paws: [100, 200 - tall / 4],
            ..USUAL
        };
        let script = ends.flown("toss", court("toss").set("tall", tall));
        cases.add(&format!("toss-ratio-{height}"), "EXT-11", purpose, script);
    }
    // From a hand on row 36 the apex is row 8, so the target's row alone gives the arc.
    for (arc, _) in telling(Rounding::Down, (28..=2000).step_by(2), lifts(39)) {
        let row = (arc - 10) / 2;
        let ends = Ends {
            hand: [100, 36],
            target: [200, 4 * row],
            ..USUAL
        };
        let pet = court("splash")
            .set("tall", 164)
            .set("scene.target", [50, row]);
        cases.add(
            &format!("splash-ratio-{arc}"),
            "EXT-10",
            purpose,
            ends.flown("splash", pet),
        );
    }
}
