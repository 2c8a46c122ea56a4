//! Following a mood or a reaction from its request on.

use kurbo::{Point, Vec2};
use negg::State;
use negg::states::Facing;

use crate::behaviour::breach::{Check, always, breach, rule};
use crate::behaviour::frames::{Playing, about, showings};
use crate::behaviour::look::{Look, span};
use crate::behaviour::motion::{CLOSE, DEGREES, PAIR_SLACK};
use crate::behaviour::setting::Setting;
use crate::behaviour::watch::{LAG, MINUTE, SECOND, Watch};

/// How long a mood may take to get to its spot, turn and begin.
pub const SETTLING: u64 = MINUTE;
/// How long a reaction may take to turn and begin.
const TURNING: u64 = 5 * SECOND;
/// How long a reaction may be held after one play.
const HOLD: u64 = 5 * SECOND;
/// How long a bubble may blink off.
const BLINK: u64 = 90;

/// Whether `look` is of `mood`. A pet may yawn before it sleeps.
pub fn is_in(mood: State, look: &Look) -> bool {
    look.state == mood || (mood, look.state) == (State::Asleep, State::Yawn)
}

pub fn one_of(states: &[State]) -> String {
    let names: Vec<_> = states.iter().map(State::to_string).collect();
    names.join(" or ")
}

/// Whether the row points from the pet's feet or its head to one of `points`.
pub fn faces(setting: &Setting, look: &Look, points: &[Point]) -> bool {
    let is_toward = |way: Vec2| {
        let play = (PAIR_SLACK / way.length()).min(1.0).asin().to_degrees();
        look.degrees_off(way) <= DEGREES + play
    };
    let eyes = [look.feet, setting.head(look.feet)];
    (points.iter()).any(|&point| eyes.iter().any(|&from| is_toward(point - from)))
}

pub fn faces_as_listed(setting: &Setting, state: State, look: &Look) -> bool {
    let (entry, clip) = setting.choice(state);
    match (entry.facing, setting.desk()) {
        _ if clip.rows == 1 => true,
        (Facing::Right, _) => look.row == 2,
        (Facing::Screen, Some(desk)) => {
            let top = Point::new(desk.center().x, desk.y0);
            faces(setting, look, &[desk.center(), top])
        }
        _ => true,
    }
}

/// Waits until `mood`, which is in force, shows its animation. `cause` is the rule to blame if not.
pub fn settle(watch: &mut Watch<'_>, mood: State, cause: &'static str) -> Check {
    let (start, setting) = (watch.tick, watch.setting);
    let anim = setting.choice(mood).0.anim;
    let shows = |look: &Look| look.state == mood && look.anim == anim;
    let look = watch.until(start + SETTLING, 10 * SECOND, shows)?;
    let allowed = format!("the state {mood}");
    always(
        rule::MOOD,
        watch.since(start),
        |it| is_in(mood, it),
        allowed,
    )?;
    if shows(&look) {
        return Ok(());
    }
    let allowed = format!("{anim}, within {SETTLING} ticks");
    breach(cause, [start, look.tick], look.to_string(), allowed)
}

/// Asks for `mood`, and follows it.
pub fn play_mood(watch: &mut Watch<'_>, mood: State) -> Check {
    watch.ask(mood)?;
    follow_mood(watch, mood)
}

/// Judges a loop and a half of the animation of `mood`, which is in force.
pub fn follow_mood(watch: &mut Watch<'_>, mood: State) -> Check {
    let (start, setting) = (watch.tick, watch.setting);
    let playing = Playing::of(setting.choice(mood));
    let anim = playing.clip.name;
    let is_turned = |look: &Look| faces_as_listed(setting, mood, look);
    loop {
        settle(watch, mood, rule::ANIMATION)?;
        // A walk or a turn may show this very animation, so it counts only once it is steady.
        let first = watch.look_after(SECOND)?;
        let is_late = watch.tick > start + SETTLING;
        if !(first.anim == anim && is_turned(&first) || is_late) {
            continue;
        }
        let looks = watch.observe(CLOSE, 60)?;
        if !looks.iter().all(|look| look.is_posed_as(&first)) && !is_late {
            continue;
        }
        let allowed = format!("the state {mood}");
        always(rule::MOOD, &looks, |look| look.state == mood, allowed)?;
        let allowed = format!("{anim}, for as long as the mood lasts");
        always(rule::ANIMATION, &looks, |look| look.anim == anim, allowed)?;
        let allowed = match setting.choice(mood).0.facing {
            Facing::Right => "row 2, which faces right",
            _ => "a row that faces the desk",
        };
        always(rule::FACING, &looks, is_turned, allowed)?;
        (looks.chunk_by(Look::is_posed_as)).try_for_each(|part| playing.judge_loop(part))?;
        return judge_bubble(mood, &looks);
    }
}

/// Judges `looks`, in which `state` plays its animation.
pub fn judge_bubble(state: State, looks: &[Look]) -> Check {
    let own = state.bubble();
    let allowed = own.map_or("no bubble".into(), |own| format!("the bubble {own}"));
    let is_own = |look: &Look| look.bubble.is_none() || look.bubble == own;
    always(rule::BUBBLE, looks, is_own, &allowed)?;
    let is_too_long = |part: &&[Look]| {
        let [from, to] = span(part);
        to - from > BLINK || part.len() == looks.len()
    };
    let mut missing = looks
        .chunk_by(|a, b| a.bubble == b.bubble)
        .filter(|part| part[0].bubble != own);
    missing.find(is_too_long).map_or(Ok(()), |part| {
        let allowed = format!("{allowed}, which may blink off for {BLINK} ticks");
        breach(rule::BUBBLE, span(part), "no bubble", allowed)
    })
}

/// Follows `reaction`, which has just been asked for, through one play and back to one of
/// `moods`.
pub fn follow_reaction(watch: &mut Watch<'_>, reaction: State, moods: &[State]) -> Check {
    let start = watch.tick;
    let playing = Playing::of(watch.setting.choice(reaction));
    let latest = start + LAG + TURNING + *about(playing.total()).end() as u64;
    let row = watch.looks.last().map_or(0, |look| look.row);
    let end = loop {
        watch.observe(2, 6)?;
        let looks = watch.since(start);
        let is_over = looks.last().is_some_and(|look| look.state != reaction);
        match one_play(&playing, reaction, row, looks) {
            Ok(end) => break end,
            Err(stop) if is_over || watch.tick > latest => return Err(stop),
            Err(_) => {}
        }
    };
    let mut shown = watch.since(start + LAG).to_vec();
    shown.retain(|look| look.state == reaction && look.anim == playing.clip.name);
    judge_bubble(reaction, &shown)?;

    watch.until(end + HOLD + 2 * LAG, SECOND, |look| look.state != reaction)?;
    let look = watch.look_after(LAG)?;
    if !moods.contains(&look.state) {
        let moods = one_of(moods);
        let allowed = format!("the state {moods}, within {HOLD} ticks of the end of one play");
        return breach(rule::REACTION, [end, look.tick], look.to_string(), allowed);
    }
    let is_stale = |look: &Look| look.bubble.is_some() && look.bubble != look.state.bubble();
    let allowed = "no bubble of a reaction that is over";
    always(rule::BUBBLE, &[look], |look| !is_stale(look), allowed)
}

/// The tick by which one whole play is over in `looks`. Before them the pet showed `row`.
fn one_play(playing: &Playing<'_>, reaction: State, row: usize, looks: &[Look]) -> Check<u64> {
    let anim = playing.clip.name;
    let shows = |look: &Look| look.state == reaction && look.anim == anim;
    let Some(first) = looks.iter().position(shows) else {
        let (cause, look) = match looks.iter().rfind(|look| look.state == reaction) {
            Some(look) => (rule::ANIMATION, look),
            None => (rule::REACTION, &looks[looks.len() - 1]),
        };
        let allowed = format!("the state {reaction} at once, and {anim} within {TURNING} ticks");
        return breach(cause, span(looks), look.to_string(), allowed);
    };
    // A turn may show the animation already, and hold it or start it again.
    let turned = |index: usize| {
        let near = |look: &&Look| look.tick + SECOND >= looks[index].tick;
        let rows = looks[..=index].iter().filter(near).map(|look| look.row);
        let earlier = (looks[index].tick <= looks[0].tick + SECOND).then_some(row);
        rows.chain(earlier).any(|it| it != looks[index].row)
    };
    let from = |index: usize| {
        let shown = looks[index..].iter().take_while(|look| shows(look)).count();
        let (play, rest) = looks[index..].split_at(shown);
        let is_held = |look: &Look| look.frame == 0;
        let turns = (index..)
            .zip(play)
            .any(|(at, it)| is_held(it) && turned(at));
        judge_play(playing, play, rest.first(), turns.then_some(Turn))
    };
    let starts_again = |&index: &usize| {
        let (before, look) = (&looks[index - 1], &looks[index]);
        shows(look) && look.frame == 0 && (before.frame != 0 || !shows(before)) && turned(index)
    };
    let mut again = (first + 1..looks.len()).filter(starts_again);
    from(first).or_else(|stop| again.find_map(|index| from(index).ok()).ok_or(stop))
}

/// The pet turned while frame 0 showed, which may have made that longer.
struct Turn;

/// Judges `play`, after which `next` was seen.
fn judge_play(
    playing: &Playing<'_>,
    play: &[Look],
    next: Option<&Look>,
    turn: Option<Turn>,
) -> Check<u64> {
    let allowed = format!("{} once through, from frame 0", playing.clip.name);
    let mut showings = showings(play);
    showings[0].before = Some(play[0].tick - play[0].gap);
    showings.truncate(playing.last_frame() + 1);
    playing.judge_order(&showings)?;
    always(rule::REACTION, &play[..1], |it| it.frame == 0, &allowed)?;
    // The last frame may be held, so it has no longest time.
    let timed = showings.len().min(playing.last_frame());
    playing.judge(&showings[usize::from(turn.is_some())..timed])?;

    let last = showings[showings.len() - 1];
    let length = playing.length(last.frame);
    let over = last.after.or(next.map(|look| look.tick));
    let shown = over.map_or(last.last, |tick| tick - 1) - last.before.unwrap_or(last.first);
    if last.frame == playing.last_frame() && shown as f64 >= *about(length).start() {
        return Ok(last.first + length.ceil() as u64);
    }
    let seen = format!(
        "it gets no further than {shown} ticks of frame {}",
        last.frame
    );
    breach(rule::REACTION, span(play), seen, allowed)
}
