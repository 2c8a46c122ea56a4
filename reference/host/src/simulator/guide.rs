//! The texts of `GET /` and `GET /agents`.

use negg::stage::Stage;
use negg::states::{Effect, Event, State};
use negg::world::MAX_SECONDS;

use super::config::{MAX_REQUEST_BYTES, MAX_SAVE_BYTES};
use super::pet::Pet;

pub fn help(url: &str, rate: u32) -> String {
    let limits = format!(
        "{MAX_REQUEST_BYTES} bytes a request,\n{} MiB a save, {rate} requests a second",
        MAX_SAVE_BYTES >> 20
    );
    include_str!("help.txt")
        .replace("{limits}", &limits)
        .replace("{url}", url)
}

pub fn for_agents(url: &str, pet: &Pet, stage: &Stage<'_>) -> String {
    let words = pet.egg().words();
    let note = |subject: &str| words.notes.get(subject).map(|note| as_text(note));
    let name = as_text(&words.name);
    let texts: String = words
        .texts()
        .filter(|(_, text)| !text.is_empty())
        .map(|(field, text)| format!("- {field}: {}\n", as_text(text)))
        .collect();
    let texts = under("Its maker describes it so:", texts);

    let anim_of = |state| pet.egg().anims()[stage.choose(state).anim].name();
    let state_row = |&state: &State| {
        let looks: Vec<_> = [state.name(), anim_of(state)]
            .into_iter()
            .filter_map(note)
            .collect();
        let bubble = state.bubble().map_or("", |bubble| bubble.name());
        format!(
            "| `{state}` | {} | {} | {bubble} | {} |\n",
            state.kind(),
            anim_of(state),
            looks.join("; ")
        )
    };
    let states: String = State::ALL.iter().map(state_row).collect();

    let in_table = |subject: &str| {
        State::ALL
            .iter()
            .any(|&state| subject == state.name() || subject == anim_of(state))
    };
    let others = words.notes.iter().filter(|(subject, _)| !in_table(subject));
    let others: String = others
        .map(|(subject, note)| format!("- on {}: {}\n", as_text(subject), as_text(note)))
        .collect();
    let others = under("Its other notes:", others);

    let event_row = |event: &Event| {
        format!(
            "| `{event}` | {} | {} |\n",
            event.effect().meaning,
            outcome(event.effect())
        )
    };
    let events: String = Event::ALL.iter().map(event_row).collect();
    format!(
        include_str!("agents.txt"),
        name = if name.is_empty() { pet.id() } else { &name },
        texts = texts,
        url = url,
        most = MAX_SECONDS,
        states = states,
        others = others,
        events = events
    )
}

/// `list` after its introduction, or nothing for an empty one.
fn under(introduction: &str, list: String) -> String {
    if list.is_empty() {
        list
    } else {
        format!("\n{introduction}\n\n{list}")
    }
}

fn outcome(effect: Effect) -> String {
    let lasting = effect
        .seconds
        .map(|seconds| format!(" for {seconds} s"))
        .unwrap_or_default();
    let parts = [
        effect.ends_timers.then(|| "timed moods end".to_owned()),
        effect.reaction.map(|reaction| format!("`{reaction}`")),
        effect.mood.map(|mood| format!("`{mood}`{lasting}")),
    ];
    parts
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", then ")
}

/// A pet's words on one line, where they can start no markup and steer no terminal.
fn as_text(words: &str) -> String {
    let mut text = String::new();
    for c in words.chars() {
        match c {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '|' | '~' => {
                text.extend(['\\', c])
            }
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => text.push(' '),
            _ => text.push(if c.is_control() { ' ' } else { c }),
        }
    }
    text
}
