//! How long states last, and what comes after them.

use negg::State;
use negg::states::{Kind, Place};

use super::playing::{follow_mood, follow_reaction, is_in, one_of, settle};
use super::script::Script;
use crate::behaviour::breach::{Check, always, breach, rule};
use crate::behaviour::look::Look;
use crate::behaviour::setting::{Clip, Setting};
use crate::behaviour::watch::{LAG, MINUTE, SECOND, Watch};

const OF_REACTIONS: [&str; 5] = [
    rule::REACTION,
    rule::MOOD,
    rule::FRAMES,
    rule::BUBBLE,
    rule::ANIMATION,
];

/// A pet with an animation for each state that these cases and those of saves tell apart.
pub fn busybody() -> Setting {
    let names = "Party Eating Down Alert Work Sleep Watch Done Oops";
    Setting::plain().with(names.split(' ').map(Clip::new))
}

pub fn cases() -> Vec<Script> {
    let setting = busybody();
    let moods = State::ALL.iter().filter(|it| it.kind() == Kind::Mood);
    let lasting = moods.map(|&mood| {
        let minutes = if mood == State::NeedsYou { 65 } else { 11 };
        Script::new(
            &format!("moods/{mood}-lasts"),
            &[rule::MOOD, rule::ANIMATION],
            &format!("{mood} lasts for {minutes} minutes when nothing changes it."),
            &setting,
            25,
            move |watch| lasts(watch, mood, minutes),
        )
    });
    let all_day = Script::new(
        "moods/at-any-hour",
        &[rule::MOOD],
        "Neither setting the clock nor the time of day changes a mood.",
        &setting,
        15,
        at_any_hour,
    );
    let all = lasting.chain([all_day]).chain(timers(&setting));
    all.chain(reactions(&setting)).collect()
}

fn at_any_hour(watch: &mut Watch<'_>) -> Check {
    watch.ask(State::Party)?;
    for time in ["17:59", "20:29", "23:59", "03:00", "05:59"] {
        watch.set_clock(time)?;
        watch.observe(40 * SECOND, 2)?;
    }
    let allowed = "the state party, until something changes it";
    always(
        rule::MOOD,
        &watch.looks,
        |it| it.state == State::Party,
        allowed,
    )
}

fn lasts(watch: &mut Watch<'_>, mood: State, minutes: u64) -> Check {
    watch.ask(mood)?;
    watch.until(MINUTE, MINUTE, |_| false)?;
    let later = watch.observe(minutes * MINUTE / 15 + 1, 15)?;
    let allowed = format!("the state {mood}, until something changes it");
    always(rule::MOOD, &watch.looks, |look| is_in(mood, look), &allowed)?;
    always(rule::MOOD, &later, |look| look.state == mood, allowed)?;
    let anim = watch.setting.choice(mood).0.anim;
    let allowed = format!("{anim}, for as long as the mood lasts");
    let roams = mood.place() == Place::Roam;
    always(
        rule::ANIMATION,
        &later,
        |it| roams || it.anim == anim,
        allowed,
    )
}

/// What may follow a timed mood: the mood `before` it, or the pet's own routine.
fn sequels(before: State) -> Vec<State> {
    let mut moods = vec![before, State::Wander, State::Idle];
    moods.dedup();
    moods
}

/// `timed`, which followed `before`, must hold until the tick `end` and no longer.
fn ends(watch: &mut Watch<'_>, timed: State, end: u64, before: State) -> Check {
    let start = watch.tick;
    let slack = LAG + end.saturating_sub(start) / 1000;
    if start + slack < end {
        watch.until(end - slack, 5 * MINUTE, |look| look.state != timed)?;
        let allowed = format!("the state {timed} until tick {end}, give or take {slack}");
        let looks = watch.since(start);
        always(rule::TIMER, looks, |look| look.state == timed, allowed)?;
    }
    let mut after = watch.observe((end + slack).saturating_sub(watch.tick).max(1), 1)?;
    after.extend(watch.observe(2 * SECOND, 2)?);
    let moods = sequels(before);
    let allowed = format!(
        "the state {} from tick {end}, give or take {slack}",
        one_of(&moods)
    );
    always(rule::TIMER, &after, |it| moods.contains(&it.state), allowed)?;
    let then = after[after.len() - 1].state;
    if then.place() == Place::Roam {
        return Ok(());
    }
    settle(watch, then, rule::TIMER)
}

fn timers(setting: &Setting) -> Vec<Script> {
    use State::{Done, Down, Eating, NeedsYou, Party, Wander, Working};
    let timed = [
        (Party, 1, Wander),
        (Party, 600, Wander),
        (NeedsYou, 7, Eating),
        (Working, 45, Down),
        (Eating, 90, Working),
    ];
    let simple = timed.map(|(mood, seconds, before)| {
        Script::new(
            &format!("for/{mood}-{seconds}"),
            &[rule::TIMER, rule::MOOD],
            &format!("{mood} for {seconds} s ends on time, after {before}."),
            setting,
            35,
            move |watch| {
                watch.ask(before)?;
                watch.advance(200 + seconds)?;
                let end = watch.ask_for(mood, seconds)?;
                ends(watch, mood, end, before)
            },
        )
    });
    let mut cases = Vec::from(simple);
    cases.push(Script::new(
        "for/overruled",
        &[rule::MOOD, rule::TIMER],
        "A mood that is asked for meanwhile outlasts the end of a `for`.",
        setting,
        15,
        |watch| {
            watch.ask(Down)?;
            watch.advance(SECOND)?;
            watch.ask_for(Party, 5)?;
            watch.advance(2 * SECOND)?;
            watch.ask(NeedsYou)?;
            let looks = watch.observe(SECOND, 12)?;
            let allowed = "the state needs_you, until something changes it";
            always(rule::MOOD, &looks, |look| look.state == NeedsYou, allowed)
        },
    ));
    let seconds = [("one-after-another", NeedsYou), ("same-mood-again", Party)];
    cases.extend(seconds.map(|(name, second)| {
        Script::new(
            &format!("for/{name}"),
            &[rule::TIMER],
            &format!(
                "A second `for`, of {second}, outlasts one of party, and ends at its own time."
            ),
            setting,
            15,
            move |watch| {
                watch.ask_for(Party, 5)?;
                watch.advance(2 * SECOND)?;
                let end = watch.ask_for(second, 10)?;
                let looks = watch.observe(SECOND - 1, 12)?;
                let allowed = format!("the state {second} until tick {end}, and no longer");
                let holds = |look: &Look| (look.state == second) == (look.tick < end);
                always(rule::TIMER, &looks, holds, allowed)
            },
        )
    }));
    cases.push(Script::new(
        "for/under-a-reaction",
        &[&[rule::TIMER][..], &OF_REACTIONS].concat(),
        "A reaction returns to a timed mood, and does not move its end.",
        setting,
        110,
        |watch| {
            watch.ask(Down)?;
            watch.advance(SECOND)?;
            let end = watch.ask_for(Party, 30)?;
            watch.look_after(5 * SECOND)?;
            watch.ask(Done)?;
            follow_reaction(watch, Done, &[Party])?;
            ends(watch, Party, end, Down)
        },
    ));
    cases.push(Script::new(
        "for/ends-during-a-reaction",
        &[&OF_REACTIONS[..], &[rule::TIMER]].concat(),
        "A reaction plays through the end of a `for`, and does not return to the timed mood.",
        setting,
        80,
        |watch| {
            watch.ask(Down)?;
            watch.advance(SECOND)?;
            watch.ask_for(Party, 6)?;
            watch.look_after(5 * SECOND)?;
            watch.ask(Done)?;
            follow_reaction(watch, Done, &sequels(Down))
        },
    ));
    cases
}

fn reactions(setting: &Setting) -> Vec<Script> {
    use State::{Done, Down, NeedsYou, Oops, Party, Wander, Working};
    let case = |name: &str, purpose: &str, check: fn(&mut Watch<'_>) -> Check| {
        let name = format!("reactions/{name}");
        Script::new(&name, &OF_REACTIONS, purpose, setting, 110, check)
    };
    vec![
        case(
            "on-a-walk",
            "A reaction plays through in the middle of a walk.",
            |watch| {
                watch.ask(Wander)?;
                watch.until(5 * MINUTE, 20, |look| look.anim == "Walk")?;
                watch.look_after(20)?;
                watch.ask(Done)?;
                follow_reaction(watch, Done, &[Wander])
            },
        ),
        case(
            "at-work",
            "After a reaction, the pet goes back to its work.",
            |watch| {
                watch.ask(Working)?;
                watch.look_after(MINUTE)?;
                watch.ask(Oops)?;
                follow_reaction(watch, Oops, &[Working])?;
                settle(watch, Working, rule::REACTION)
            },
        ),
        case(
            "with-for",
            "A `for` does not make a reaction last, and the mood returns with its frames and its bubble.",
            |watch| {
                watch.ask(NeedsYou)?;
                watch.look_after(5 * SECOND)?;
                watch.ask_for(Done, 60)?;
                follow_reaction(watch, Done, &[NeedsYou])?;
                settle(watch, NeedsYou, rule::REACTION)?;
                follow_mood(watch, NeedsYou)
            },
        ),
        case(
            "two-in-a-row",
            "A reaction that is asked for during another plays, and then the mood returns.",
            |watch| interrupt(watch, Oops, Party),
        ),
        case(
            "mood-meanwhile",
            "A mood that is asked for during a reaction follows it.",
            |watch| interrupt(watch, Down, Down),
        ),
    ]
}

/// Asks for `state` during a reaction. That may end the reaction or wait for it.
fn interrupt(watch: &mut Watch<'_>, state: State, mood: State) -> Check {
    watch.ask(State::Party)?;
    watch.advance(5 * SECOND)?;
    watch.ask(State::Done)?;
    watch.advance(SECOND)?;
    watch.ask(state)?;
    let (start, end) = (watch.tick, watch.tick + 25 * SECOND);
    let look = watch.until(end, SECOND, |look| look.state == state)?;
    if look.state != state {
        let seen = format!("{state} never comes; in the end {look}");
        let allowed = format!("the state {state}, at once or after the first reaction");
        return breach(rule::REACTION, [start, end], seen, allowed);
    }
    watch.advance(25 * SECOND)?;
    let looks = watch.observe(SECOND, 5)?;
    let allowed = format!("the state {mood}, once the reactions are over");
    always(rule::REACTION, &looks, |look| look.state == mood, allowed)
}
