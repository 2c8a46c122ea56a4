//! The hoop shot.

use kurbo::Point;

use crate::pet::{Anim, Choice, Pet};
use crate::view::{Pose, frame_at};
use crate::world::Engine;
use crate::{Breach, Freedom, Switches};

/// `Shoot`, if the pet has all that the shot needs.
pub fn choice(pet: &Pet, switches: &Switches) -> Option<Choice> {
    let has_target = pet.scene.as_ref()?.target.is_some();
    let shoot = pet.whole("Shoot", 1.0)?;
    let shoots = (has_target || switches.breaks(Breach::ShootsWithoutTarget))
        && pet.anims[shoot.anim].hit.is_some()
        && pet.find("Ball").is_some();
    let facing = "target";
    shoots.then_some(Choice { facing, ..shoot })
}

/// The pose `ticks` after `shooting` began.
pub fn pose<'a>(engine: &'a Engine, shooting: Pose<'a>, ticks: f64) -> Pose<'a> {
    let (shoot, breaks) = (shooting.anim, |breach| engine.switches.breaks(breach));
    let total = |anim: &Anim| anim.durations.iter().sum::<f64>();
    let held = shoot.hit.unwrap_or(0)
        + match engine.switches.breach {
            Some(Breach::ReleaseOnHit) => 0,
            Some(Breach::ReleaseAFrameLate) => 2,
            _ => 1,
        };
    let release: f64 = shoot.durations[..held].iter().sum();
    let catch = engine
        .pet
        .find("Catch")
        .filter(|_| !breaks(Breach::NoCatch));
    let catch = catch.map(|catch| &engine.pet.anims[catch]);
    let caught = total(shoot).max(release + 76.0);
    let early = if breaks(Breach::CatchesEarly) {
        10.0
    } else {
        0.0
    };
    let cycle = caught + catch.map_or(0.0, total);
    let ticks = if breaks(Breach::ShootsOnce) {
        ticks.min(cycle - 0.5)
    } else {
        ticks % cycle
    };
    match catch.filter(|_| ticks >= caught - early) {
        Some(anim) => Pose {
            anim,
            frame: frame_at(anim, ticks - caught + early),
            ball: ball(engine, ticks - release),
            ..shooting
        },
        None => Pose {
            frame: frame_at(shoot, ticks.min(total(shoot) - 0.5)),
            ball: ball(engine, ticks - release),
            ..shooting
        },
    }
}

fn ball(engine: &Engine, flown: f64) -> Option<Point> {
    let (switches, feet) = (&engine.switches, engine.world.feet);
    let (tall, mut target) = (engine.pet.tall * engine.pet.unit(), engine.floor.target?);
    if switches.breaks(Breach::MissesTarget) {
        target.x += 12.0;
    }
    let hand = feet - (0.0, tall);
    // Jitter would drown so low a flight.
    let is_flat = switches.uses(Freedom::FlatBall) && !switches.uses(Freedom::Jitter);
    let ground = match switches.breach {
        Some(Breach::NoDrop) => target,
        _ if is_flat => target + (0.0, 8.0),
        _ => Point::new(target.x, feet.y.max(target.y + 20.0)),
    };
    let bounce = ground.lerp(feet, if is_flat { 0.5 } else { 0.6 });
    let arc = hand.y.midpoint(target.y) - (hand.y.min(target.y) - 28.0).max(8.0);
    let mut hops = [
        (40.0, hand, target, arc),
        (10.0, target, ground, 0.0),
        (16.0, ground, bounce, 20.0),
        (10.0, bounce, feet - (0.0, tall / 4.0), 8.0),
    ];
    match switches.breach {
        Some(Breach::FlightTooFast) => (hops[0].0, hops[1].0) = (34.0, 16.0),
        Some(Breach::ThrownFromFeet) => hops[0].1 = feet,
        Some(Breach::OneBounce) => hops[2] = (26.0, ground, hops[3].2, 20.0),
        Some(Breach::StraightThrow) => hops[0].3 = 0.0,
        _ => {}
    }
    let lift = match switches {
        it if it.uses(Freedom::LowBall) => 0.25,
        it if it.uses(Freedom::HighBall) => 3.0,
        _ => 1.0,
    };
    let mut left = flown;
    for (ticks, from, to, height) in hops.into_iter().filter(|_| flown < 76.0) {
        if (0.0..ticks).contains(&left) {
            let share = left / ticks;
            let height = if is_flat {
                height.min(3.0)
            } else {
                height * lift
            };
            return Some(from.lerp(to, share) - (0.0, 4.0 * height * share * (1.0 - share)));
        }
        left -= ticks;
    }
    None
}
