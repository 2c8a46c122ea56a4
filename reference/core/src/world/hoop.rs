//! The hoop shot: Shoot, the ball's flight, Catch, and again (`spec/hoop.md`).

use core::ops::RangeInclusive;

use super::playback::{frame_at, ticks_before};
use super::{Ball, Pose};
use crate::arith::remainder;
use crate::stage::{Point, Screen, Stage};
use crate::states::Role;

/// The ticks of the arc, the drop through the target, and the two bounces.
const HOP_TICKS: [u32; 4] = [40, 10, 16, 10];
const FLIGHT_TICKS: u32 = HOP_TICKS[0] + HOP_TICKS[1] + HOP_TICKS[2] + HOP_TICKS[3];
/// HOOP-7: the ticks of the flight on which the swish shows.
const SWISH: RangeInclusive<u32> = 36..=55;
const TICKS_PER_BALL_FRAME: u32 = 4;
/// The unit of the hops' heights.
const D: i32 = Screen::SCALE;

/// Fills in `pose` for a pet that has been shooting for `elapsed` ticks.
///
/// HOOP-1: one shot lasts until Shoot has ended and the ball is back, and then through Catch.
///
/// HOOP-2: Shoot holds its last frame until then.
pub(super) fn shoot(pose: &mut Pose, stage: &Stage<'_>, elapsed: u64) {
    let (egg, shoot, catch) = (
        stage.egg(),
        stage.cast().clip(Role::SHOOT),
        stage.cast().catch(),
    );
    let release = ticks_before(egg, shoot, usize::from(shoot.hit.unwrap_or(0)) + 1);
    let caught = shoot.ticks.max(release + FLIGHT_TICKS);
    let tick = remainder(elapsed, caught + catch.map_or(0, |catch| catch.ticks));

    if let (Some(catch), Some(tick)) = (catch, tick.checked_sub(caught)) {
        return pose.show(stage, Role::CATCH, frame_at(egg.durations_of(catch), tick));
    }
    pose.show(stage, Role::SHOOT, frame_at(egg.durations_of(shoot), tick));
    if let Some(flown) = tick.checked_sub(release) {
        pose.ball = ball(stage, pose.feet, flown);
        pose.swish = SWISH.contains(&flown);
    }
}

/// HOOP-3: the ball `flown` ticks after its release, until it is caught.
fn ball(stage: &Stage<'_>, feet: Point, flown: u32) -> Option<Ball> {
    let clip = stage.cast().clip(Role::BALL);
    Some(Ball {
        anim: clip.index.into(),
        frame: (flown / TICKS_PER_BALL_FRAME % u32::from(clip.frames)) as u8,
        centre: centre(&hops(stage, feet, clip.h)?, flown)?,
    })
}

/// From where to where, and how high in the middle.
struct Hop(Point, Point, i32);

/// HOOP-5: the arc's middle is above its higher end, but stays on the screen if it can.
///
/// HOOP-6: the ball lands under the target, level with the pet, and bounces back to it.
fn hops(stage: &Stage<'_>, feet: Point, ball_height: u16) -> Option<[Hop; 4]> {
    let (hand, target) = (feet.offset(0, -stage.tall()), stage.target()?);
    let apex = (hand.y.min(target.y) - 14 * D).max(4 * D);
    let arc = ((hand.y + target.y).div_euclid(2) - apex).max(0);

    let resting = feet.y - i32::from(ball_height / 2) * stage.pet_scale();
    let ground = Point::new(target.x, resting.max(target.y + 10 * D));
    let bounce = ground.toward(Point::new(feet.x, resting), 3, 5);
    let paws = feet.offset(0, -(stage.tall() / 4));
    Some([
        Hop(hand, target, arc),
        Hop(target, ground, 0),
        Hop(ground, bounce, 10 * D),
        Hop(bounce, paws, 4 * D),
    ])
}

/// HOOP-4: each hop is a straight line, raised by a parabola.
fn centre(hops: &[Hop; 4], mut flown: u32) -> Option<Point> {
    for (&Hop(from, to, height), &ticks) in hops.iter().zip(&HOP_TICKS) {
        if flown < ticks {
            let (part, whole) = (flown as i32, ticks as i32);
            let lift = 4 * height * part * (whole - part) / (whole * whole);
            return Some(from.toward(to, part, whole).offset(0, -lift));
        }
        flown -= ticks;
    }
    None
}
