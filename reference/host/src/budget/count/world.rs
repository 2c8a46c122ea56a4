//! The work of ticks and of a view.

use negg::screen::parts::moving_parts;
use negg::screen::{FADE_TICKS, Period, View};
use negg::stage::{Area, Point};
use negg::states::Place;
use negg::world::{Activity, Direction, Epoch, random};
use negg::{Request, Stage, State, World};

use super::newer::Newer;
use crate::budget::work::{Unit, Work};

/// As in WORLD-20 and PATH-5.
const STROLL_TRIES: u32 = 8;
const SHORTEST_STROLL: u32 = 8;
const LONGEST_CHAIN: u32 = 128;

/// Applies any `request` to `world`, and passes `ticks`.
pub fn step(
    work: &mut Work,
    world: &mut World<'_>,
    request: Option<&Request>,
    ticks: u64,
    has_watch: bool,
) {
    work.add(Unit::Frame, 1);
    work.add(Unit::Tick, ticks as usize);
    if let Some(request) = request {
        work.add(Unit::Request, 1);
        decide(work, world, has_watch, |world| {
            world.apply(request).expect("a valid request");
        });
    }
    let end = world.tick() + ticks;
    while let Some(tick) = world.next_decision().filter(|&tick| tick <= end) {
        decide(work, world, has_watch, |world| {
            world.advance(tick - world.tick())
        });
    }
    world.advance(end - world.tick());
}

/// The work of the epoch that `change` begins, if it begins one.
fn decide(
    work: &mut Work,
    world: &mut World<'_>,
    has_watch: bool,
    change: impl FnOnce(&mut World<'_>),
) {
    let before = *world.epoch();
    change(world);
    let (
        stage,
        &Epoch {
            from, to, activity, ..
        },
    ) = (world.stage(), world.epoch());
    if *world.epoch() == before {
        return;
    }
    work.add(Unit::Decision, 1);
    let was_resting = matches!(before.activity, Activity::Wait | Activity::Pause);
    if was_resting && activity != Activity::Wait && world.state().place() == Place::Roam {
        for attempt in 0..STROLL_TRIES {
            let tried = stroll_end(world, attempt);
            work.add(Unit::StrollTry, 1);
            if tried == to {
                break;
            }
            if from.x.abs_diff(tried.x).max(from.y.abs_diff(tried.y)) >= SHORTEST_STROLL {
                look(work, stage.area(), from, tried);
            }
        }
    }
    if activity != Activity::Walk {
        return;
    }
    work.add(Unit::Walk, 1);
    look(work, stage.area(), from, to);
    let place = world.state().place();
    match stage.spot(place).filter(|&spot| spot != to) {
        Some(spot) if place == Place::Watch && has_watch => approach(work, stage, [from, to], spot),
        Some(spot) => detour(work, stage, [from, to], spot),
        None => {}
    }
}

/// Planning a leg that ends on a gate, since `spot` is out of sight.
fn detour(work: &mut Work, stage: &Stage<'_>, [from, to]: [Point; 2], spot: Point) {
    look(work, stage.area(), from, spot);
    let leg = from.y.abs_diff(to.y);
    let way = leg + to.y.abs_diff(stage.home().y) + 1;
    bisect(work, leg, way.min(LONGEST_CHAIN));
}

/// Planning the way home from the egg's own watch `spot`, as far as the leg's end (EXT-6).
fn approach(work: &mut Work, stage: &Stage<'_>, [from, to]: [Point; 2], mut spot: Point) {
    for next in stage.route(spot, Place::Home) {
        work.add(Unit::Approach, 1);
        look(work, stage.area(), from, spot);
        match next == stage.home() {
            true => look(work, stage.area(), spot, next),
            false => detour(work, stage, [spot, next], stage.home()),
        }
        if next == to {
            return;
        }
        spot = next;
    }
    detour(work, stage, [from, to], stage.home());
}

/// Finding the last gate in sight, which is `leg` rows along a way home of about `hidden`.
fn bisect(work: &mut Work, leg: u32, mut hidden: u32) {
    let mut seen = 0;
    work.add(Unit::DetourStep, hidden as usize);
    while seen < hidden {
        let middle = seen.midpoint(hidden);
        work.add(Unit::Detour, 1);
        work.add(Unit::DetourStep, middle as usize);
        work.add(Unit::DetourRow, middle.min(leg) as usize);
        match middle < leg {
            true => seen = middle + 1,
            false => hidden = middle,
        }
    }
}

/// Where the core tries to stroll to.
fn stroll_end(world: &World<'_>, attempt: u32) -> Point {
    let [first, second] =
        [1, 2].map(|purpose| random(world.seed(), 2 * attempt + purpose, world.tick()) as usize);
    if world.state() == State::Idle {
        let (step, distance) = (Direction::ALL[first % 8].step(), 25 + (second % 46) as i32);
        let across = distance * if step.x * step.y == 0 { 10 } else { 7 } / 10;
        return (world.epoch().from).offset(step.x * across, step.y * (across * 3 / 5));
    }
    let mut spans = world.stage().area().spans();
    let (y, columns) = spans
        .nth(first % spans.len())
        .expect("an area is never empty");
    Point::new(columns.start + (second % columns.len()) as i32, y)
}

/// Testing a line, a row at a time, until it leaves the area.
fn look(work: &mut Work, area: &Area<'_>, from: Point, to: Point) {
    work.add(Unit::Sight, 1);
    if !area.contains(to) {
        return;
    }
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let on_row = |row: i32| from.offset(dx * row / dy.abs(), dy.signum() * row);
    let rows = (0..dy.abs()).take_while(|&row| area.contains(on_row(row)));
    let unit = match dx.abs() < dy.abs() {
        true => Unit::SteepSightRow,
        false => Unit::SightRow,
    };
    work.add(unit, 1 + rows.count());
}

/// The work of [`negg::screen::view`].
pub fn pose(work: &mut Work, world: &World<'_>) {
    let (pose, time) = (world.pose(), world.time());
    let anim = &world.stage().egg().anims()[pose.anim];
    let (activity, choice) = (world.epoch().activity, world.stage().choose(world.state()));
    let in_period = time.ticks().checked_sub(Period::at(time).start().ticks());
    for (unit, is_done) in [
        (Unit::Walking, activity == Activity::Walk),
        (Unit::Playing, activity == Activity::Play),
        (
            Unit::Glancing,
            activity != Activity::Walk && world.state() == State::Idle,
        ),
        (Unit::Bubble, pose.bubble.is_some()),
        (
            Unit::Shot,
            activity == Activity::Play && choice.hoop.is_some(),
        ),
        (Unit::Ball, pose.ball.is_some()),
        (
            Unit::InFade,
            in_period.is_some_and(|ticks| ticks < FADE_TICKS),
        ),
    ] {
        work.add(unit, is_done.into());
    }
    // Durations are read from the description, from the first up to the frame that shows.
    let is_strike = activity == Activity::Play && choice.entry.strike;
    let markers = anim.rush.zip(anim.back).filter(|_| is_strike);
    let read = markers.map_or(0, |(rush, back)| usize::from(rush) + usize::from(back) + 1);
    work.add(Unit::Duration, read + usize::from(pose.frame) + 1);
    work.add(Unit::BubbleBox, pose.bubble.map_or(0, |_| anim.frames()));
}

/// The work that the newer fields add to a view, and to comparing it with the one before.
pub fn scenery(work: &mut Work, world: &World<'_>, views: [&View; 2], newer: &Newer) {
    work.add(Unit::ExtendedFrame, usize::from(!newer.is_empty()));
    let (parts, is_playing) = (
        newer.items("ambient"),
        world.epoch().activity == Activity::Play,
    );
    let cued = parts
        .iter()
        .filter(|part| is_playing && part["during"].is_string() && part["cue"].is_string());
    work.add(Unit::SceneryView, usize::from(!parts.is_empty()));
    work.add(Unit::PartInView, parts.len());
    work.add(Unit::CuedPart, cued.count());
    let [before, now] = views.map(|view| {
        let shown = moving_parts(world.stage(), view).shown.into_iter();
        Vec::from_iter(shown.filter_map(|part| Some(part.frames.first()?.indexes)))
    });
    work.add(Unit::ShownPart, now.len());
    work.add(
        Unit::PartDuration,
        now.iter().map(|[.., frame]| frame + 1).sum(),
    );
    work.add(Unit::SceneryChange, usize::from(before != now));
}
