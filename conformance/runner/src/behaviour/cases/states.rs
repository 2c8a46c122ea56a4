//! What each state plays, for every entry of its list.

use negg::State;
use negg::states::{Entry, Facing, Kind, Place};

use super::playing::{follow_reaction, play_mood};
use super::script::Script;
use crate::behaviour::breach::{Check, rule};
use crate::behaviour::setting::{Clip, Room, Setting};
use crate::behaviour::watch::{SECOND, Watch};

pub fn cases() -> Vec<Script> {
    let states = State::ALL.iter().filter(|it| it.place() != Place::Roam);
    let mut cases: Vec<_> = states
        .flat_map(|&state| (0..state.entries().count()).map(move |at| entry_case(state, at)))
        .collect();
    cases.extend(others());
    cases
}

/// A small pet makes a small egg, and there are a hundred of these.
fn speck() -> Setting {
    Setting {
        body: [1, 2],
        ..Setting::plain()
    }
}

fn study(desk: [i16; 2]) -> Room {
    Room::new([50, 35], [4, 16, 46, 32], [25, 25], desk)
}

/// The egg has the entry at `index` and all after it, the later ones first in the file.
fn entry_case(state: State, index: usize) -> Script {
    let entries: Vec<Entry> = state.entries().skip(index).collect();
    let (entry, mut setting) = (entries[0], speck());
    let clip = Clip::for_entry(entry);
    // Nothing says which way a state's own animation faces.
    setting = setting.with([if index == 0 { clip.in_one_row() } else { clip }]);
    setting = setting.with(entries[1..].iter().map(|it| Clip::new(it.anim)));
    let mut rules = vec![rule::ANIMATION, rule::FRAMES, rule::BUBBLE];
    rules.extend(entry.strike.then_some(rule::STRIKE));
    rules.extend((entry.facing != Facing::Front).then_some(rule::FACING));
    if entry.facing == Facing::Screen {
        setting = setting.in_room(study([[39, 12], [3, 15]][index % 2]));
    }
    match state.kind() {
        Kind::Mood => rules.extend([rule::MOOD, rule::OBSERVE]),
        Kind::Reaction => {
            rules.push(rule::REACTION);
            setting = setting.with([Clip::new("Party").in_one_row()]);
        }
    }
    let anim = entry.anim;
    Script::new(
        &format!("states/{state}-{anim}"),
        &rules,
        &format!("{state} plays {anim} when the egg has nothing earlier in its list."),
        &setting,
        75,
        move |watch| match state.kind() {
            Kind::Mood => play_mood(watch, state),
            Kind::Reaction => react(watch, state),
        },
    )
}

/// Asks a pet that stands and faces front for `reaction`.
fn react(watch: &mut Watch<'_>, reaction: State) -> Check {
    watch.ask(State::Party)?;
    watch.look_after(5 * SECOND + 37)?;
    watch.ask(reaction)?;
    follow_reaction(watch, reaction, &[State::Party])
}

fn others() -> [Script; 6] {
    let attack = || Clip::new("Attack");
    let fight = |watch: &mut Watch<'_>| play_mood(watch, State::Fighting);
    let long = Clip::new("Celebrate").lasting(&[50, 70, 44, 66]);
    [
        Script::new(
            "states/strike-without-markers",
            &[rule::STRIKE, rule::FRAMES, rule::ANIMATION, rule::FACING],
            "A strike without markers loops all of its frames.",
            &speck().with([attack().marked([None; 3])]),
            75,
            fight,
        ),
        Script::new(
            "states/strike-from-frame-0",
            &[rule::STRIKE, rule::FRAMES, rule::ANIMATION],
            "A `rush` of 0 is a marker like any other.",
            &speck().with([attack().in_one_row().marked([0, 1, 2].map(Some))]),
            75,
            fight,
        ),
        Script::new(
            "states/strike-of-one-frame",
            &[rule::STRIKE, rule::ANIMATION],
            "A strike whose `rush` is its `return` stays on that frame.",
            &speck().with([attack().in_one_row().marked([Some(1); 3])]),
            75,
            fight,
        ),
        Script::new(
            "states/strike-in-one-row",
            &[rule::OBSERVE, rule::STRIKE, rule::FRAMES, rule::ANIMATION],
            "An animation of one row shows row 0, even for an entry that faces right.",
            &speck().with([attack().in_one_row()]),
            75,
            fight,
        ),
        Script::new(
            "states/long-reaction",
            &[rule::REACTION, rule::FRAMES, rule::ANIMATION, rule::BUBBLE],
            "A reaction of almost 4 seconds plays through.",
            &speck().with([long, Clip::new("Party").in_one_row()]),
            135,
            |watch| react(watch, State::Celebrate),
        ),
        Script::new(
            "states/reaction-again",
            &[rule::REACTION, rule::FRAMES, rule::ANIMATION, rule::BUBBLE],
            "A reaction that is over starts from frame 0 the next time.",
            &speck().with(["Done", "Party"].map(|name| Clip::new(name).in_one_row())),
            150,
            |watch| react(watch, State::Done).and_then(|()| react(watch, State::Done)),
        ),
    ]
}
