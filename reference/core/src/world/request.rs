//! The inputs of a world, and their JSON form.

use alloc::string::ToString;
use core::str::FromStr;

use serde::ser::SerializeMap;

use super::{BadTime, Change, TimeOfDay};
use crate::Refusal;
use crate::json::{self, Flaw, Node, Object};
use crate::states::{Event, State};

/// The longest `for`, in seconds: one day.
pub const MAX_SECONDS: u32 = 86_400;

const SHAPE: &str = "request.shape";

/// One input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// `{"state": "party", "for": 600}`.
    State {
        /// The state to show.
        state: State,
        /// When the mood before it returns, from 1 to [`MAX_SECONDS`]. A reaction ignores it.
        seconds: Option<u32>,
    },
    /// `{"event": "tap"}`.
    Event(Event),
    /// `{"clock": "18:00"}`: the time of day on this tick.
    Clock(TimeOfDay),
    /// `{"mutate": {"kind": "placed", "address": "scene:home", "data": [40, 90]}}`.
    Mutate(Change),
}

impl From<State> for Request {
    fn from(state: State) -> Self {
        Self::State {
            state,
            seconds: None,
        }
    }
}

/// Reads the JSON form. Unknown keys are refused: a misspelt `for` would make a mood last for ever.
impl FromStr for Request {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let fields = Object::root(text, 0).map_err(|error| match error.flaw {
            Flaw::Type => Refusal::of(SHAPE, error),
            _ => Refusal::of("request.json", error),
        })?;
        let found = fields
            .iter()
            .find(|(key, _)| ["state", "event", "clock", "mutate"].contains(key));
        let expected = format_args!("an object with one of state, event, clock or mutate");
        let (key, value) = found
            .ok_or_else(|| Refusal::of(SHAPE, fields.node().refuse(Flaw::Missing, expected)))?;
        let keys: &[&str] = if key == "state" {
            &["state", "for"]
        } else {
            &[key]
        };
        fields
            .only(keys)
            .and_then(|()| fields.required(key))
            .map_err(coded(SHAPE))?;
        match key {
            "state" => Ok(Self::State {
                state: value
                    .named(State::NAMES, State::ALL)
                    .map_err(coded("request.state"))?,
                seconds: fields.read("for", seconds).map_err(coded("request.for"))?,
            }),
            "event" => value
                .named(Event::NAMES, Event::ALL)
                .map(Self::Event)
                .map_err(coded("request.event")),
            "clock" => time(value).map(Self::Clock).map_err(coded("request.clock")),
            _ => change(value)
                .map(Self::Mutate)
                .map_err(coded("request.mutate")),
        }
    }
}

/// Gives a flaw in a value this `code`. A stray key spoils the shape, wherever it is.
fn coded(code: &'static str) -> impl Fn(json::Error) -> Refusal {
    move |error| match error.flaw {
        Flaw::StrayKey => Refusal::of(SHAPE, error),
        _ => Refusal::of(code, error),
    }
}

fn seconds(node: Node<'_>) -> json::Result<u32> {
    Ok(node.integer(1, MAX_SECONDS.into())? as u32)
}

fn time(node: Node<'_>) -> json::Result<TimeOfDay> {
    node.text()?
        .parse()
        .map_err(|BadTime| node.refuse(Flaw::Range, format_args!("{}", BadTime::EXPECTED)))
}

fn change(node: Node<'_>) -> json::Result<Change> {
    let fields = node.object()?;
    fields.only(&["kind", "address", "data"])?;
    Change::read(&fields)
}

impl serde::Serialize for Request {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        match self {
            Self::State { state, seconds } => {
                map.serialize_entry("state", state)?;
                seconds
                    .iter()
                    .try_for_each(|seconds| map.serialize_entry("for", seconds))
            }
            Self::Event(event) => map.serialize_entry("event", event),
            Self::Clock(time) => map.serialize_entry("clock", &time.to_string()),
            Self::Mutate(change) => map.serialize_entry("mutate", change),
        }?;
        map.end()
    }
}
