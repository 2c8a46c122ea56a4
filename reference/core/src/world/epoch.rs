//! What the pet does next. Each decision is an epoch, from which all motion follows.

use super::{Direction, random};
use crate::named::named_enum;
use crate::stage::{Point, Stage};
use crate::states::{Facing, Place, State};

named_enum! {
    /// What the pet does during one epoch.
    Activity {
        /// Stands, at the start of a roaming mood.
        Wait = "wait",
        /// Stands, between two strolls.
        Pause = "pause",
        /// Walks one straight leg.
        Walk = "walk",
        /// Plays its state's animation.
        Play = "play",
    }
}

/// How often a stroll looks for a destination in plain sight.
const STROLL_TRIES: u32 = 8;
/// The shortest stroll, in steps of one pixel.
const SHORTEST_STROLL: i32 = 8;
/// A leg of fewer steps is walked without turning, so that a corner causes no jitter.
const SHORTEST_TURNED_LEG: i32 = 6;

/// One stretch of the pet's life: it turns, then does one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Epoch {
    /// What it does.
    pub activity: Activity,
    /// The tick on which it began.
    pub start: u64,
    /// Where its feet were then.
    pub from: Point,
    /// Where its feet will be at the end; `from` unless it walks.
    pub to: Point,
    /// The way it faced at the start.
    pub faced: Direction,
    /// The way it faces after turning.
    pub facing: Direction,
}

impl Epoch {
    /// What comes before a world's first.
    pub(crate) const NONE: Self = Self {
        activity: Activity::Wait,
        start: 0,
        from: Point::new(0, 0),
        to: Point::new(0, 0),
        faced: Direction::Down,
        facing: Direction::Down,
    };
}

/// The pet at the moment of a decision.
#[derive(Clone, Copy)]
pub(crate) struct Moment<'s> {
    pub stage: &'s Stage<'s>,
    pub seed: u64,
    pub tick: u64,
    pub state: State,
    pub feet: Point,
    pub facing: Direction,
}

impl Moment<'_> {
    /// WORLD-18: the epoch with which the state begins, or goes on after a leg toward its spot.
    pub(crate) fn begin(&self) -> Epoch {
        let place = self.state.place();
        match self.stage.route(self.feet, place).next() {
            Some(to) => self.walk(to),
            None if place == Place::Roam => self.rest(Activity::Wait),
            None => self.stand(Activity::Play, self.play_facing()),
        }
    }

    /// WORLD-19: the epoch that follows one of activity `ended`.
    pub(crate) fn after(&self, ended: Activity) -> Epoch {
        match ended {
            Activity::Wait | Activity::Pause => match self.stroll() {
                Some(to) => self.walk(to),
                None => self.rest(Activity::Pause),
            },
            Activity::Walk if self.state.place() == Place::Roam => self.rest(Activity::Pause),
            Activity::Walk | Activity::Play => self.begin(),
        }
    }

    /// WORLD-17: an epoch starts now, from where the pet is and the way it faces.
    #[cfg_attr(target_os = "none", inline(never))]
    fn stand(&self, activity: Activity, facing: Direction) -> Epoch {
        Epoch {
            activity,
            start: self.tick,
            from: self.feet,
            to: self.feet,
            faced: self.facing,
            facing,
        }
    }

    fn rest(&self, activity: Activity) -> Epoch {
        self.stand(
            activity,
            if self.state == State::Idle {
                Direction::Down
            } else {
                self.facing
            },
        )
    }

    #[cfg_attr(target_os = "none", inline(never))]
    fn walk(&self, to: Point) -> Epoch {
        let turns = self.feet.steps_to(to) >= SHORTEST_TURNED_LEG;
        let facing = if turns {
            Direction::between(self.feet, to)
        } else {
            self.facing
        };
        Epoch {
            to,
            ..self.stand(Activity::Walk, facing)
        }
    }

    /// WORLD-20: the first of the random tries that is far enough and in sight.
    fn stroll(&self) -> Option<Point> {
        let area = self.stage.area();
        let mut destinations = (0..STROLL_TRIES).map(|attempt| {
            let [first, second] =
                [1, 2].map(|purpose| random(self.seed, 2 * attempt + purpose, self.tick));
            if self.state == State::Idle {
                nearby(self.feet, first, second)
            } else {
                area.pick(first, second)
            }
        });
        destinations
            .find(|&to| self.feet.steps_to(to) >= SHORTEST_STROLL && area.is_clear(self.feet, to))
    }

    /// WORLD-21: down with one row, and otherwise where the entry says.
    fn play_facing(&self) -> Direction {
        let (cast, role) = (self.stage.cast(), self.stage.role(self.state));
        if cast.clip(role).rows == 1 {
            return Direction::Down;
        }
        let eyes = self.feet.offset(0, -(self.stage.tall() * 3 / 5));
        let look_at = |point: Option<Point>| {
            point.map_or(Direction::Down, |point| Direction::between(eyes, point))
        };
        match cast.facing(role) {
            Facing::Front => Direction::Down,
            Facing::Right => Direction::Right,
            Facing::Screen => look_at(self.stage.desk().map(|desk| desk.monitor())),
            Facing::Target => look_at(self.stage.target()),
        }
    }
}

/// The end of an idle stroll: 25 to 70 pixels in one of the eight directions, flattened like a floor.
fn nearby(feet: Point, direction: u32, distance: u32) -> Point {
    let step = Direction::ALL[direction as usize % 8].step();
    let distance = 25 + (distance % 46) as i32;
    let across = if step.x != 0 && step.y != 0 {
        distance * 7 / 10
    } else {
        distance
    };
    feet.offset(step.x * across, step.y * (across * 3 / 5))
}
