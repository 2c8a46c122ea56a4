//! One case: an egg, requests, and what the replies must hold.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::EggData;

/// A part of the specification that a port can declare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Level {
    /// Reading eggs of the `plain` layout.
    Egg,
    /// Reading eggs of the `runs` layout.
    EggRuns,
    /// Choosing each state's animation.
    States,
    /// Fitting an egg to a screen, and routes across it.
    Stage,
    /// Requests, ticks and the state hash.
    World,
    /// The pixels.
    Render,
    /// Capturing and restoring a world.
    Save,
    /// Playing six of NestBox's newer fields.
    Extended,
    /// The contract alone, for an engine that is not exact. Its cases are not vectors.
    Behaviour,
    /// The HTTP interface, whose cases are not vectors.
    Api,
}

impl Level {
    /// Every level, lowest first.
    pub const ALL: [Self; 10] = [
        Self::Egg,
        Self::EggRuns,
        Self::States,
        Self::Stage,
        Self::World,
        Self::Render,
        Self::Save,
        Self::Extended,
        Self::Behaviour,
        Self::Api,
    ];
    /// The name of each of [`Self::ALL`].
    pub const NAMES: [&str; 10] = [
        "egg",
        "egg-runs",
        "states",
        "stage",
        "world",
        "render",
        "save",
        "extended",
        "behaviour",
        "api",
    ];

    /// Its name in the protocol and on the command line.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|level| level.name() == name);
        found.ok_or_else(|| format!("{name:?} is not one of {}", Self::NAMES.join(", ")))
    }
}

impl TryFrom<String> for Level {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

impl From<Level> for &str {
    fn from(level: Level) -> Self {
        level.name()
    }
}

/// One test of a port.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    /// A name that never changes, such as `egg/palette/count-257`.
    pub name: String,
    /// The level that a port must declare to be given it.
    pub level: Level,
    /// The rules that it tests, the most telling first.
    pub rules: Vec<String>,
    /// One sentence on what it shows.
    pub purpose: String,
    /// The egg. Unless the first step is `load`, it is loaded beforehand and must be accepted.
    pub egg: EggData,
    /// The requests, in order. The first wrong reply ends the case.
    pub steps: Vec<Step>,
}

/// Whether a request must be carried out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The reply has `"ok": true`.
    #[default]
    Accept,
    /// The reply has `"ok": false`.
    Refuse,
    /// Both are right; a crash is not.
    Either,
}

/// One request, and what its reply must hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// The request, without its `id`.
    pub send: Map<String, Value>,
    /// For `load`: an egg to send in place of the case's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub egg: Option<EggData>,
    /// Whether it must be accepted.
    #[serde(default, skip_serializing_if = "is_accept")]
    pub verdict: Verdict,
    /// The code of a refusal, compared when the port gives one and the verdict is `refuse`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// Fields that an accepting reply must have. Objects may have more, at every depth.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub expect: Map<String, Value>,
}

fn is_accept(verdict: &Verdict) -> bool {
    *verdict == Verdict::Accept
}

impl Step {
    /// A request that must be accepted.
    ///
    /// # Panics
    /// When `request` is not an object.
    pub fn send(request: Value) -> Self {
        Self {
            send: object(request),
            ..Self::default()
        }
    }

    /// Also expects the reply to have `fields`.
    ///
    /// # Panics
    /// When `fields` is not an object.
    #[must_use]
    pub fn expect(mut self, fields: Value) -> Self {
        self.expect.extend(object(fields));
        self
    }

    /// Expects a refusal with `code`.
    #[must_use]
    pub fn refused(self, code: &str) -> Self {
        Self {
            verdict: Verdict::Refuse,
            code: Some(code.into()),
            ..self
        }
    }

    /// Allows both verdicts.
    #[must_use]
    pub fn either(self) -> Self {
        Self {
            verdict: Verdict::Either,
            ..self
        }
    }

    /// The request's `op`.
    pub fn op(&self) -> &str {
        self.send
            .get("op")
            .and_then(Value::as_str)
            .unwrap_or_default()
    }
}

fn object(value: Value) -> Map<String, Value> {
    match value {
        Value::Object(fields) => fields,
        other => panic!("{other} is not an object"),
    }
}

impl Case {
    /// The case's egg, and those that its steps bring.
    pub fn eggs(&self) -> impl Iterator<Item = &EggData> {
        let of_steps = self.steps.iter().filter_map(|step| step.egg.as_ref());
        std::iter::once(&self.egg).chain(of_steps)
    }

    /// As [`Self::eggs`], to change them.
    pub fn eggs_mut(&mut self) -> impl Iterator<Item = &mut EggData> {
        let of_steps = self.steps.iter_mut().filter_map(|step| step.egg.as_mut());
        std::iter::once(&mut self.egg).chain(of_steps)
    }
}
