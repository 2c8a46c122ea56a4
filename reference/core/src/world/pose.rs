//! Where the pet is and which frame it shows: a closed form of its epoch and the tick.

use super::{Activity, Direction, World, hoop, playback, timing};
use crate::stage::Point;
use crate::states::{Bubble, Kind, State};

/// An idle pause glances these ways in turn.
const GLANCES: [Direction; 4] = [
    Direction::DownRight,
    Direction::Down,
    Direction::DownLeft,
    Direction::Down,
];
const FIRST_GLANCE: u32 = 150;
const GLANCE_TICKS: u32 = 54;
const NOD_SPEED: u8 = 50;

/// Everything about the pet that shows on one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// Where it stands.
    pub feet: Point,
    /// Which way it faces. An animation of one row shows that row regardless.
    pub facing: Direction,
    /// An index into the egg's animations.
    pub anim: usize,
    /// The frame of that animation.
    pub frame: u8,
    /// How far dash and shake move the picture, in the pet's own pixels.
    pub shift: Point,
    /// Whether the workspot is on.
    pub lit: bool,
    /// The glyph above it.
    pub bubble: Option<Bubble>,
    /// The ball, while it is out of the pet's paws.
    pub ball: Option<Ball>,
    /// Whether the ball is dropping through the target.
    pub swish: bool,
}

/// The ball of a hoop shot, in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    /// An index into the egg's animations.
    pub anim: usize,
    /// The frame of that animation.
    pub frame: u8,
    /// Where the frame's centre is.
    pub centre: Point,
}

impl World<'_> {
    /// The pet as it is on this tick.
    pub fn pose(&self) -> Pose {
        let (epoch, state) = (&self.epoch, self.state());
        let playing = epoch.activity == Activity::Play;
        let mut pose = Pose {
            feet: epoch.from,
            facing: epoch.facing,
            anim: self.stage.walk,
            frame: 0,
            shift: Point::default(),
            lit: playing && self.stage.choose(state).entry.desk,
            bubble: state.bubble().filter(|_| playing),
            ball: None,
            swish: false,
        };
        let age = self.tick - epoch.start;
        match (age.checked_sub(self.timing.turn.into()), epoch.activity) {
            (None, _) => self.turning(&mut pose, age as u32),
            (Some(elapsed), Activity::Walk) => self.walking(&mut pose, state, elapsed as u32),
            (Some(elapsed), Activity::Play) => self.playing(&mut pose, state, elapsed),
            (Some(elapsed), Activity::Wait | Activity::Pause) => {
                self.resting(&mut pose, state, elapsed as u32)
            }
        }
        pose
    }

    /// Steps count from tick 0, not from the epoch, so that the legs of a walk join up.
    fn stride(&self, anim: usize, speed: u8) -> u8 {
        playback::looped(&self.stage.egg().anims()[anim].durations, self.tick, speed)
    }

    fn turning(&self, pose: &mut Pose, age: u32) {
        let way = self.epoch.faced.rows_to(self.epoch.facing).signum();
        pose.facing = self
            .epoch
            .faced
            .turned(way * (1 + age / self.timing.row_ticks) as i32);
        pose.frame = self.stride(pose.anim, 100);
    }

    fn walking(&self, pose: &mut Pose, state: State, elapsed: u32) {
        let (from, to) = (self.epoch.from, self.epoch.to);
        let steps = from.steps_to(to);
        let taken = steps * elapsed as i32 / self.timing.length.unwrap_or(1) as i32;
        pose.feet = from.toward(to, taken, steps);
        if state == State::Wander {
            pose.anim = self.stage.choose(state).anim;
        }
        pose.frame = self.stride(pose.anim, timing::walk_speed(state));
    }

    fn resting(&self, pose: &mut Pose, state: State, elapsed: u32) {
        let anims = self.stage.egg().anims();
        pose.anim = self.stage.choose(State::Idle).anim;
        pose.frame = playback::looped(&anims[pose.anim].durations, elapsed.into(), 100);
        let (State::Idle, Some(glancing)) = (state, elapsed.checked_sub(FIRST_GLANCE)) else {
            return;
        };
        if let Some(&glance) = GLANCES.get((glancing / GLANCE_TICKS) as usize) {
            pose.facing = glance;
        } else if let Some(nod) = self.stage.nod {
            let nodding = glancing - GLANCE_TICKS * GLANCES.len() as u32;
            if nodding < playback::length(&anims[nod], NOD_SPEED) {
                (pose.anim, pose.frame) = (nod, playback::once(&anims[nod], nodding, NOD_SPEED));
            }
        }
    }

    fn playing(&self, pose: &mut Pose, state: State, elapsed: u64) {
        let choice = self.stage.choose(state);
        if let Some(hoop) = choice.hoop {
            let hoop::Shot {
                anim,
                frame,
                ball,
                swish,
            } = hoop::shot(&self.stage, choice.anim, hoop, pose.feet, elapsed);
            *pose = Pose {
                anim,
                frame,
                ball,
                swish,
                ..*pose
            };
            return;
        }
        let anim = &self.stage.egg().anims()[choice.anim];
        pose.anim = choice.anim;
        pose.frame = match state.kind() {
            Kind::Mood => playback::mood_frame(anim, &choice.entry, elapsed),
            Kind::Reaction => playback::once(anim, elapsed as u32, choice.entry.speed),
        };
        let (forward, dash) = (pose.facing.step(), playback::dash(anim, pose.frame));
        let shake = if choice.entry.shake {
            playback::shake(elapsed)
        } else {
            0
        };
        pose.shift = Point::new(forward.x * dash + shake, forward.y * dash);
    }
}
