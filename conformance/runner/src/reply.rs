//! Telling a reply from a log, and reading the port's greeting.

use negg_protocol::{MIN_LINE, VERSION};
use negg_vectors::Level;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::client::{Fault, Fields};
use crate::text::{printable, shortened};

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
    /// The optional parts of the protocol that it has.
    #[serde(default, deserialize_with = "null_as_none")]
    pub extras: Vec<String>,
}

impl Hello {
    /// Whether the port has the optional part of the protocol that is called `extra`.
    pub fn has(&self, extra: &str) -> bool {
        self.extras.iter().any(|name| name == extra)
    }
}

fn null_as_none<'de, D: serde::Deserializer<'de>>(list: D) -> Result<Vec<String>, D::Error> {
    Option::deserialize(list).map(Option::unwrap_or_default)
}

/// The reply to request `id`, or what is wrong with it; none when `line` is a log.
pub(crate) fn read_reply(line: &str, id: u32) -> Option<Result<Fields, String>> {
    let json = &line[line.find('{')?..];
    let quote = |text| printable(&shortened(text, 300));
    // A port that accepts half a surrogate pair (DESC-6) may echo it, which serde_json will not read.
    let without_surrogates =
        |_| serde_json::from_str(&json.replace("\\ud", "\\u0").replace("\\uD", "\\u0"));
    let reply: Fields = match serde_json::from_str(json).or_else(without_surrogates) {
        Ok(reply) => reply,
        Err(error) => {
            let is_ours = shortened(json, 40)
                .replace(' ', "")
                .starts_with(&format!("{{\"id\":{id},\"ok\""));
            return is_ours
                .then(|| Err(format!("the reply is not JSON ({error}): {}", quote(json))));
        }
    };
    if reply.get("id")?.as_f64()? != f64::from(id) {
        return None;
    }
    match (
        reply.get("error").filter(|error| !error.is_null()),
        reply.get("ok"),
    ) {
        (Some(error), _) => {
            let error = error
                .as_str()
                .map_or_else(|| error.to_string(), String::from);
            Some(Err(format!(
                "the port reported an error: {}",
                printable(&shortened(&error, 300))
            )))
        }
        (None, Some(Value::Bool(_))) => Some(Ok(reply)),
        // A console that echoes the request.
        (None, None) if reply.contains_key("op") => None,
        (None, _) => Some(Err(format!(
            "the reply has neither a boolean \"ok\" nor \"error\": {}",
            quote(json)
        ))),
    }
}

pub(crate) fn read_hello(reply: Fields) -> Result<Hello, Fault> {
    let version = reply.get("protocol").unwrap_or(&Value::Null);
    if *version != VERSION {
        return Err(Fault::Broken(format!(
            "\"protocol\" is {version}, and this runner speaks {VERSION}"
        )));
    }
    let hello: Hello = serde_json::from_value(reply.into())
        .map_err(|error| Fault::Broken(printable(&error.to_string())))?;
    if hello.max_line < MIN_LINE {
        return Err(Fault::Broken(format!(
            "\"max_line\" must be at least {MIN_LINE}"
        )));
    }
    if !hello.levels.iter().any(|&level| level <= Level::EggRuns) {
        return Err(Fault::Broken(
            "\"levels\" must hold egg, egg-runs or both".into(),
        ));
    }
    Ok(hello)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_a_surrogate_pair_does_not_hide_a_reply() {
        assert!(matches!(
            read_reply(r#"{"id": 7, "ok": true, "name": "\ud800"}"#, 7),
            Some(Ok(_))
        ));
    }

    #[test]
    fn a_malformed_reply_is_not_waited_out_as_a_log() {
        assert!(matches!(
            read_reply(r#"{"id": 7, "ok": true, "feet": NaN}"#, 7),
            Some(Err(_))
        ));
        assert!(read_reply(r#"{"id": 71, "ok": true, "feet": NaN}"#, 7).is_none());
    }
}
