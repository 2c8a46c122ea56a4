//! The inputs of a world, and their JSON form.

use core::fmt;

use super::{BadTime, TimeOfDay};
use crate::error::{Code, Error, Result};
use crate::json::{Keys, Node, keys, names};
use crate::stage::mutation::Change;
use crate::states::{Event, State};

/// The longest `for`, in seconds: one day.
pub const MAX_SECONDS: u32 = 86_400;

/// What a host asks of a world. It displays as its JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request<'a> {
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
    Mutate(Change<'a>),
}

impl From<State> for Request<'_> {
    fn from(state: State) -> Self {
        Self::State {
            state,
            seconds: None,
        }
    }
}

impl<'a> From<Change<'a>> for Request<'a> {
    fn from(change: Change<'a>) -> Self {
        Self::Mutate(change)
    }
}

impl Request<'_> {
    /// Reads the JSON form without a heap: a mutation's name and corners stay in `text`.
    ///
    /// # Errors
    /// A `request.…` code.
    pub fn parse(text: &str) -> Result<Request<'_>> {
        read(text).map_err(|error| error.located_in(text.as_bytes()))
    }

    /// A copy that borrows nothing.
    #[cfg(feature = "alloc")]
    pub fn into_owned(self) -> Request<'static> {
        match self {
            Self::State { state, seconds } => Request::State { state, seconds },
            Self::Event(event) => Request::Event(event),
            Self::Clock(time) => Request::Clock(time),
            Self::Mutate(change) => Request::Mutate(change.into_owned()),
        }
    }
}

/// WORLD-5: exactly one of the four forms. An unknown key is refused, since a misspelt `for` would
/// make a mood last for ever.
fn read(text: &str) -> Result<Request<'_>> {
    let root = Node::root(text).map_err(coded(Code::RequestJson))?;
    let members = root.members().map_err(coded(Code::RequestShape))?;
    let mut form = None;
    for member in members {
        let (key, _) = member.map_err(coded(Code::RequestJson))?;
        form = form.or(key.position_in(names!(["state", "event", "clock", "mutate"])));
    }
    let Some(form) = form else {
        let expected = format_args!("an object with one of state, event, clock or mutate");
        return Err(root
            .refuse(Code::Missing, expected)
            .recoded(Code::RequestShape));
    };
    let (key, code, read): (Keys<1>, _, fn(Node<'_>) -> Result<Request<'_>>) = match form {
        0 => return state(root),
        1 => (keys!(["event"]), Code::RequestEvent, event),
        2 => (keys!(["clock"]), Code::RequestClock, clock),
        _ => (keys!(["mutate"]), Code::RequestMutate, mutate),
    };
    (root.exactly(key).and_then(|[value]| read(value))).map_err(coded(code))
}

/// Gives a fault in a value this `code`. A stray key spoils the shape, wherever it is.
fn coded(code: Code) -> impl Fn(Error) -> Error {
    move |error| error.translated(&[[Code::Duplicate, Code::RequestShape]], code)
}

fn state(root: Node<'_>) -> Result<Request<'_>> {
    let [state, seconds] =
        (root.only(keys!(["state", "for"]))).map_err(coded(Code::RequestShape))?;
    let state = state.required()?.named();
    let seconds = seconds.read(|node| Ok(node.integer(1..=MAX_SECONDS as i32)? as u32));
    Ok(Request::State {
        state: state.map_err(coded(Code::RequestState))?,
        seconds: seconds.map_err(coded(Code::RequestFor))?,
    })
}

fn event(node: Node<'_>) -> Result<Request<'_>> {
    node.named().map(Request::Event)
}

fn clock(node: Node<'_>) -> Result<Request<'_>> {
    let time = TimeOfDay::read(&node.text()?).map(Request::Clock);
    time.ok_or_else(|| node.refuse(Code::Range, format_args!("{}", BadTime::EXPECTED)))
}

fn mutate(node: Node<'_>) -> Result<Request<'_>> {
    Change::read(&node.only(keys!(["kind", "address", "data"]))?).map(Request::Mutate)
}

/// As [`Request::parse`], with a copy of what that would borrow.
#[cfg(feature = "alloc")]
impl core::str::FromStr for Request<'static> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Request::parse(text).map(Request::into_owned)
    }
}

impl fmt::Display for Request<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::State {
                state,
                seconds: None,
            } => write!(f, r#"{{"state":"{state}"}}"#),
            Self::State {
                state,
                seconds: Some(seconds),
            } => {
                write!(f, r#"{{"state":"{state}","for":{seconds}}}"#)
            }
            Self::Event(event) => write!(f, r#"{{"event":"{event}"}}"#),
            Self::Clock(time) => write!(f, r#"{{"clock":"{time}"}}"#),
            Self::Mutate(change) => write!(f, r#"{{"mutate":{change}}}"#),
        }
    }
}

/// Each is serialized as the JSON that it displays as, so that its form is written once.
#[cfg(feature = "alloc")]
macro_rules! serialize_as_displayed {
    ($($name:ty),+) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> core::result::Result<S::Ok, S::Error> {
                let text = alloc::string::ToString::to_string(self);
                Node::checked(&text).serialize(to)
            }
        }
    )+};
}

#[cfg(feature = "alloc")]
serialize_as_displayed!(
    Request<'_>,
    Change<'_>,
    crate::stage::mutation::Mutation<'_>
);
