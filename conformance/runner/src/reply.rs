//! Telling a reply from a log.

use serde_json::Value;

use crate::Fields;
use crate::text::{printable, shortened};

/// The reply to request `id`, or what is wrong with it; none when `line` is a log.
pub(crate) fn read_reply(line: &str, id: u32) -> Option<Result<Fields, String>> {
    let json = &line[line.find('{')?..];
    let quote = |text: &str| printable(&shortened(text, 300));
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
                quote(&error)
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
