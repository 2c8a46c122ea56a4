//! Where the seed sends the pet in `wander` and `idle`.

use negg_vectors::EggData;
use negg_vectors::Level;

use super::{HOME, SCREEN, WAIT_END, first_seed, lab};
use crate::Topic;
use crate::model::{self, DIRECTIONS, Point, STEPS, random};
use crate::pet::{Anim, Art, corners, patchwork};
use crate::script::Script;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "strolls");
    wandering(&mut cases);
    idling(&mut cases);
    cases
}

/// A floor, as WORLD-20 sees it from home.
struct Floor {
    egg: EggData,
    corners: Vec<Point>,
    spans: Vec<[i32; 3]>,
}

impl Floor {
    fn new(name: &str, corners: Vec<Point>) -> Self {
        let (_, spans) =
            model::home_and_spans(SCREEN, HOME, |pixel| model::on_floor(&corners, pixel));
        Self {
            egg: lab().set("scene.floor", &corners).named(name),
            corners,
            spans,
        }
    }

    fn pick(&self, seed: u64, attempt: u32) -> Point {
        let [y, left, right] =
            self.spans[random(seed, 2 * attempt + 1, WAIT_END) as usize % self.spans.len()];
        [
            left + (random(seed, 2 * attempt + 2, WAIT_END) % (right - left) as u32) as i32,
            y,
        ]
    }

    fn is_good(&self, to: Point) -> bool {
        let steps = model::steps(HOME, to);
        steps >= 8
            && (0..=steps)
                .all(|step| model::on_floor(&self.corners, model::toward(HOME, to, step, steps)))
    }

    /// The first good try, even past the eighth.
    fn winner(&self, seed: u64) -> u32 {
        (0..)
            .find(|&attempt| self.is_good(self.pick(seed, attempt)))
            .expect("a good try")
    }

    #[track_caller]
    fn stroll(&self, seed: u64) -> Script {
        let [x, y] = self.pick(seed, self.winner(seed));
        let stated = if self.winner(seed) < 8 {
            format!("epoch.activity=walk epoch.to={x},{y}")
        } else {
            "epoch.activity=pause".into()
        };
        Script::world(&self.egg, SCREEN, seed).at(WAIT_END, &stated)
    }
}

fn wandering(cases: &mut Topic) {
    let open = Floor::new("open", corners([3, 5, 90, 76]));
    let small = Floor::new("small", corners([33, 33, 50, 49]));
    let walled = Floor::new("walled", patchwork(&[[3, 5, 90, 76], [50, 5, 53, 70]]));
    let wedge = Floor::new("wedge", vec![[40, 2], [95, 60], [2, 79]]);
    let mut case = |name: &str, purpose: &str, floor: &Floor, wanted: &dyn Fn(u64) -> bool| {
        cases.add(
            name,
            "WORLD-20 WORLD-19 WORLD-4",
            purpose,
            floor.stroll(first_seed(wanted)),
        );
    };
    let first_steps = |seed| model::steps(HOME, small.pick(seed, 0));
    table! { case =>
        /// One random number picks a span and the next a column of it.
        "first-try": &open, &|seed| open.winner(seed) == 0;
        /// Each span is as likely as any other, whatever its length.
        "unequal-spans": &wedge, &|seed| wedge.winner(seed) == 0;
        /// Spans are counted one by one, not row by row.
        "two-spans-a-row": &walled, &|seed| walled.winner(seed) == 0;
        /// A try of 7 steps is too near.
        "seven-steps": &small, &|seed| first_steps(seed) == 7 && small.winner(seed) == 1;
        /// A try of 8 steps is far enough.
        "eight-steps": &small, &|seed| first_steps(seed) == 8;
        /// A try behind a wall is not in sight.
        "hidden": &walled, &|seed| walled.pick(seed, 0)[0] > 60 && walled.winner(seed) == 1;
        /// The eighth try counts.
        "eighth-try": &small, &|seed| { small.winner(seed) == 7 };
        /// There is no ninth try.
        "no-ninth-try": &small, &|seed| { small.winner(seed) == 8 };
    }

    // Straight down needs no turn.
    let seed = first_seed(|seed| open.pick(seed, 0) == [40, 73]);
    let end = 102 + 42 + u64::from(random(seed, 0, 102) % 109);
    let own = |rows| {
        Script::world(
            lab()
                .set("scene.floor", &open.corners)
                .anim(Anim::new("Wander", rows, &[5, 5, 5])),
            SCREEN,
            seed,
        )
    };
    table! { cases.add =>
        /// 33 pixels in `wander` take 30 ticks.
        "pace" ["WORLD-25 WORLD-29"]:
            open.stroll(seed)
                .at(82, "pose.feet=40,51 pose.frame=2")
                .at(101, "epoch.activity=walk")
                .at(102, "epoch.activity=pause pose.feet=40,73");
        /// A pause follows a walk, and a walk follows it.
        "pause-after-a-walk" ["WORLD-19 WORLD-24"]:
            open.stroll(seed).at(end - 1, "epoch.activity=pause").at(end, "epoch.activity=walk");
        /// Wander is shown on a walk, and Idle in a wait.
        "own-animation" ["WORLD-29 WORLD-30"]:
            own(8).has("pose.anim=Idle").at(72, "pose.anim=Wander pose.frame=2").trail(400);
        /// The pose has the walk's facing even when Wander has one row.
        "own-animation-of-one-row" ["WORLD-29 WORLD-37"]: own(1).trail(400);
    }
}

fn idling(cases: &mut Topic) {
    let (screen, home) = ((200, 160, false), [100, 80]);
    let plain = |floor: [i32; 4]| {
        lab()
            .scene(Art::filled(50, 40, 'k'), 4)
            .set("scene.home", [25, 20])
            .set("scene.floor", corners(floor))
    };
    let attempt = |seed, attempt: u32| {
        (
            random(seed, 2 * attempt + 1, WAIT_END) as usize % 8,
            25 + (random(seed, 2 * attempt + 2, WAIT_END) % 46) as i32,
        )
    };
    let stroll = |egg: &EggData, seed, [dx, dy]: Point| {
        Script::world(egg, screen, seed).state("idle").at(
            WAIT_END,
            &format!(
                "epoch.activity=walk epoch.to={},{}",
                home[0] + dx,
                home[1] + dy
            ),
        )
    };
    let wide = plain([0, 0, 50, 40]).named("wide");
    for (direction, (name, [x, y])) in DIRECTIONS.into_iter().zip(STEPS).enumerate() {
        // 48 is 33 on a diagonal, and three fifths of those are 28 and 19.
        let offset = if direction % 2 == 0 {
            [48 * x, 28 * y]
        } else {
            [33 * x, 19 * y]
        };
        let script = stroll(
            &wide,
            first_seed(|seed| attempt(seed, 0) == (direction, 48)),
            offset,
        );
        cases.add(
            &format!("idle-{name}"),
            "WORLD-20",
            "An idle stroll is flattened, and rounded the same way in each direction.",
            script,
        );
    }
    table! { cases.add =>
        /// The shortest idle stroll.
        "idle-shortest" ["WORLD-20"]:
            stroll(&wide, first_seed(|seed| attempt(seed, 0) == (1, 25)), [17, 10]);
        /// The longest idle stroll.
        "idle-longest" ["WORLD-20"]:
            stroll(&wide, first_seed(|seed| attempt(seed, 0) == (6, 70)), [-70, 0]);
    }
    let seed = first_seed(|seed| attempt(seed, 0).0 == 4 && attempt(seed, 1) == (2, 30));
    cases.add(
        "idle-off-the-floor",
        "WORLD-20",
        "A try that ends off the floor is dropped, not cut short.",
        stroll(&plain([0, 18, 50, 22]).into(), seed, [30, 0]),
    );
    let seed = first_seed(|seed| attempt(seed, 0) == (0, 37));
    let script = stroll(&wide, seed, [0, 22])
        .at(79, "pose.frame=3")
        .at(80, "pose.frame=0")
        .at(96, "epoch.activity=walk")
        .at(97, "epoch.activity=pause");
    cases.add(
        "idle-pace",
        "WORLD-25 WORLD-29",
        "22 pixels in `idle` take 25 ticks, and Walk plays at 80%.",
        script,
    );
    let seed = first_seed(|seed| attempt(seed, 0) == (2, 44));
    let end = 130 + 8 + 240 + u64::from(random(seed, 0, 130) % 361);
    let script = stroll(&wide, seed, [44, 0])
        .at(
            130,
            "epoch.activity=pause epoch.faced=right epoch.facing=down",
        )
        .at(287, "pose.facing=down")
        .at(288, "pose.facing=down-right");
    cases.add(
        "idle-turns-to-pause",
        "WORLD-17 WORLD-22 WORLD-31",
        "An idle pause and its glances start after the turn to the front.",
        script
            .at(end - 1, "epoch.start=130")
            .at(end, &format!("epoch.start={end}")),
    );
}
