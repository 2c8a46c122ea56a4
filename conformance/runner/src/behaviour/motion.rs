//! What must hold of the feet throughout a case.

use kurbo::{BezPath, Point, Shape, Vec2};

use super::breach::{Check, always, breach, rule};
use super::look::{Look, apart, degrees, span};
use super::setting::Setting;
use super::watch::{SECOND, Watch};

/// Any position may be 4 pixels off in x and in y, and 1 more is left for rounding.
pub const SLACK: f64 = 5.0;
/// So may each of two positions, in opposite ways.
pub const PAIR_SLACK: f64 = 9.0;
/// Rows are 45 degrees apart, and which is nearer may be a close call.
pub const DEGREES: f64 = 30.0;
/// Looks that are this close together show how the pet walks.
pub const CLOSE: u64 = 3;
const SLOWEST: f64 = 25.0;
const FASTEST: f64 = 250.0;
/// A pet may turn as it walks, so each row may stay this long after the way has changed.
const ROW_LAG: u64 = 30;
/// A shorter walk does not show that the pet is too slow.
const TELLING_WALK: f64 = 96.0;

/// Judges all that `watch` has seen by those of `rules` that are about the feet.
pub fn judge(watch: &Watch<'_>, rules: &[&'static str]) -> Check {
    let (setting, looks) = (watch.setting, &watch.looks[..]);
    rules.iter().try_for_each(|&id| match id {
        rule::FLOOR | rule::SCREEN => on_the_floor(id, setting, looks),
        rule::ROUND => in_the_circle(setting, looks),
        rule::SPEED => never_jumps(looks).and_then(|()| keeps_pace(looks)),
        rule::ROW => rows_match(looks),
        rule::WALK => never_glides(looks).and_then(|()| steps(setting, looks)),
        _ => Ok(()),
    })
}

/// Whether `holds` of a point that is within [`SLACK`] of `point`.
fn nearly(point: Point, holds: impl Fn(Point) -> bool) -> bool {
    // Every pixel, since a sharp corner fits between fewer.
    let offsets = || (-SLACK as i8..=SLACK as i8).map(f64::from);
    holds(point) || offsets().any(|x| offsets().any(|y| holds(point + (x, y))))
}

pub fn polygon(corners: &[Point]) -> BezPath {
    let mut path = BezPath::new();
    path.move_to(corners[0]);
    corners[1..].iter().for_each(|&at| path.line_to(at));
    path.close_path();
    path
}

fn on_the_floor(id: &'static str, setting: &Setting, looks: &[Look]) -> Check {
    let corners = setting.floor();
    let floor = polygon(&corners);
    let corners: Vec<_> = corners.iter().map(Point::to_string).collect();
    let allowed = format!("feet within {SLACK} pixels of {}", corners.join(" "));
    let stands = |look: &Look| nearly(look.feet, |feet| floor.contains(feet));
    always(id, looks, stands, allowed)
}

fn in_the_circle(setting: &Setting, looks: &[Look]) -> Check {
    let (centre, size) = (setting.bounds().center(), setting.size());
    let radius = centre.x.min(centre.y);
    let side = size.x * 3.0 / 8.0;
    let parts = [
        (0.0, 0.0),
        (0.0, -size.y),
        (-side, -size.y / 2.0),
        (side, -size.y / 2.0),
    ];
    let shows = |feet: Point| parts.iter().all(|&to| centre.distance(feet + to) <= radius);
    let allowed = format!(
        "a pet of {} x {} pixels within {SLACK} of the circle of radius {radius} around {centre}",
        size.x, size.y
    );
    always(rule::ROUND, looks, |it| nearly(it.feet, shows), allowed)
}

/// Each stretch of at least two of `looks` that lasts at most `ticks`.
fn stretches(looks: &[Look], ticks: u64) -> impl Iterator<Item = &[Look]> {
    (0..looks.len()).flat_map(move |start| {
        let ends = (start + 1..looks.len())
            .take_while(move |&end| looks[end].tick - looks[start].tick <= ticks);
        ends.map(move |end| &looks[start..=end])
    })
}

/// How the feet have moved over `stretch`, and in how many seconds.
fn movement(stretch: &[Look]) -> (Vec2, f64) {
    let (first, last) = (&stretch[0], &stretch[stretch.len() - 1]);
    let seconds = (last.tick - first.tick) as f64 / SECOND as f64;
    (last.feet - first.feet, seconds)
}

fn described(stretch: &[Look]) -> String {
    let (from, (way, seconds)) = (stretch[0].feet, movement(stretch));
    let speed = way.length() / seconds;
    format!(
        "the feet go from {from:.1} to {:.1}, at {speed:.0} pixels a second",
        from + way
    )
}

/// The length of `way` when each of its two parts is longer by `pixels`.
fn stretched(way: Vec2, pixels: f64) -> f64 {
    let part = |part: f64| (part.abs() + pixels).max(0.0);
    part(way.x).hypot(part(way.y))
}

fn never_jumps(looks: &[Look]) -> Check {
    let excess = |stretch: &[Look]| {
        let (way, seconds) = movement(stretch);
        // An engine that moves 30 times a second is a tick ahead or behind.
        stretched(way, -PAIR_SLACK) - FASTEST * (seconds + 1.0 / SECOND as f64)
    };
    let too_fast = stretches(looks, 2 * SECOND).filter(|stretch| excess(stretch) > 0.0);
    too_fast
        .max_by(|a, b| excess(a).total_cmp(&excess(b)))
        .map_or(Ok(()), |jump| {
            let allowed = format!("at most {FASTEST} pixels a second");
            breach(rule::SPEED, span(jump), described(jump), allowed)
        })
}

/// The parts of `looks` in which one row of `Walk` was closely watched.
fn walks(looks: &[Look]) -> impl Iterator<Item = &[Look]> {
    looks
        .chunk_by(|a, b| a.is_posed_as(b) && b.gap <= 2 * CLOSE)
        .filter(|walk| walk[0].anim == "Walk")
}

/// Only the fastest walk counts, since any other may hold a pause or a slow start.
fn keeps_pace(looks: &[Look]) -> Check {
    let speed = |stretch: &[Look]| {
        let (way, seconds) = movement(stretch);
        stretched(way, PAIR_SLACK) / seconds
    };
    let fastest = walks(looks)
        .flat_map(|walk| stretches(walk, u64::MAX))
        .filter(|stretch| movement(stretch).0.length() >= TELLING_WALK)
        .max_by(|a, b| speed(a).total_cmp(&speed(b)));
    match fastest {
        Some(walk) if speed(walk) < SLOWEST => {
            let seen = format!("{}, and never faster", described(walk));
            let allowed = format!("at least {SLOWEST} pixels a second");
            breach(rule::SPEED, span(walk), seen, allowed)
        }
        _ => Ok(()),
    }
}

fn rows_match(looks: &[Look]) -> Check {
    let astray = |stretch: &[Look]| {
        let way = movement(stretch).0;
        let beyond = (stretch[0].degrees_off(way) - DEGREES).clamp(0.0, 90.0);
        way.length() * beyond.to_radians().sin()
    };
    for walk in walks(looks) {
        let lag_after = |look: &Look| walk.partition_point(|it| it.tick <= look.tick + ROW_LAG);
        let settled = walk.partition_point(|look| look.tick + ROW_LAG <= span(walk)[1]);
        let worst = stretches(&walk[..settled], u64::MAX)
            .max_by(|a, b| astray(a).total_cmp(&astray(b)))
            .filter(|worst| astray(worst) > PAIR_SLACK.hypot(PAIR_SLACK));
        let Some(worst @ [.., last]) = worst else {
            continue;
        };
        // It was no lag if the pet then goes on the same way in the same row.
        let end = walk.partition_point(|look| look.tick < last.tick);
        let after = &walk[end..lag_after(last)];
        let [way, then] = [worst, after].map(|stretch| movement(stretch).0);
        let detour = |look: &Look| {
            let part = look.feet - last.feet;
            part.length() + (then - part).length() - then.length()
        };
        let is_straight = after.iter().all(|look| detour(look) <= PAIR_SLACK);
        if astray(after) > 0.0 && is_straight && degrees(way, then) < DEGREES {
            let (row, off) = (last.row, last.degrees_off(way));
            let seen = format!("{}, {off:.0} degrees off row {row}", described(worst));
            let allowed = format!("a row within {DEGREES} degrees of the way that the pet goes");
            return breach(rule::ROW, span(worst), seen, allowed);
        }
    }
    Ok(())
}

fn never_glides(looks: &[Look]) -> Check {
    let glides = |stretch: &&[Look]| {
        let step = |[a, b]: &[Look; 2]| apart(a.feet, b.feet);
        // A whole short walk can fall between two looks, and so can a second one.
        let unseen = 2.0 * stretch.array_windows().map(step).fold(0.0, f64::max);
        apart(Point::ZERO, movement(stretch).0.to_point()) > unseen + 2.0 * PAIR_SLACK
    };
    looks
        .chunk_by(|a, b| a.anim == b.anim && b.gap <= CLOSE)
        .filter(|still| still[0].anim != "Walk")
        .flat_map(|still| stretches(still, SECOND))
        .find(glides)
        .map_or(Ok(()), |glide| {
            let seen = format!("{}, while {} shows", described(glide), glide[0].anim);
            breach(rule::WALK, span(glide), seen, "Walk, while the pet moves")
        })
}

/// The pace of `Walk` is free, so only frames that stand still or run backward are wrong.
fn steps(setting: &Setting, looks: &[Look]) -> Check {
    let frames = setting.clip("Walk").map_or(1, |walk| walk.durations.len());
    let moves: Vec<_> = walks(looks)
        .flat_map(|walk| walk.array_windows())
        .filter(|[a, b]| a.feet != b.feet)
        .map(|[a, b]| (b.frame + frames - a.frame) % frames)
        .collect();
    let count = |by: &dyn Fn(usize) -> bool| moves.iter().filter(|&&it| by(it)).count();
    let forward = count(&|by| (1..=frames / 2).contains(&by));
    let seen = if moves.len() >= 60 && count(&|by| by > 0) == 0 {
        "Walk stays on one frame while the pet moves"
    } else if count(&|by| by == frames - 1) > forward + 10 {
        "the frames of Walk run backward"
    } else {
        return Ok(());
    };
    breach(
        rule::WALK,
        span(looks),
        seen,
        "frames in order, at any pace",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slack_reaches_into_a_sharp_corner() {
        let wedge = polygon(&[(0.0, 0.0), (60.0, 10.0), (60.0, 30.0)].map(Point::from));
        let stands = |x, y| nearly(Point::new(x, y), |feet| wedge.contains(feet));
        assert!(stands(-1.0, 4.0) && stands(-1.0, -3.0));
        assert!(!stands(-6.0, 0.0));
    }
}
