//! The port's greeting.

use negg::egg::Layout;
use negg_protocol::{MIN_LINE, VERSION};
use negg_vectors::Level;
use negg_vectors::judge::{field, is_empty};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Fields;
use crate::text::printable;

/// What a port says of itself.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hello {
    /// Its name, for reports.
    pub name: Option<String>,
    /// The levels that it implements.
    pub levels: Vec<Level>,
    /// The longest request that it reads.
    pub max_line: usize,
    /// The largest egg that it holds.
    pub max_egg: usize,
    /// The most spans of a floor that it holds, if it has a limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_spans: Option<usize>,
    /// The most bytes of mutations that it holds, if it has a limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_mutation_bytes: Option<usize>,
    /// The optional parts of the protocol that it has.
    #[serde(default, deserialize_with = "list_or_empty")]
    pub extras: Vec<String>,
}

impl Hello {
    /// Reads the reply to `hello`, or says what is wrong with it.
    pub(crate) fn read(reply: Fields) -> Result<Self, String> {
        let version = field(&reply, "protocol");
        if *version != VERSION {
            return Err(format!(
                "\"protocol\" is {version}, and this runner speaks {VERSION}"
            ));
        }
        let hello: Self = serde_path_to_error::deserialize(Value::Object(reply))
            .map_err(|error| printable(&error.to_string()))?;
        if hello.max_line < MIN_LINE {
            return Err(format!("\"max_line\" must be at least {MIN_LINE}"));
        }
        if !hello.levels.iter().any(|&level| level <= Level::EggRuns) {
            return Err("\"levels\" must hold egg, egg-runs or both".into());
        }
        Ok(hello)
    }

    /// The layout that the port reads, unless it reads both.
    pub(crate) fn only_layout(&self) -> Option<Layout> {
        match [Level::Egg, Level::EggRuns].map(|level| self.levels.contains(&level)) {
            [true, false] => Some(Layout::Plain),
            [false, true] => Some(Layout::Runs),
            _ => None,
        }
    }

    /// Whether the port has the optional part of the protocol that is called `extra`.
    pub fn has(&self, extra: &str) -> bool {
        self.extras.iter().any(|name| name == extra)
    }
}

/// Some JSON libraries write an empty list as `null` or `{}`.
fn list_or_empty<'de, D: serde::Deserializer<'de>>(list: D) -> Result<Vec<String>, D::Error> {
    match Value::deserialize(list)? {
        list if is_empty(&list) => Ok(Vec::new()),
        list => Vec::deserialize(list).map_err(serde::de::Error::custom),
    }
}
