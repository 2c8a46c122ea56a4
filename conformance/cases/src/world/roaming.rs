//! `wander` and `idle`: waits, pauses, glances and strolls, all by the seed.

use negg_vectors::EggData;

use super::{HOME, SCREEN, lab, perch, topic};
use crate::Topic;
use crate::model::{self, DIRECTIONS, Point, STEPS, random};
use crate::pet::{Anim, Art, corners, patchwork};
use crate::script::Script;

/// The first wait ends on this tick, which is the counter of the first random numbers.
const FIRST: u64 = 72;

fn first_seed(wanted: impl Fn(u64) -> bool) -> u64 {
    (0..100_000)
        .find(|&seed| wanted(seed))
        .expect("such a seed")
}

fn pause(state: &str, seed: u64) -> u64 {
    let (least, spread) = if state == "idle" {
        (240, 361)
    } else {
        (42, 109)
    };
    (least + random(seed, 0, FIRST) % spread).into()
}

pub fn pauses() -> Topic {
    let mut t = topic("pauses");
    let egg = perch().named("perch");
    let perched = |state: &str, seed| Script::world(&egg, SCREEN, seed).state(state);
    let script = perched("wander", 1)
        .at(71, "epoch.activity=wait")
        .at(72, "epoch.activity=pause epoch.start=72 pose.frame=0");
    t.add(
        "wait",
        "WORLD-24 WORLD-19 WORLD-30",
        "A wait lasts 72 ticks, and with no stroll a pause follows.",
        script,
    );
    let mut case = |name: &str, rules: &str, purpose: &str, state: &str, seed: u64| {
        let end = FIRST + pause(state, seed);
        t.add(
            name,
            rules,
            purpose,
            perched(state, seed)
                .at(end - 1, "epoch.start=72")
                .at(end, &format!("epoch.activity=pause epoch.start={end}")),
        );
    };
    let rules = "WORLD-4 WORLD-24";
    case(
        "seed-0",
        rules,
        "A pause's length is a random number of the seed and its start.",
        "wander",
        0,
    );
    case(
        "seed-2-32",
        rules,
        "The seed's high half counts.",
        "wander",
        1 << 32,
    );
    case(
        "seed-2-53",
        rules,
        "The pause of seed 2^53.",
        "wander",
        1 << 53,
    );
    case(
        "seed-2-53-plus-1",
        rules,
        "The pause of seed 2^53 + 1.",
        "wander",
        (1 << 53) + 1,
    );
    case(
        "seed-2-64-minus-1",
        rules,
        "The pause of the largest seed.",
        "wander",
        u64::MAX,
    );
    case(
        "top-bit",
        rules,
        "A random number with its top bit set is not negative.",
        "wander",
        first_seed(|seed| seed > 0 && random(seed, 0, FIRST) >> 31 == 1),
    );
    for (state, length) in [
        ("wander", 42),
        ("wander", 150),
        ("idle", 240),
        ("idle", 600),
    ] {
        case(
            &format!("{state}-{length}"),
            "WORLD-24",
            &format!("A pause in `{state}` may last {length} ticks."),
            state,
            first_seed(|seed| pause(state, seed) == length),
        );
    }
    t.add(
        "one-after-another",
        "WORLD-19 WORLD-12",
        "A pet with no room pauses again and again.",
        perched("wander", 1)
            .advance(50_000)
            .has("epoch.activity=pause pose.feet=40,40"),
    );

    let long = first_seed(|seed| pause("idle", seed) > 500);
    let mut script = perched("idle", long);
    for (elapsed, facing) in [
        (149, 0),
        (150, 1),
        (203, 1),
        (204, 0),
        (257, 0),
        (258, 7),
        (311, 7),
        (312, 0),
        (366, 0),
        (420, 0),
    ] {
        script = script.at(
            FIRST + elapsed,
            &format!("pose.facing={facing} epoch.facing=down pose.anim=Idle"),
        );
    }
    t.add(
        "glances",
        "WORLD-31",
        "An idle pet glances right and left, and without Nod that is all.",
        script,
    );
    let nodding = |rows| perch().anim(Anim::new("Nod", rows, &[10, 10, 5]));
    let mut script = Script::world(nodding(1), SCREEN, long).state("idle");
    for (elapsed, anim, frame) in [
        (365, "Idle", 0),
        (366, "Nod", 0),
        (385, "Nod", 0),
        (386, "Nod", 1),
        (415, "Nod", 2),
        (416, "Idle", 1),
    ] {
        script = script.at(
            FIRST + elapsed,
            &format!("pose.anim={anim} pose.frame={frame}"),
        );
    }
    t.add(
        "nod",
        "WORLD-31",
        "After the glances Nod plays once at half speed.",
        script,
    );
    let seed = first_seed(|seed| (380..400).contains(&pause("idle", seed)));
    let script = Script::world(nodding(8), SCREEN, seed)
        .state("idle")
        .at(FIRST + pause("idle", seed) - 1, "pose.anim=Nod")
        .advance(1)
        .has("pose.anim=Idle");
    t.add(
        "nod-cut-short",
        "WORLD-31 WORLD-24",
        "A pause does not wait for Nod to end.",
        script,
    );
    let seed = first_seed(|seed| (270..300).contains(&pause("idle", seed)));
    let script = perched("idle", seed)
        .at(FIRST + pause("idle", seed) - 1, "pose.facing=down-left")
        .advance(1)
        .has("epoch.faced=down");
    t.add(
        "ends-in-a-glance",
        "WORLD-15",
        "An epoch that ends hands on its own facing, not the glance.",
        script,
    );
    t.add(
        "broken-off-in-a-glance",
        "WORLD-10 WORLD-31",
        "An epoch that is broken off hands on the glance.",
        perched("idle", long)
            .until(FIRST + 160)
            .state("wander")
            .has("epoch.faced=down-right epoch.facing=down-right"),
    );
    let script = perched("idle", long)
        .until(100)
        .timed("idle", 1)
        .at(200, "timer0.mood=none epoch.start=72");
    t.add(
        "timer-ends-in-a-pause",
        "WORLD-14",
        "A timer that changes no state leaves a pause alone.",
        script,
    );
    let script = perched("wander", 1)
        .until(12)
        .timed("wander", 1)
        .at(72, "timer0.mood=none epoch.activity=pause");
    t.add(
        "timer-ends-with-a-wait",
        "WORLD-15",
        "When the state is as it was, the next epoch is `after`.",
        script,
    );
    t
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
            self.spans[random(seed, 2 * attempt + 1, FIRST) as usize % self.spans.len()];
        [
            left + (random(seed, 2 * attempt + 2, FIRST) % (right - left) as u32) as i32,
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
        Script::world(&self.egg, SCREEN, seed).at(FIRST, &stated)
    }
}

pub fn strolls() -> Topic {
    let mut t = topic("strolls");
    wandering(&mut t);
    idling(&mut t);
    t
}

fn wandering(t: &mut Topic) {
    let open = Floor::new("open", corners([3, 5, 90, 76]));
    let small = Floor::new("small", corners([33, 33, 50, 49]));
    let walled = Floor::new("walled", patchwork(&[[3, 5, 90, 76], [50, 5, 53, 70]]));
    let wedge = Floor::new("wedge", vec![[40, 2], [95, 60], [2, 79]]);
    let mut case = |name: &str, purpose: &str, floor: &Floor, wanted: &dyn Fn(u64) -> bool| {
        t.add(
            name,
            "WORLD-20 WORLD-19 WORLD-4",
            purpose,
            floor.stroll(first_seed(wanted)),
        );
    };
    case(
        "first-try",
        "One random number picks a span and the next a column of it.",
        &open,
        &|seed| open.winner(seed) == 0,
    );
    case(
        "unequal-spans",
        "Each span is as likely as any other, whatever its length.",
        &wedge,
        &|seed| wedge.winner(seed) == 0,
    );
    case(
        "two-spans-a-row",
        "Spans are counted one by one, not row by row.",
        &walled,
        &|seed| walled.winner(seed) == 0,
    );
    let first_steps = |seed| model::steps(HOME, small.pick(seed, 0));
    case(
        "seven-steps",
        "A try of 7 steps is too near.",
        &small,
        &|seed| first_steps(seed) == 7 && small.winner(seed) == 1,
    );
    case(
        "eight-steps",
        "A try of 8 steps is far enough.",
        &small,
        &|seed| first_steps(seed) == 8,
    );
    case(
        "hidden",
        "A try behind a wall is not in sight.",
        &walled,
        &|seed| walled.pick(seed, 0)[0] > 60 && walled.winner(seed) == 1,
    );
    case("eighth-try", "The eighth try counts.", &small, &|seed| {
        small.winner(seed) == 7
    });
    case("no-ninth-try", "There is no ninth try.", &small, &|seed| {
        small.winner(seed) == 8
    });

    // Straight down needs no turn.
    let seed = first_seed(|seed| open.pick(seed, 0) == [40, 73]);
    let mut case =
        |name: &str, rules: &str, purpose: &str, script| t.add(name, rules, purpose, script);
    case(
        "pace",
        "WORLD-25 WORLD-29",
        "33 pixels in `wander` take 30 ticks.",
        open.stroll(seed)
            .at(82, "pose.feet=40,51 pose.frame=2")
            .at(101, "epoch.activity=walk")
            .at(102, "epoch.activity=pause pose.feet=40,73"),
    );
    let end = 102 + 42 + u64::from(random(seed, 0, 102) % 109);
    case(
        "pause-after-a-walk",
        "WORLD-19 WORLD-24",
        "A pause follows a walk, and a walk follows it.",
        open.stroll(seed)
            .at(end - 1, "epoch.activity=pause")
            .at(end, "epoch.activity=walk"),
    );
    let own = |rows| {
        Script::world(
            lab()
                .set("scene.floor", &open.corners)
                .anim(Anim::new("Wander", rows, &[5, 5, 5])),
            SCREEN,
            seed,
        )
    };
    case(
        "own-animation",
        "WORLD-29 WORLD-30",
        "Wander is shown on a walk, and Idle in a wait.",
        own(8)
            .has("pose.anim=Idle")
            .at(72, "pose.anim=Wander pose.frame=2")
            .trail(400),
    );
    case(
        "own-animation-of-one-row",
        "WORLD-29 WORLD-37",
        "The pose has the walk's facing even when Wander has one row.",
        own(1).trail(400),
    );
}

fn idling(t: &mut Topic) {
    let (screen, home) = ((200, 160, false), [100, 80]);
    let plain = |floor: [i32; 4]| {
        lab()
            .scene(Art::filled(50, 40, 'k'), 4)
            .set("scene.home", [25, 20])
            .set("scene.floor", corners(floor))
    };
    let attempt = |seed, attempt: u32| {
        (
            random(seed, 2 * attempt + 1, FIRST) as usize % 8,
            25 + (random(seed, 2 * attempt + 2, FIRST) % 46) as i32,
        )
    };
    let stroll = |egg: &EggData, seed, [dx, dy]: Point| {
        Script::world(egg, screen, seed).state("idle").at(
            FIRST,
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
        t.add(
            &format!("idle-{name}"),
            "WORLD-20",
            "An idle stroll is flattened, and rounded the same way in each direction.",
            script,
        );
    }
    t.add(
        "idle-shortest",
        "WORLD-20",
        "The shortest idle stroll.",
        stroll(
            &wide,
            first_seed(|seed| attempt(seed, 0) == (1, 25)),
            [17, 10],
        ),
    );
    t.add(
        "idle-longest",
        "WORLD-20",
        "The longest idle stroll.",
        stroll(
            &wide,
            first_seed(|seed| attempt(seed, 0) == (6, 70)),
            [-70, 0],
        ),
    );
    let seed = first_seed(|seed| attempt(seed, 0).0 == 4 && attempt(seed, 1) == (2, 30));
    t.add(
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
    t.add(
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
    t.add(
        "idle-turns-to-pause",
        "WORLD-17 WORLD-22 WORLD-31",
        "An idle pause and its glances start after the turn to the front.",
        script
            .at(end - 1, "epoch.start=130")
            .at(end, &format!("epoch.start={end}")),
    );
}
