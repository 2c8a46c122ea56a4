//! The inputs of a world, and their JSON form.

use alloc::string::ToString;
use core::str::FromStr;

use serde::ser::SerializeMap;

use super::{BadTime, Change, TimeOfDay};
use crate::egg::json::{Node, Object};
use crate::egg::{Code, Error};
use crate::states::{Event, State};
use crate::{Refusal, strict};

/// The longest `for`, in seconds: one day.
pub const MAX_SECONDS: u32 = 86_400;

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
        const SHAPE: &str = "request.shape";
        let fields = Object::root_at(text, 0).map_err(|error| {
            Refusal::of(
                if error.code() == Code::Type {
                    SHAPE
                } else {
                    "request.json"
                },
                error,
            )
        })?;
        let found = fields
            .iter()
            .find(|(key, _)| ["state", "event", "clock", "mutate"].contains(key));
        let expected = format_args!("an object with one of state, event, clock or mutate");
        let (key, value) = found
            .ok_or_else(|| Refusal::of(SHAPE, fields.node().refuse(Code::Missing, expected)))?;
        let keys: &[&str] = if key == "state" {
            &["state", "for"]
        } else {
            &[key]
        };
        let coded = |code| {
            move |error: Error| {
                Refusal::of(
                    if error.code() == strict::STRAY_KEY {
                        SHAPE
                    } else {
                        code
                    },
                    error,
                )
            }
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

fn seconds(node: Node<'_>) -> strict::Result<u32> {
    Ok(node.integer(1, MAX_SECONDS.into())? as u32)
}

fn time(node: Node<'_>) -> strict::Result<TimeOfDay> {
    node.text()?
        .parse()
        .map_err(|BadTime| node.refuse(Code::Range, format_args!("{}", BadTime::EXPECTED)))
}

fn change(node: Node<'_>) -> strict::Result<Change> {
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
