//! The hoop shot: Shoot, the ball's flight, Catch, and again (`spec/hoop.md`).
//!
//! A `throw` is the same with other animations, ends and flights (`spec/extended.md`).

use core::ops::RangeInclusive;

use super::playback::{frame_at, ticks_before};
use super::{Ball, Pose, World};
use crate::arith::remainder;
use crate::egg::extended::{Flight, Throw};
use crate::stage::{Point, Screen, Stage};
use crate::states::Role;

/// The ticks of the arc, the drop through the target, and the two bounces.
const HOP_TICKS: [u32; 4] = [40, 10, 16, 10];
const FLIGHT_TICKS: u32 = HOP_TICKS[0] + HOP_TICKS[1] + HOP_TICKS[2] + HOP_TICKS[3];
/// HOOP-7: the ticks of the flight on which the swish shows.
const SWISH: RangeInclusive<u32> = 36..=55;
/// The ticks of a splash's arc, of the ripples after it, and of a toss.
const SPLASH_TICKS: u32 = 40;
const RIPPLE_TICKS: u32 = 60;
const TOSS_TICKS: u32 = 36;
const TICKS_PER_BALL_FRAME: u32 = 4;
/// The unit of the hops' heights.
const D: i32 = Screen::SCALE;

/// Fills in `pose` for a pet that has been shooting for `elapsed` ticks.
///
/// HOOP-2: Shoot holds its last frame until the ball is caught.
pub(super) fn shoot(pose: &mut Pose, stage: &Stage<'_>, elapsed: u64) {
    let (egg, cast) = (stage.egg(), stage.cast());
    let [tick, release, caught] = ticks(stage, elapsed);
    if let (Some(catch), Some(tick)) = (cast.catch(), tick.checked_sub(caught)) {
        return pose.show(stage, Role::CATCH, frame_at(egg.durations_of(catch), tick));
    }
    let frame = frame_at(egg.durations_of(cast.clip(Role::SHOOT)), tick);
    pose.show(stage, Role::SHOOT, frame);
    if let Some(flown) = tick.checked_sub(release) {
        pose.ball = ball(stage, pose.feet, flown);
        pose.swish = match flight(stage) {
            Flight::Hoop => SWISH.contains(&flown),
            Flight::Splash => (SPLASH_TICKS..SPLASH_TICKS + RIPPLE_TICKS).contains(&flown),
            Flight::Toss => false,
        };
    }
}

/// HOOP-1: one shot lasts until Shoot has ended and the ball is back, and then through Catch.
///
/// It gives the tick of the shot after `elapsed`, the one of the release, and the one on which Catch begins.
#[inline(always)]
fn ticks(stage: &Stage<'_>, elapsed: u64) -> [u32; 3] {
    let (shoot, catch) = (stage.cast().clip(Role::SHOOT), stage.cast().catch());
    let release = ticks_before(stage.egg(), shoot, usize::from(shoot.hit.unwrap_or(0)) + 1);
    let length = match flight(stage) {
        Flight::Hoop => FLIGHT_TICKS,
        Flight::Splash => SPLASH_TICKS + RIPPLE_TICKS,
        Flight::Toss => TOSS_TICKS,
    };
    let caught = shoot.ticks.max(release + length);
    let tick = remainder(elapsed, caught + catch.map_or(0, |catch| catch.ticks));
    [tick, release, caught]
}

impl World<'_> {
    /// While the pose has the swish of a `splash`: the ticks since the item vanished.
    #[inline(always)]
    pub(crate) fn splash_age(&self) -> Option<u32> {
        (flight(&self.stage) == Flight::Splash).then_some(())?;
        let [tick, release, _] = ticks(&self.stage, self.playing_for()?);
        tick.checked_sub(release + SPLASH_TICKS)
    }
}

#[inline(always)]
fn throw<'s>(stage: &'s Stage<'_>) -> Option<&'s Throw> {
    stage.egg().extended().throw.as_ref()
}

#[inline(always)]
fn flight(stage: &Stage<'_>) -> Flight {
    throw(stage).map_or(Flight::Hoop, |throw| throw.flight)
}

/// HOOP-3: the ball `flown` ticks after its release, until it is caught.
///
/// EXT-10: a splash is one hop to the target, on which its last tick lands.
///
/// EXT-11: a toss is one hop to the paws, as high as the screen lets it.
fn ball(stage: &Stage<'_>, feet: Point, flown: u32) -> Option<Ball> {
    let (clip, [hand, paws]) = (stage.cast().clip(Role::BALL), ends(stage, feet));
    let alone = |hop: Hop, ticks: u32| (flown < ticks).then(|| hop.at(flown, ticks - 1));
    let centre = match flight(stage) {
        Flight::Hoop => centre(&hops(stage, feet, [hand, paws], clip.h)?, flown),
        Flight::Splash => alone(arc(hand, stage.target()?), SPLASH_TICKS),
        Flight::Toss => alone(
            Hop(hand, paws, (hand.y - 4 * D).clamp(0, 26 * D)),
            TOSS_TICKS,
        ),
    };
    Some(Ball {
        anim: clip.index.into(),
        frame: (flown / TICKS_PER_BALL_FRAME % u32::from(clip.frames)) as u8,
        centre: centre?,
    })
}

/// Where the ball leaves the pet, and where it is caught.
///
/// EXT-9: a throw may name a pixel of its frame for the one, and a height for the other.
#[inline(always)]
fn ends(stage: &Stage<'_>, feet: Point) -> [Point; 2] {
    let (shoot, u) = (stage.cast().clip(Role::SHOOT), stage.pet_scale());
    let hand = match throw(stage).and_then(|throw| throw.release) {
        Some([x, y]) => feet.offset(
            (i32::from(x) - i32::from(shoot.w / 2)) * u,
            (i32::from(y) - i32::from(shoot.h / 2 + stage.egg().feet())) * u,
        ),
        None => feet.offset(0, -stage.tall()),
    };
    let height = throw(stage).map_or(64, |throw| throw.catch_height.into());
    [hand, feet.offset(0, -(stage.tall() * height / 256))]
}

/// From where to where, and how high in the middle.
struct Hop(Point, Point, i32);

impl Hop {
    /// HOOP-4: each hop is a straight line, raised by a parabola.
    fn at(&self, part: u32, whole: u32) -> Point {
        let (&Self(from, to, height), part, whole) = (self, part as i32, whole as i32);
        let lift = 4 * height * part * (whole - part) / (whole * whole);
        from.toward(to, part, whole).offset(0, -lift)
    }
}

/// HOOP-5: the arc's middle is above its higher end, but stays on the screen if it can.
fn arc(hand: Point, target: Point) -> Hop {
    let apex = (hand.y.min(target.y) - 14 * D).max(4 * D);
    Hop(
        hand,
        target,
        ((hand.y + target.y).div_euclid(2) - apex).max(0),
    )
}

/// HOOP-6: the ball lands under the target, level with the pet, and bounces back to it.
fn hops(
    stage: &Stage<'_>,
    feet: Point,
    [hand, paws]: [Point; 2],
    ball_height: u16,
) -> Option<[Hop; 4]> {
    let target = stage.target()?;
    let resting = feet.y - i32::from(ball_height / 2) * stage.pet_scale();
    let ground = Point::new(target.x, resting.max(target.y + 10 * D));
    let bounce = ground.toward(Point::new(feet.x, resting), 3, 5);
    Some([
        arc(hand, target),
        Hop(target, ground, 0),
        Hop(ground, bounce, 10 * D),
        Hop(bounce, paws, 4 * D),
    ])
}

fn centre(hops: &[Hop; 4], mut flown: u32) -> Option<Point> {
    for (hop, &ticks) in hops.iter().zip(&HOP_TICKS) {
        if flown < ticks {
            return Some(hop.at(flown, ticks));
        }
        flown -= ticks;
    }
    None
}
