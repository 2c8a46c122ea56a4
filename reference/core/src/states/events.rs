//! Everyday events, and the states that they lead to.

use super::State;
use crate::named::named_enum;

named_enum! {
    /// Something that happened, which the pet answers with a state.
    Event {
        Tap = "tap",
        Shake = "shake",
        Typing = "typing",
        TypingFast = "typing_fast",
        Stopped = "stopped",
        Away = "away",
        Back = "back",
        Working = "working",
        Asking = "asking",
        Failing = "failing",
        Quiet = "quiet",
        Done = "done",
        Failed = "failed",
        Over = "over",
    }
}

/// What an event does, in the order of the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "alloc", derive(serde::Serialize))]
pub struct Effect {
    /// When to send the event.
    #[cfg(feature = "alloc")]
    pub meaning: &'static str,
    /// Whether every running `for` ends.
    pub ends_timers: bool,
    /// The mood that is asked for.
    pub mood: Option<State>,
    /// That mood's `for`.
    #[cfg_attr(feature = "alloc", serde(rename = "for"))]
    pub seconds: Option<u32>,
    /// The reaction that is asked for.
    pub reaction: Option<State>,
}

const HOUR: u32 = 3600;

impl Event {
    /// WORLD-9: what this event leads to.
    pub fn effect(self) -> Effect {
        match self {
            Self::Tap => when("someone taps the pet").react(State::Petted),
            Self::Shake => when("someone shakes the device").react(State::Dizzy),
            Self::Typing => when("the user types").mood(State::Working),
            Self::TypingFast => when("the user types fast").mood(State::TypingFast),
            Self::Stopped => when("the user stops typing").mood(State::Wander),
            Self::Away => when("the user leaves")
                .mood(State::Asleep)
                .react(State::Yawn),
            Self::Back => when("the user returns")
                .mood(State::Wander)
                .react(State::WakingUp),
            Self::Working => when("an agent starts a task").timed(State::Watching, HOUR / 4),
            Self::Asking => when("an agent needs an answer").timed(State::NeedsYou, HOUR),
            Self::Failing => when("something keeps failing").timed(State::Down, HOUR),
            Self::Quiet => when("the user wants calm").timed(State::Quiet, HOUR),
            Self::Done => when("a task succeeds").end_timers().react(State::Celebrate),
            Self::Failed => when("a task fails").end_timers().timed(State::Down, 8),
            Self::Over => when("a task is called off").end_timers(),
        }
    }
}

#[cfg_attr(not(feature = "alloc"), expect(unused_variables))]
fn when(meaning: &'static str) -> Effect {
    Effect {
        #[cfg(feature = "alloc")]
        meaning,
        ends_timers: false,
        mood: None,
        seconds: None,
        reaction: None,
    }
}

impl Effect {
    fn end_timers(self) -> Self {
        Self {
            ends_timers: true,
            ..self
        }
    }

    fn mood(self, mood: State) -> Self {
        Self {
            mood: Some(mood),
            ..self
        }
    }

    fn timed(self, mood: State, seconds: u32) -> Self {
        Self {
            seconds: Some(seconds),
            ..self.mood(mood)
        }
    }

    fn react(self, reaction: State) -> Self {
        Self {
            reaction: Some(reaction),
            ..self
        }
    }
}
