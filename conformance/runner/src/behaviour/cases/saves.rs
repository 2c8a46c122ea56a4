//! The persistence contract, for saves in any format.

use negg::State;
use negg_vectors::judge::{field, reason};
use serde_json::{Value, json};

use super::floors::horseshoe;
use super::hoop::shooter;
use super::moods::busybody;
use super::script::Script;
use crate::behaviour::breach::{Check, breach, rule};
use crate::behaviour::look::{Look, span};
use crate::behaviour::setting::Room;
use crate::behaviour::watch::{MINUTE, SECOND, Watch};

const SEED: u32 = 20_260_909;

/// Brings a new world to the moment of the save.
type Lead = fn(&mut Watch<'_>) -> Check;

pub fn cases() -> Vec<Script> {
    let home = busybody().in_room(Room {
        pictures: vec!["night"],
        ..horseshoe()
    });
    let moments: [(&str, &str, Lead); 6] = [
        ("in-a-walk", "in the middle of a walk", walk),
        ("in-a-pause", "in a pause, a minute before dusk", |watch| {
            watch.ask(State::Idle)?;
            watch.advance(MINUTE)?;
            watch.until(2 * MINUTE, 20, |look| look.anim == "Idle")?;
            watch.set_clock("17:59")?;
            watch.advance(31)
        }),
        ("on-the-way-home", "on the way home", |watch| {
            walk(watch)?;
            watch.ask_for(State::Working, 40)?;
            watch.advance(29)
        }),
        ("in-a-timed-mood", "within a frame of a timed mood", timed),
        (
            "in-a-reaction",
            "in a reaction over a timed mood",
            |watch| {
                timed(watch)?;
                watch.ask(State::Done)?;
                watch.advance(43)
            },
        ),
        ("in-flight", "while the ball flies", |watch| {
            watch.ask(State::TypingFast)?;
            watch.until(MINUTE, 20, |look| look.ball.is_some())?;
            watch.advance(7)
        }),
    ];
    let resumes = moments.map(|(name, when, lead)| {
        let purpose = format!("A world that is saved {when} goes on as the unbroken one does.");
        let setting = if name == "in-flight" {
            &shooter()
        } else {
            &home
        };
        let name = format!("saves/{name}");
        Script::new(
            &name,
            &[rule::RESUME],
            &purpose,
            setting,
            130,
            move |watch| resume(watch, lead),
        )
    });
    let torn = Script::new(
        "saves/torn",
        &[rule::TORN_SAVE],
        "Half a save is refused, and the running world goes on.",
        &home,
        100,
        torn,
    );
    let mut cases = Vec::from(resumes);
    cases.insert(5, torn);
    cases
}

fn walk(watch: &mut Watch<'_>) -> Check {
    watch.ask(State::Wander)?;
    watch.advance(MINUTE)?;
    watch.until(6 * MINUTE, 20, |look| look.anim == "Walk")?;
    watch.advance(17)
}

fn timed(watch: &mut Watch<'_>) -> Check {
    watch.ask(State::Down)?;
    watch.advance(SECOND)?;
    watch.ask_for(State::Party, 20)?;
    watch.advance(197)
}

/// The next seconds closely, and then long enough for timers, the clock and new random numbers.
fn future(watch: &mut Watch<'_>) -> Check<Vec<Look>> {
    watch.forget(watch.tick, watch.asked.clone());
    let mut looks = watch.observe(5, 24)?;
    looks.extend(watch.observe(3 * SECOND + 1, 24)?);
    Ok(looks)
}

fn unbroken(watch: &mut Watch<'_>, lead: Lead) -> Check<Vec<Look>> {
    watch.start(SEED)?;
    lead(watch)?;
    future(watch)
}

/// Makes the same world again, and gives the text of its save.
fn capture(watch: &mut Watch<'_>, lead: Lead) -> Check<String> {
    watch.start(SEED)?;
    lead(watch)?;
    watch.asked.push(format!("tick {}: capture", watch.tick));
    Ok(
        match field(&watch.call(json!({"op": "capture"}))?, "save") {
            Value::String(text) => text.clone(),
            save => save.to_string(),
        },
    )
}

fn restore(watch: &Watch<'_>, text: &str) -> Value {
    json!({"op": "restore", "screen": watch.setting.screen_json(), "text": text})
}

fn resume(watch: &mut Watch<'_>, lead: Lead) -> Check {
    let expected = unbroken(watch, lead)?;
    let text = capture(watch, lead)?;
    let (tick, asked) = (watch.tick, watch.asked.clone());
    // Whatever the save leaves out is now different.
    watch.start(SEED + 1)?;
    watch.set_clock("03:00")?;
    watch.ask_for(State::NeedsYou, 9)?;
    watch.advance(77)?;
    let reply = watch.offer(restore(watch, &text))?;
    watch.forget(tick, asked);
    if reply["ok"] != true {
        let seen = format!("the port refuses its own save{}", reason(&reply));
        return breach(rule::RESUME, [tick; 2], seen, "a restored world");
    }
    same_future(watch, rule::RESUME, &expected)
}

fn torn(watch: &mut Watch<'_>) -> Check {
    let expected = unbroken(watch, timed)?;
    let text = capture(watch, timed)?;
    let half = &text[..text.floor_char_boundary(text.len() / 2)];
    if watch.offer(restore(watch, half))?["ok"] == true {
        let seen = "the port accepts the first half of a save";
        return breach(rule::TORN_SAVE, [watch.tick; 2], seen, "a refusal");
    }
    same_future(watch, rule::TORN_SAVE, &expected)
}

fn same_future(watch: &mut Watch<'_>, id: &'static str, expected: &[Look]) -> Check {
    let looks = future(watch)?;
    let Some(first) = looks.iter().zip(expected).position(|(a, b)| a != b) else {
        return Ok(());
    };
    let (seen, due) = (&looks[first], &expected[first]);
    let allowed = format!("exactly the unbroken run of the same seed: {due}");
    let drift = seen.feet.distance(due.feet);
    let seen = format!("{seen}; the feet are {drift:.1e} pixels from those of the unbroken run");
    breach(id, span(&looks[first..]), seen, allowed)
}
