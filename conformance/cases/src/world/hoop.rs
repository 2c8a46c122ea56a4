//! The hoop shot.

use negg_vectors::{EggData, Level};

use crate::Topic;
use crate::model::{Point, toward};
use crate::pet::{Anim, Art, Pet, corners};
use crate::script::Script;
use crate::step::Screen;

const SCREEN: Screen = (280, 240, false);
/// The pet turns up-right for 16 ticks, and releases the ball 10 ticks later.
const START: u64 = 16;
const RELEASE: u64 = 26;

fn shoot(durations: &[u16], hit: i32) -> Anim {
    Anim::new("Shoot", 8, durations).with("hit", hit)
}

/// The chapter's example: feet on (100, 200), 50 tall, and the target on (200, 80).
fn court() -> Pet {
    Pet::dot()
        .scene(Art::filled(70, 60, 'k'), 4)
        .set("scene.floor", corners([0, 0, 70, 60]))
        .set("scene.home", [25, 50])
        .set("scene.target", [50, 20])
        .desk([0, 0], ".")
        .set("tall", 50)
        .anim(shoot(&[4, 6, 5, 5], 1))
        .anim(Anim::new("Ball", 1, &[50, 1, 1]).all(Art::filled(3, 5, 'y')))
}

fn with_catch() -> Pet {
    court().anim(Anim::new("Catch", 1, &[3, 4]))
}

fn shooting(egg: impl Into<EggData>) -> Script {
    Script::world(egg, SCREEN, 1).state("typing_fast")
}

/// The points of HOOP-5 and HOOP-6, worked out for one stage.
struct Flight {
    release: u64,
    hand: Point,
    target: Point,
    arc: i32,
    ground: Point,
    bounce: Point,
    paws: Point,
}

const EXAMPLE: Flight = Flight {
    release: RELEASE,
    hand: [100, 150],
    target: [200, 80],
    arc: 63,
    ground: [200, 198],
    bounce: [140, 198],
    paws: [100, 188],
};

impl Flight {
    /// Checks HOOP-4 on these ticks of the flight.
    #[track_caller]
    fn check(&self, mut script: Script, ticks: &[i32]) -> Script {
        for &f in ticks {
            let (i, n, from, to, height) = match f {
                0..40 => (f, 40, self.hand, self.target, self.arc),
                40..50 => (f - 40, 10, self.target, self.ground, 0),
                50..66 => (f - 50, 16, self.ground, self.bounce, 20),
                _ => (f - 66, 10, self.bounce, self.paws, 8),
            };
            let [x, y] = toward(from, to, i, n);
            script = script.at(
                self.release + f as u64,
                &format!(
                    "pose.ball=1 pose.ball={x},{}",
                    y - 4 * height * i * (n - i) / (n * n)
                ),
            );
        }
        script
    }
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "hoop");
    timing(&mut cases);
    flights(&mut cases);
    conditions(&mut cases);
    cases
}

fn timing(cases: &mut Topic) {
    let egg = with_catch().named("court");
    let shot = || shooting(&egg);
    let caught = RELEASE + 76;
    let dashing = with_catch().anim(shoot(&[4, 6, 5, 5], 1).strike(1, 1, 2).with("dash", 1));
    table! { cases.add =>
        /// The pet turns to the target before Shoot starts.
        "turns-first" ["WORLD-21 HOOP-2"]:
            shot()
                .has("epoch.facing=up-right pose.lit=1")
                .at(START - 1, "pose.anim=Walk")
                .at(START, "pose.anim=Shoot pose.frame=0");
        /// The ball appears with the frame after `hit`.
        "release" ["HOOP-1 HOOP-3"]:
            shot()
                .at(RELEASE - 1, "pose.frame=1 pose.ball=0")
                .at(RELEASE, "pose.frame=2 pose.ball=1 pose.ball=100,150")
                .canonical();
        /// The ball's frames change every 4 ticks, whatever their durations.
        "ball-frames" ["HOOP-3"]:
            shot()
                .at(RELEASE + 3, "pose.ball.frame=0")
                .at(RELEASE + 4, "pose.ball.frame=1")
                .at(RELEASE + 11, "pose.ball.frame=2")
                .at(RELEASE + 12, "pose.ball.frame=0");
        /// The chapter's example: the top of the arc.
        "example" ["HOOP-5 HOOP-4"]: shot().at(RELEASE + 20, "pose.ball=150,52");
        /// The arc from the hand to the target.
        "arc" ["HOOP-4 HOOP-5"]: EXAMPLE.check(shot(), &[1, 2, 7, 19, 21, 33]);
        /// The swish is in the pose from 36 to 55, though the scene has no picture for it.
        "swish" ["HOOP-7"]:
            shot()
                .at(RELEASE + 35, "pose.swish=0")
                .at(RELEASE + 36, "pose.swish=1")
                .at(RELEASE + 55, "pose.swish=1")
                .at(RELEASE + 56, "pose.swish=0");
        /// The ball drops straight through the target.
        "through" ["HOOP-4 HOOP-6"]: EXAMPLE.check(shot(), &[39, 40, 41, 45, 49]);
        /// The first bounce goes three fifths of the way back.
        "first-bounce" ["HOOP-4 HOOP-6"]: EXAMPLE.check(shot(), &[50, 51, 58, 65]);
        /// The second bounce ends at the paws.
        "second-bounce" ["HOOP-4 HOOP-6"]: EXAMPLE.check(shot(), &[66, 67, 71, 75]);
        /// Shoot holds its last frame while the ball flies.
        "holds-shoot" ["HOOP-2"]:
            shot()
                .at(START + 20, "pose.anim=Shoot pose.frame=3")
                .at(RELEASE + 75, "pose.anim=Shoot pose.frame=3 pose.ball=1");
        /// Catch starts on the tick that the ball goes, and the pet keeps its facing.
        "catch" ["HOOP-2 HOOP-3"]:
            shot()
                .at(caught, "pose.anim=Catch pose.frame=0 pose.facing=up-right")
                .has("pose.ball=0 pose.ball=0,0 pose.ball.frame=0")
                .at(caught + 3, "pose.frame=1");
        /// After Catch the shot starts again, in the same epoch.
        "again" ["HOOP-1"]:
            shot()
                .at(caught + 6, "pose.anim=Catch")
                .at(caught + 7, "pose.anim=Shoot pose.frame=0 epoch.start=0")
                .at(caught + 17, "pose.ball=100,150");
        /// Two whole shots, tick by tick.
        "two-shots" ["HOOP-1 HOOP-4"]: shot().trail(START + 2 * 93);
        /// The place in the shot goes by all 64 bits of `elapsed`.
        "after-2-32" ["HOOP-1 WORLD-13"]:
            shot().at(RELEASE + 20 + 93 * 50_000_000_000, "pose.ball=150,52");
        /// The place in the shot goes by an `elapsed` that a double cannot hold.
        "after-2-53" ["HOOP-1 WORLD-13"]: shot().at(RELEASE + 20 + (93 << 56), "pose.ball=150,52");
        /// Without Catch the next shot starts when the ball is back.
        "no-catch" ["HOOP-1"]:
            shooting(court())
                .at(caught - 1, "pose.ball=1")
                .at(caught, "pose.anim=Shoot pose.frame=0 pose.ball=0");
        /// A Catch of 8 rows does not count.
        "catch-of-8-rows" ["HOOP-1"]:
            shooting(court().anim(Anim::new("Catch", 8, &[3, 4])))
                .at(caught, "pose.anim=Shoot pose.frame=0");
        /// A Shoot that outlasts the flight plays to its end, without the ball.
        "long-shoot" ["HOOP-1 HOOP-3"]:
            shooting(with_catch().anim(shoot(&[4, 6, 80, 10], 1)))
                .at(caught, "pose.anim=Shoot pose.frame=2 pose.ball=0")
                .at(START + 99, "pose.frame=3")
                .at(START + 100, "pose.anim=Catch pose.frame=0");
        /// `hit` may be the first frame.
        "hit-0" ["HOOP-1"]:
            shooting(court().anim(shoot(&[4, 6], 0)))
                .at(START + 3, "pose.ball=0")
                .at(START + 4, "pose.ball=1");
        /// `hit` may be the last frame.
        "hit-last" ["HOOP-1"]:
            shooting(court().anim(shoot(&[4, 300], 1)))
                .at(START + 303, "pose.ball=0")
                .at(START + 304, "pose.ball=1 pose.frame=1");
        /// Shoot's other markers and its dash are not used.
        "no-dash" ["HOOP-2"]:
            shooting(dashing)
                .at(START, "pose.frame=0")
                .at(START + 5, "pose.frame=1 pose.shift=0,0");
        /// The ball and the swish go with the epoch.
        "broken-off" ["HOOP-3 WORLD-10"]:
            shot().until(RELEASE + 40).state("dizzy").has("pose.ball=0 pose.swish=0").trail(140);
    }
}

fn flights(cases: &mut Topic) {
    let mut case = |name: &str, rules: &str, purpose: &str, pet: Pet, flight: Flight| {
        cases.add(
            name,
            rules,
            purpose,
            flight
                .check(shooting(pet), &[0, 13, 20, 40, 47, 50, 59, 66, 75])
                .trail(10),
        );
    };
    let aimed = |at: Point| court().set("scene.target", at);
    table! { case =>
        /// A flight to the left rounds down, not toward zero.
        "to-the-left" ["HOOP-4 HOOP-6"]:
            aimed([3, 20]),
            Flight { target: [12, 80], ground: [12, 198], bounce: [65, 198], ..EXAMPLE };
        /// The arc's middle stays 8 pixels below the top of the screen.
        "near-the-top" ["HOOP-5"]:
            aimed([60, 5]),
            Flight {
                target: [240, 20], arc: 77, ground: [240, 198], bounce: [156, 198], ..EXAMPLE
            };
        /// A target far above the screen gets a straight line, and negative positions.
        "above-the-screen" ["HOOP-5"]:
            aimed([100, -60]),
            Flight {
                target: [400, -240], arc: 0, ground: [400, 198], bounce: [220, 198], ..EXAMPLE
            };
        /// The hand is the higher end, and the ball drops at least 20 pixels.
        "below-the-hand" ["HOOP-5 HOOP-6"]:
            aimed([60, 48]),
            Flight {
                release: RELEASE - 8, target: [240, 192], arc: 49, ground: [240, 212],
                bounce: [156, 204], ..EXAMPLE
            };
        /// The arc's height and the paws are rounded down.
        "odd-sum" ["HOOP-5 HOOP-6"]:
            court().set("tall", 47),
            Flight { hand: [100, 153], arc: 64, paws: [100, 189], ..EXAMPLE };
        /// Half the ball is rounded before it is scaled, and the paws after.
        "scale-3" ["HOOP-6 HOOP-5"]:
            court().set("scale", 3).set("tall", 17),
            Flight { hand: [100, 149], arc: 62, ground: [200, 194], bounce: [140, 194], ..EXAMPLE };
        /// It is the ball's frame that rests on the floor, not its box.
        "ball-frame-not-box" ["HOOP-6"]:
            court().anim(Anim::new("Ball", 1, &[1]).drawn(4, 20, |_, _| (1, 9, "y".into()))),
            Flight { ground: [200, 190], bounce: [140, 190], ..EXAMPLE };
        /// The farthest target.
        "farthest" ["HOOP-4"]:
            aimed([1024, 1024]),
            Flight {
                release: 10, target: [4096, 4096], arc: 2001, ground: [4096, 4116],
                bounce: [1698, 1765], ..EXAMPLE
            };
    }
}

fn conditions(cases: &mut Topic) {
    let no_shot = |pet: Pet, anim: &str| {
        shooting(pet).at(
            RELEASE + 40,
            &format!("pose.anim={anim} pose.ball=0 pose.swish=0"),
        )
    };
    let egg = with_catch()
        .anim(Anim::new("WorkFast", 1, &[5]))
        .named("court-with-work");
    let destroyed = || shooting(&egg).until(40).destroy("scene:target");
    table! { cases.add =>
        /// There is no shot without a target.
        "no-target" ["STATE-6"]: no_shot(court().without("scene.target"), "Idle");
        /// TypingFast comes before the shot.
        "own-animation" ["STATE-6"]:
            no_shot(court().anim(Anim::new("TypingFast", 1, &[5])), "TypingFast");
        /// No other state has a ball.
        "only-typing-fast" ["HOOP-3"]:
            shooting(&egg).state("working").at(RELEASE + 40, "pose.ball=0 pose.swish=0");
        /// Without its target the pet plays its list.
        "target-destroyed" ["MUT-5 STATE-6"]:
            destroyed().has("pose.ball=0").at(100, "pose.anim=WorkFast");
        /// `placed` brings back the target, and the shot.
        "target-brought-back" ["MUT-4"]:
            destroyed()
                .until(100)
                .place("scene:target", [50, 20])
                .at(100 + RELEASE + 20, "pose.ball=150,52");
        /// A destroyed target is still one of the egg's addresses.
        "destroyed-target-discovered" ["MUT-2"]:
            destroyed().discover("scene:target").has("mutations.count=2");
        /// A moved target starts the shot again.
        "target-moved" ["MUT-4 MUT-8"]:
            shooting(&egg)
                .until(40)
                .place("scene:target", [60, 10])
                .has("pose.frame=0 pose.ball=0")
                .at(90, "pose.ball=240,40");
        /// The pet walks home and shoots from there.
        "walks-home-first" ["WORLD-18 HOOP-5"]:
            shooting(&egg)
                .place("scene:home", [60, 55])
                .has("epoch.activity=walk pose.lit=0")
                .at(60, "pose.ball=0")
                .trail(200);
        /// A moved target stays where it is when the floor changes.
        "target-kept" ["MUT-4 MUT-6"]:
            shooting(&egg)
                .until(40)
                .place("scene:target", [60, 10])
                .terrain(&corners([0, 0, 60, 60]))
                .at(90, "pose.ball=240,40");
    }
}
