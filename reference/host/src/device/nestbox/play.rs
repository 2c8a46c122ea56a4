//! Where NestBox 0.5.0 plays an egg otherwise than negg does.

use negg::egg::{Draft, Error};
use negg::{Egg, State};
use serde_json::{Value, json};

use crate::newer;

const LONGEST_DURATION: u16 = 255;

/// The states whose published lists do not start with an animation of the state's own name.
const WITHOUT_OWN_NAME: [State; 9] = [
    State::Wander,
    State::Working,
    State::TypingFast,
    State::Done,
    State::NeedsYou,
    State::Error,
    State::Dizzy,
    State::WakingUp,
    State::Asleep,
];

/// The `throw` that plays as the hoop shot of `egg` does, if it has one.
fn hoop_shot(egg: &Egg<'_>) -> Option<Value> {
    let choice = State::TypingFast.choose(egg);
    let (hoop, name) = (choice.hoop?, |index: usize| egg.anims()[index].name());
    let mut throw = json!({"anim": name(choice.anim), "item": name(hoop.ball), "flight": "hoop"});
    if let Some(catch) = hoop.catch {
        throw["catch"] = name(catch).into();
    }
    Some(throw)
}

/// `egg` with the `throw` that its hoop shot needs; none if it needs none, or has one.
pub(crate) fn with_throw(egg: &Egg<'_>) -> Result<Option<Vec<u8>>, Error> {
    let Some(throw) = hoop_shot(egg).filter(|_| !egg.newer_fields().contains_key("throw")) else {
        return Ok(None);
    };
    let mut draft = Draft::from_egg(egg)?;
    draft.extra.insert("throw".into(), throw);
    draft.encode(egg.layout()).map(Some)
}

/// What it takes, but plays otherwise than the egg says.
pub(crate) fn warnings(egg: &Egg<'_>) -> Vec<String> {
    let slow = |anim: &negg::egg::Anim<'_>| {
        let longest = anim.durations.iter().max()?;
        (*longest > LONGEST_DURATION).then(|| {
            format!(
                "{} has a frame of {longest} ticks, which NestBox cuts to {LONGEST_DURATION}; repeat the frame instead",
                anim.name()
            )
        })
    };
    let newer = Value::from(egg.newer_fields());
    let differs = |&state: &State| {
        let ways = differences(egg, &newer, state).join("; ");
        (!ways.is_empty()).then(|| format!("{state} differs on NestBox: {ways}"))
    };
    let states = State::ALL.iter().filter_map(differs);
    egg.anims().iter().filter_map(slow).chain(states).collect()
}

fn differences(egg: &Egg<'_>, newer: &Value, state: State) -> Vec<String> {
    let has = |list: &Value| list.as_array().is_some_and(|items| !items.is_empty());
    let ignores = |field| egg.extended_fields().all(|it| it != field);
    let mut ways = Vec::new();
    let choice = state.choose(egg);
    if egg.anims()[choice.anim]
        .durations
        .iter()
        .any(|&it| it > LONGEST_DURATION)
    {
        ways.push(format!("{} is quicker", egg.anims()[choice.anim].name()));
    }
    let mut present = state
        .entries()
        .filter(|it| egg.anim_index(it.anim).is_some());
    if WITHOUT_OWN_NAME.contains(&state)
        && state
            .entries()
            .next()
            .is_some_and(|own| own.anim == choice.entry.anim)
        && let Some(next) = present.nth(1)
    {
        let own = choice.entry.anim;
        ways.push(format!(
            "its list lacks {own}, so it may play {}",
            next.anim
        ));
    }
    match state {
        State::Wander | State::Idle => {
            let is_blocked = has(&newer["scene"]["blocked"]) && ignores("blocked");
            ways.extend(is_blocked.then(|| "it avoids scene.blocked".into()));
            let has_pastimes = has(&newer["free_time"]) || newer["throw"]["plays"] == true;
            ways.extend(has_pastimes.then(|| "it has pastimes".into()));
        }
        State::Watching => {
            let spot = newer::point(&newer["scene"]["watch"]).filter(|[x, _]| *x >= 0);
            ways.extend(
                spot.filter(|_| ignores("watch"))
                    .map(|_| "it stands at scene.watch".into()),
            );
        }
        State::Party | State::Celebrate => {
            let laps = egg
                .anim_index("Zoomies")
                .filter(|&it| egg.anims()[it].rows == 8);
            ways.extend(laps.map(|_| "it runs laps with Zoomies".into()));
        }
        State::TypingFast => ways.extend(throw_difference(egg, &newer["throw"])),
        _ => {}
    }
    ways
}

fn throw_difference(egg: &Egg<'_>, throw: &Value) -> Option<String> {
    let throws_there = throw["typing_fast"] != false && newer::throw_fault(egg, throw).is_none();
    let throws_here = State::TypingFast.choose(egg).hoop.is_some();
    let is_in_play = egg.extended_fields().any(|it| it == "throw");
    if throws_there && !(throws_here && is_in_play) {
        let flight = throw["flight"].as_str().unwrap_or("hoop");
        let (item, anim) = (&throw["item"], &throw["anim"]);
        return Some(format!("it throws {item} with {anim} ({flight})"));
    }
    (throws_here && !throws_there && !is_in_play)
        .then(|| "no hoop shot, which needs a \"throw\" that is on there".into())
}
