//! The hoop shot.

use kurbo::{Point, Vec2};
use negg::State;

use super::floors::hall;
use super::playing::{SETTLING, faces, play_mood};
use super::script::Script;
use crate::behaviour::breach::{Check, always, breach, rule};
use crate::behaviour::frames::{Playing, showings};
use crate::behaviour::look::{Look, apart, span};
use crate::behaviour::motion::{PAIR_SLACK, SLACK};
use crate::behaviour::setting::{Clip, Room, Setting};
use crate::behaviour::watch::{LAG, Watch};

/// The ticks after the release on which the ball is at the target, lands, lands again and is back.
const AT_TARGET: usize = 40;
const LANDS: usize = 50;
const LANDS_AGAIN: usize = 66;
const BACK: usize = 76;
/// How many ticks early or late each of these may be.
const EARLY_OR_LATE: usize = 2;

fn shoot(hit: Option<u8>) -> Clip {
    let clip = Clip::new("Shoot").lasting(&[20, 14, 12, 16, 12]);
    clip.marked([None, hit, None])
}

/// A pet with all that the shot needs, but no `Catch`.
fn court(home: [i16; 2], target: Option<[i16; 2]>) -> Setting {
    let ball = Clip::new("Ball").in_one_row().marked([None; 3]);
    let clips = [shoot(Some(2)), ball, Clip::new("WorkFast").in_one_row()];
    let room = Room {
        home,
        target,
        ..hall()
    };
    Setting::plain().with(clips).in_room(room)
}

pub fn shooter() -> Setting {
    let catch = Clip::new("Catch").in_one_row().lasting(&[10, 16, 12]);
    court([18, 49], Some([48, 21])).with([catch.marked([None; 3])])
}

pub fn cases() -> Vec<Script> {
    let leftward = Setting {
        body: [2, 16],
        scale: 3,
        ..court([52, 49], Some([22, 21])).with([shoot(Some(0))])
    };
    let shots = [
        (
            "with-catch",
            "The pet shoots, the ball flies, and the pet catches it, twice.",
            shooter(),
        ),
        (
            "without-catch",
            "A large pet without Catch shoots from frame 1 on, to the left, at a target that has moved with its scene.",
            leftward.on_screen([320, 280], (20.0, 20.0)),
        ),
    ];
    let shots = shots.map(|(name, purpose, setting)| {
        let rules = [
            rule::RELEASE,
            rule::FLIGHT,
            rule::CATCH,
            rule::FACING,
            rule::FRAMES,
        ];
        Script::new(
            &format!("hoop/{name}"),
            &rules,
            purpose,
            &setting,
            380,
            |watch| {
                watch.ask(State::TypingFast)?;
                one_shot(watch, rule::RELEASE)?;
                one_shot(watch, rule::CATCH)
            },
        )
    });
    let mut no_ball = shooter();
    no_ball.clips.retain(|clip| clip.name != "Ball");
    let lacks = [
        ("no-target", "a target", court([18, 49], None)),
        ("no-ball", "Ball", no_ball),
        (
            "no-hit",
            "a hit frame in Shoot",
            shooter().with([shoot(None)]),
        ),
    ];
    let lacks = lacks.map(|(name, what, setting)| {
        let rules = [
            rule::RELEASE,
            rule::ANIMATION,
            rule::FRAMES,
            rule::BUBBLE,
            rule::MOOD,
        ];
        let purpose = format!("Without {what} there is no shot, and WorkFast plays.");
        Script::new(
            &format!("hoop/{name}"),
            &rules,
            &purpose,
            &setting,
            75,
            |watch| {
                let played = play_mood(watch, State::TypingFast);
                no_shot(watch).and(played)
            },
        )
    });
    let other_moods = Script::new(
        "hoop/other-moods",
        &[rule::RELEASE],
        "Only typing_fast shoots, and the ball is gone after it.",
        &shooter(),
        50,
        |watch| {
            watch.ask(State::TypingFast)?;
            watch.until(SETTLING, 20, |look| look.ball.is_some())?;
            watch.ask(State::Working)?;
            watch.advance(300)?;
            watch.forget(watch.tick, watch.asked.clone());
            watch.observe(23, 30)?;
            no_shot(watch)
        },
    );
    let all = shots.into_iter().chain(lacks);
    all.chain([other_moods]).collect()
}

fn no_shot(watch: &Watch<'_>) -> Check {
    let is_idle = |look: &Look| look.anim != "Shoot" && look.ball.is_none();
    always(rule::RELEASE, &watch.looks, is_idle, "no Shoot and no ball")
}

/// Waits for a shot, and judges it tick by tick. `cause` is the rule to blame if none comes.
fn one_shot(watch: &mut Watch<'_>, cause: &'static str) -> Check {
    let (start, setting) = (watch.tick, watch.setting);
    let target = setting.target().expect("the scene has a target");
    let aims = |look: &Look| faces(setting, look, &[target]);
    let begins = |look: &Look| look.anim == "Shoot" && look.frame == 0;
    let look = watch.until(start + SETTLING, 12, |look| begins(look) && aims(look))?;
    if !(begins(&look) && aims(&look)) {
        let allowed = format!("a row that faces the target, {target}");
        always(
            rule::FACING,
            watch.since(start),
            |it| !begins(it) || aims(it),
            allowed,
        )?;
        let allowed = format!("a shot from frame 0 of Shoot, within {SETTLING} ticks");
        return breach(cause, [start, look.tick], look.to_string(), allowed);
    }
    // Frame 0 may be held while the pet is still turning.
    let start = watch.tick - 1;
    while watch.look_after(1)?.frame == 0 && watch.tick < start + 300 {}
    watch.observe(1, 160)?;
    let looks = watch.since(start);

    let release = judge_release(setting, looks)?;
    let allowed = format!("a row that faces the target, {target}");
    always(rule::FACING, &looks[release..=release], aims, allowed)?;
    let balls: Vec<_> = looks[release..].iter().map_while(|it| it.ball).collect();
    let (flight, after) = looks[release..].split_at(balls.len());
    judge_flight(setting, target, flight, &balls)?;
    judge_catch(setting, flight, after)
}

/// Gives the index of the first look with the ball.
fn judge_release(setting: &Setting, looks: &[Look]) -> Check<usize> {
    let shoot = setting.clip("Shoot").expect("the pet shoots");
    let playing = Playing::whole(shoot);
    let shooting = looks.iter().take_while(|look| look.anim == "Shoot").count();
    let mut showings = showings(&looks[..shooting]);
    showings.truncate(shoot.durations.len());
    playing.judge_order(&showings)?;
    // Frame 0 may have been held, and the last one may be.
    playing.judge(showings.get(1..showings.len() - 1).unwrap_or_default())?;

    let hit = usize::from(shoot.markers[1].expect("Shoot has a hit frame"));
    let due = looks[..shooting].iter().position(|look| look.frame > hit);
    let release = looks.iter().position(|look| look.ball.is_some());
    let allowed = format!(
        "the ball from frame {} of Shoot on, give or take {EARLY_OR_LATE} ticks",
        hit + 1
    );
    match (due, release) {
        (Some(due), Some(release)) if due.abs_diff(release) <= EARLY_OR_LATE => Ok(release),
        (_, Some(release)) => {
            let due = due.unwrap_or(release);
            let seen = format!("the ball first shows with {}", looks[release]);
            let ticks = span(&looks[due.min(release)..=due.max(release)]);
            breach(rule::RELEASE, ticks, seen, allowed)
        }
        (_, None) => breach(rule::RELEASE, span(looks), "no ball", allowed),
    }
}

fn judge_flight(setting: &Setting, target: Point, flight: &[Look], balls: &[Point]) -> Check {
    let wrong = |from: usize, to: usize, allowed: String| {
        let seen = format!("the ball goes from {:.1} to {:.1}", balls[from], balls[to]);
        let allowed = format!("{allowed}; it was released on tick {}", flight[0].tick);
        breach(rule::FLIGHT, span(&flight[from..=to]), seen, allowed)
    };
    if balls.len().abs_diff(BACK) > EARLY_OR_LATE {
        let seen = format!("the ball shows for {} ticks", balls.len());
        let allowed = format!("{BACK} ticks, give or take {EARLY_OR_LATE}");
        return breach(rule::FLIGHT, span(flight), seen, allowed);
    }
    let around = |tick: usize| [tick - EARLY_OR_LATE, tick + EARLY_OR_LATE];
    // How far the ball is above the straight line between where it is on two other ticks. It is
    // measured at the same x, so that uneven steps along a slope do not pass for height or hide it.
    let height = |from: usize, at: usize, to: usize| {
        let share = match balls[to].x - balls[from].x {
            across if across.abs() > 2.0 * PAIR_SLACK => (balls[at].x - balls[from].x) / across,
            _ => (at - from) as f64 / (to - from) as f64,
        };
        balls[from].lerp(balls[to], share).y - balls[at].y
    };
    let (feet, last) = (flight[0].feet, balls.len() - 1);

    let (head, earlier) = (
        setting.head(feet),
        balls[0] - (balls[EARLY_OR_LATE] - balls[0]),
    );
    if !passes(&[earlier, balls[0]], head, PAIR_SLACK) {
        return wrong(
            0,
            EARLY_OR_LATE,
            format!("a start at the top of the pet, {head:.1}"),
        );
    }
    let [from, to] = around(AT_TARGET);
    if !passes(&balls[from..=to], target, SLACK) {
        return wrong(
            from,
            to,
            format!("the target, {target}, after {AT_TARGET} ticks"),
        );
    }
    if height(0, from / 2, from) < 2.0 {
        return wrong(
            0,
            from,
            "an arc, 3 pixels or more above the straight line".into(),
        );
    }
    let [early, late] = around(LANDS);
    // The ball may be off as much at the target as below it.
    let rim = (balls[from..=to].iter())
        .min_by(|a, b| (a.x - target.x).abs().total_cmp(&(b.x - target.x).abs()));
    let rim = rim.map_or(target.y, |ball| ball.y.min(target.y));
    let drops = balls[early..=late].iter().any(|it| it.y > rim + SLACK);
    let strays = |ball: &Point| (ball.x - target.x).abs() > PAIR_SLACK;
    if !drops || balls[to..=early].iter().any(strays) {
        return wrong(
            to,
            early,
            "a drop of 8 pixels or more, straight down through the target".into(),
        );
    }
    let ([early, late], tops) = (around(LANDS_AGAIN), [58, 71]);
    if !(early..=late).any(|tick| height(tops[0], tick, tops[1]) <= -1.0) {
        let allowed =
            format!("two bounces of 3 pixels or more, the second after {LANDS_AGAIN} ticks");
        return wrong(LANDS, last, allowed);
    }
    let later = balls[last] + (balls[last] - balls[last - EARLY_OR_LATE]);
    let (size, middle) = (setting.size(), head.midpoint(feet));
    if !passes(&[balls[last], later], middle, size.y / 2.0 + PAIR_SLACK) {
        let allowed = format!(
            "an end at the pet, {:.1}",
            feet - Vec2::new(0.0, size.y / 2.0)
        );
        return wrong(LANDS_AGAIN, last, allowed);
    }
    Ok(())
}

/// Whether the line through `points` comes within `slack` of `goal`, in x and in y.
fn passes(points: &[Point], goal: Point, slack: f64) -> bool {
    let along = |[a, b]: &[Point; 2]| [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| a.lerp(*b, share));
    let mut all = points.array_windows().flat_map(along);
    all.any(|point| apart(point, goal) <= slack)
}

fn judge_catch(setting: &Setting, flight: &[Look], after: &[Look]) -> Check {
    let before_the_end = &flight[..flight.len() - EARLY_OR_LATE];
    let allowed = "Catch only once the ball is back";
    always(
        rule::CATCH,
        before_the_end,
        |it| it.anim != "Catch",
        allowed,
    )?;
    let Some(catch) = setting.clip("Catch") else {
        return Ok(());
    };
    let looks = [&flight[before_the_end.len()..], after].concat();
    let wait = looks.iter().take_while(|it| it.anim != "Catch").count();
    let mut shown = looks[wait..].to_vec();
    shown.truncate(shown.iter().take_while(|it| it.anim == "Catch").count());
    let allowed = format!("Catch once through, within {LAG} ticks of the end of the flight");
    let mut showings = showings(&shown);
    showings.truncate(catch.durations.len());
    let frames: Vec<_> = showings.iter().map(|it| it.frame).collect();
    if wait > EARLY_OR_LATE + LAG as usize || !frames.iter().copied().eq(0..catch.durations.len()) {
        let seen = format!("after {wait} ticks, these frames of Catch: {frames:?}");
        return breach(rule::CATCH, span(&looks), seen, allowed);
    }
    showings[0].before = Some(shown[0].tick - 1);
    Playing::whole(catch).judge(&showings[..frames.len() - 1])
}
