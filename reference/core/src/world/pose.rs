//! Where the pet is and which frame it shows: a closed form of its epoch and the tick.

use super::playback::{self, looped, played};
use super::{Activity, Direction, WorldState, hoop, timing};
use crate::stage::{Point, Stage};
use crate::states::{Bubble, Kind, Role, State};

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
    /// What `anim` is played for.
    pub(crate) role: Role,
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

impl Pose {
    pub(super) fn show(&mut self, stage: &Stage<'_>, role: Role, frame: u8) {
        (self.role, self.frame) = (role, frame);
        self.anim = stage.cast().clip(role).index.into();
    }
}

impl WorldState {
    /// WORLD-36: the bubble shows and the desk may be lit through all of a `play`, its turn included.
    pub fn pose(&self, stage: &Stage<'_>) -> Pose {
        let (epoch, state) = (&self.epoch, self.control.state());
        let playing = epoch.activity == Activity::Play;
        let mut pose = Pose {
            feet: epoch.from,
            facing: epoch.facing,
            anim: 0,
            frame: 0,
            shift: Point::default(),
            lit: playing && stage.cast().entry(stage.role(state)).is_at_desk(),
            bubble: state.bubble().filter(|_| playing),
            ball: None,
            swish: false,
            role: Role::IDLE,
        };
        let age = self.tick - epoch.start;
        match (age.checked_sub(self.timing.turn.into()), epoch.activity) {
            (None, _) => self.turning(&mut pose, stage, age as u32),
            (Some(elapsed), Activity::Walk) => {
                self.walking(&mut pose, stage, state, elapsed as u32)
            }
            (Some(elapsed), Activity::Play) => play(&mut pose, stage, state, elapsed),
            (Some(elapsed), _) => rest(&mut pose, stage, state, elapsed as u32),
        }
        pose
    }

    /// WORLD-28: the rows on the way, in Walk's frames.
    fn turning(&self, pose: &mut Pose, stage: &Stage<'_>, age: u32) {
        let way = self.epoch.faced.rows_to(self.epoch.facing).signum();
        let rows = way * (1 + age / self.timing.row_ticks) as i32;
        pose.facing = self.epoch.faced.turned(rows);
        show_loop(pose, stage, Role::WALK, self.tick, 100);
    }

    /// WORLD-29: along the line, with frames that count from tick 0 so that the legs of a walk join up.
    fn walking(&self, pose: &mut Pose, stage: &Stage<'_>, state: State, elapsed: u32) {
        let (from, to) = (self.epoch.from, self.epoch.to);
        let steps = from.steps_to(to);
        let taken = steps * elapsed as i32 / self.timing.length.unwrap_or(1) as i32;
        pose.feet = from.toward(to, taken, steps);
        let role = if state == State::Wander {
            Role::of(state)
        } else {
            Role::WALK
        };
        show_loop(pose, stage, role, self.tick, timing::pace(state));
    }
}

#[cfg_attr(target_os = "none", inline(never))]
fn show_loop(pose: &mut Pose, stage: &Stage<'_>, role: Role, elapsed: u64, speed: u8) {
    let frame = looped(stage.egg(), stage.cast().clip(role), elapsed, speed);
    pose.show(stage, role, frame);
}

/// WORLD-30: Idle, looped.
fn rest(pose: &mut Pose, stage: &Stage<'_>, state: State, elapsed: u32) {
    show_loop(pose, stage, Role::IDLE, elapsed.into(), 100);
    if let (State::Idle, Some(glancing)) = (state, elapsed.checked_sub(FIRST_GLANCE)) {
        glance(pose, stage, glancing);
    }
}

/// WORLD-31: an idle pet glances about, and then nods once if it can.
fn glance(pose: &mut Pose, stage: &Stage<'_>, glancing: u32) {
    if let Some(&glance) = GLANCES.get((glancing / GLANCE_TICKS) as usize) {
        pose.facing = glance;
    } else if let Some(nod) = stage.cast().find(Role::NOD) {
        let nodding = glancing - GLANCE_TICKS * GLANCES.len() as u32;
        if nodding < playback::once(nod, NOD_SPEED) {
            pose.show(
                stage,
                Role::NOD,
                played(stage.egg(), nod, nodding, NOD_SPEED),
            );
        }
    }
}

/// WORLD-32: the state's choice, once for a reaction and looped for a mood.
fn play(pose: &mut Pose, stage: &Stage<'_>, state: State, elapsed: u64) {
    let role = stage.role(state);
    if role == Role::SHOOT {
        return hoop::shoot(pose, stage, elapsed);
    }
    let (egg, clip, entry) = (
        stage.egg(),
        stage.cast().clip(role),
        stage.cast().entry(role),
    );
    let frame = match state.kind() {
        Kind::Mood => playback::mood_frame(egg, clip, entry, elapsed),
        Kind::Reaction => played(egg, clip, elapsed as u32, entry.speed),
    };
    pose.show(stage, role, frame);
    let (forward, dash) = (pose.facing.step(), playback::dash(clip, frame));
    let shake = if entry.is_shaken() {
        playback::shake(elapsed)
    } else {
        0
    };
    pose.shift = Point::new(forward.x * dash + shake, forward.y * dash);
}
