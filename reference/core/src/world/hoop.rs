//! The hoop shot: Shoot, the ball's flight, Catch, and again (`spec/hoop.md`).

use core::ops::RangeInclusive;

use super::{Ball, playback};
use crate::stage::{Point, Screen, Stage};
use crate::states::Hoop;

/// The ticks of the arc, the drop through the target, and the two bounces.
const LEGS: [u32; 4] = [40, 10, 16, 10];
const FLIGHT: u32 = LEGS[0] + LEGS[1] + LEGS[2] + LEGS[3];
const SWISH: RangeInclusive<u32> = 36..=55;
const TICKS_PER_BALL_FRAME: u32 = 4;

/// One moment of the shot.
pub(super) struct Shot {
    pub anim: usize,
    pub frame: u8,
    pub ball: Option<Ball>,
    pub swish: bool,
}

/// The shot after `elapsed` ticks, for a pet on `feet` whose Shoot is animation `shoot`.
pub(super) fn shot(stage: &Stage<'_>, shoot: usize, hoop: Hoop, feet: Point, elapsed: u64) -> Shot {
    let anims = stage.egg().anims();
    let durations = &anims[shoot].durations;
    let release = playback::ticks(&durations[..=anims[shoot].hit.unwrap_or(0).into()]);
    let caught = playback::ticks(durations).max(release + FLIGHT);
    let catching = hoop
        .catch
        .map_or(0, |catch| playback::ticks(&anims[catch].durations));
    let tick = (elapsed % u64::from(caught + catching)) as u32;

    if let (Some(anim), Some(tick)) = (hoop.catch, tick.checked_sub(caught)) {
        let frame = playback::frame_at(&anims[anim].durations, tick);
        return Shot {
            anim,
            frame,
            ball: None,
            swish: false,
        };
    }
    let flown = tick.checked_sub(release);
    let ball = flown.and_then(|flown| {
        let centre = flight(stage, feet, anims[hoop.ball].h, flown)?;
        let frame = (flown / TICKS_PER_BALL_FRAME) as usize % anims[hoop.ball].frames();
        Some(Ball {
            anim: hoop.ball,
            frame: frame as u8,
            centre,
        })
    });
    let swish = flown.is_some_and(|flown| SWISH.contains(&flown));
    Shot {
        anim: shoot,
        frame: playback::frame_at(durations, tick),
        ball,
        swish,
    }
}

/// The ball's centre `flown` ticks after its release, until it is caught.
fn flight(stage: &Stage<'_>, feet: Point, ball_height: u16, mut flown: u32) -> Option<Point> {
    const D: i32 = Screen::SCALE;
    let (hand, target) = (stage.head(feet), stage.target()?);
    let apex = (hand.y.min(target.y) - 14 * D).max(4 * D);
    let arc = ((hand.y + target.y).div_euclid(2) - apex).max(0);
    let resting = feet.y - i32::from(ball_height / 2) * stage.pet_scale();
    let ground = Point::new(target.x, resting.max(target.y + 10 * D));
    let bounce = ground.toward(Point::new(feet.x, resting), 3, 5);
    let paws = feet.offset(0, -((feet.y - hand.y) / 4));

    let hops = [
        (hand, target, arc),
        (target, ground, 0),
        (ground, bounce, 10 * D),
        (bounce, paws, 4 * D),
    ];
    for ((from, to, height), ticks) in hops.into_iter().zip(LEGS) {
        if flown < ticks {
            let (part, whole) = (flown as i32, ticks as i32);
            let lift = 4 * height * part * (whole - part) / (whole * whole);
            return Some(from.toward(to, part, whole).offset(0, -lift));
        }
        flown -= ticks;
    }
    None
}
