//! Finding a reply among a port's logs, or why there is none.

use serde_json::{Deserializer, Value};

use crate::Fields;
use crate::spelling::normalize;
use crate::text::{printable, shortened};

/// After this many objects that do not parse, the rest of a line is taken as text.
const MAX_BROKEN_OBJECTS: usize = 64;
const SEVERITY_KEYS: [&str; 6] = ["level", "lvl", "levelname", "severity", "log.level", "@l"];
const ENTRY_KEYS: [&str; 9] = [
    "msg",
    "event",
    "time",
    "ts",
    "timestamp",
    "@timestamp",
    "@t",
    "asctime",
    "logger",
];

/// Reads the lines that follow one request.
pub(crate) struct ReplyReader {
    id: u32,
    /// Whether text that is not JSON has had the request's id, and an `ok` or an `error`.
    stray_id: bool,
    stray_verdict: bool,
    /// What is wrong with the first JSON that did not parse.
    broken: Option<String>,
    /// Why the last line that was like a reply is none.
    near_miss: Option<String>,
}

impl ReplyReader {
    pub fn new(id: u32) -> Self {
        Self {
            id,
            stray_id: false,
            stray_verdict: false,
            broken: None,
            near_miss: None,
        }
    }

    /// The reply in `line`, or what is wrong with it; none when the line is a log.
    pub fn read(&mut self, line: &str) -> Option<Result<Fields, String>> {
        if serde_json::from_str(line).is_ok_and(|text: String| text.starts_with('{')) {
            let miss = "this is JSON inside a JSON string; encode the reply only once";
            self.near_miss = Some(format!("{miss}: {}", quote(line)));
            return None;
        }
        let (mut rest, mut failures) = (line, 0);
        while let Some(start) = rest.find('{').filter(|_| failures < MAX_BROKEN_OBJECTS) {
            let (text, json) = rest.split_at(start);
            self.read_text(text);
            match first_object(json) {
                Ok((object, length)) => {
                    if let Some(reply) = self.read_object(object, &json[..length]) {
                        return Some(reply);
                    }
                    rest = &json[length..];
                }
                Err(error) => {
                    let start = shortened(json, 40).replace(' ', "");
                    let is_ours = start.starts_with(&format!("{{\"id\":{},\"ok\"", self.id));
                    // Behind other text, it may be a log's preview of the reply that follows.
                    if is_ours && json.len() == line.len() {
                        return Some(Err(not_json(json, &error)));
                    }
                    if start == "{"
                        || start[1..].starts_with(['"', '\'', '\0'])
                        || start.starts_with("{id")
                    {
                        self.broken.get_or_insert_with(|| not_json(json, &error));
                    }
                    (rest, failures) = (&json[1..], failures + 1);
                }
            }
        }
        self.read_text(rest);
        None
    }

    /// What is wrong with the reply, once all its parts have come by without parsing.
    pub fn malformed(&self) -> Option<&str> {
        self.broken
            .as_deref()
            .filter(|_| self.stray_id && self.stray_verdict)
    }

    /// Why what came closest to a reply is none.
    pub fn near_miss(&self) -> Option<&str> {
        self.near_miss.as_deref().or(self.broken.as_deref())
    }

    fn read_text(&mut self, text: &str) {
        let values_of = |key: &'static str| {
            let ends = text.split(key).skip(1);
            ends.filter_map(|end| {
                end.strip_prefix(['"', '\''])?
                    .trim_start()
                    .strip_prefix(':')
            })
        };
        self.stray_id |= values_of("id").any(|value| {
            let digits = value
                .trim_start()
                .split(|c: char| !c.is_ascii_digit())
                .next();
            digits.and_then(|digits| digits.parse().ok()) == Some(self.id)
        });
        self.stray_verdict |= values_of("ok").chain(values_of("error")).next().is_some();
    }

    fn read_object(&mut self, mut object: Fields, json: &str) -> Option<Result<Fields, String>> {
        let has = |keys: &[&str]| keys.iter().any(|&key| object.contains_key(key));
        let given = |key| object.get(key).filter(|value| !value.is_null());
        let id = given("id").and_then(|id| id.as_f64().or_else(|| id.as_str()?.parse().ok()));
        let (is_ours, ok, error) = (id == Some(self.id.into()), given("ok"), given("error"));
        let is_log_entry = match ok {
            Some(Value::Bool(_)) => {
                // A reply with an `error` may have a `message` too, so that counts only here.
                has(&SEVERITY_KEYS) && (has(&ENTRY_KEYS) || has(&["message"]))
            }
            _ => has(&SEVERITY_KEYS) || has(&ENTRY_KEYS),
        };
        let is_reply = |inner: &Value| inner["id"] == self.id && inner["ok"].is_boolean();
        let miss = match (is_ours, ok, error) {
            (_, None, None) if object.values().any(is_reply) => {
                "this has the reply inside another object; write the reply alone".into()
            }
            // A console that echoes the request.
            (_, None, None) if !is_ours || has(&["op"]) => return None,
            // A board may answer each of the hellos that it was sent.
            (false, ..) if is_log_entry || id.is_some() && has(&["protocol"]) => return None,
            (false, ..) => format!("this lacks the request's \"id\", {}", self.id),
            (true, None, None) => "this has neither a boolean \"ok\" nor \"error\"".into(),
            (true, ..) if is_log_entry => "this has the fields of a log entry".into(),
            (true, _, Some(error)) => {
                let error = error
                    .as_str()
                    .map_or_else(|| error.to_string(), String::from);
                return Some(Err(format!(
                    "the port reported an error: {}",
                    quote(&error)
                )));
            }
            (true, Some(Value::Bool(_)), None) => {
                normalize(&mut object);
                return Some(Ok(object));
            }
            (true, Some(_), None) => {
                return Some(Err(format!(
                    "the reply's \"ok\" is no boolean: {}",
                    quote(json)
                )));
            }
        };
        // A log entry says less about a missing reply than anything else that came.
        if !is_log_entry || self.near_miss().is_none() && (ok.is_some() || error.is_some()) {
            self.near_miss = Some(format!("{miss}: {}", quote(json)));
        }
        None
    }
}

/// The object that `json` starts with, and its length.
fn first_object(json: &str) -> serde_json::Result<(Fields, usize)> {
    let parse = |json: &str| {
        let mut objects = Deserializer::from_str(json).into_iter();
        let object = objects.next().expect("the text starts with a brace")?;
        Ok((object, objects.byte_offset()))
    };
    // A port that accepts half a surrogate pair (DESC-6) may echo it, which serde_json will not read.
    parse(json).or_else(|_: serde_json::Error| {
        parse(&json.replace("\\ud", "\\u0").replace("\\uD", "\\u0"))
    })
}

fn not_json(json: &str, error: &serde_json::Error) -> String {
    let cause = if json[1..].starts_with('\0') {
        "the reply is UTF-16, and must be JSON in UTF-8".into()
    } else if error.is_eof() && json.ends_with(['{', '[', ',']) {
        "the reply is JSON over several lines; write it on one line, without indentation".into()
    } else {
        format!("the reply is not JSON, or a log line has cut into it ({error})")
    };
    format!("{cause}: {}", quote(json))
}

fn quote(text: &str) -> String {
    printable(&shortened(text, 300))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the reader makes of `text` after request 7: `ok`, or the fault that it would name.
    fn reading(text: &str) -> String {
        let mut reader = ReplyReader::new(7);
        match text.lines().find_map(|line| reader.read(line)) {
            Some(Ok(reply)) => format!("ok {}", reply["ok"]),
            Some(Err(fault)) => format!("at once: {fault}"),
            None => match reader.malformed() {
                Some(fault) => format!("soon: {fault}"),
                None => format!("late: {}", reader.near_miss().unwrap_or("silence")),
            },
        }
    }

    #[test]
    fn a_reply_is_found_among_logs() {
        for text in [
            r#"{"id": 7, "ok": true, "name": "\ud800"}"#,
            r#"{"ok":true,"error":null,"id":7.0}"#,
            r#"{"id":"7","ok":true,"time":3}"#,
            "\u{feff}\x1b[0m[{main}] {\"a\":1} {\"id\":7,\"ok\":true}\x1b[0m uart> {",
            r#"{"id":7,"op":"load"}{"id":7,"ok":true}"#,
            "{\"level\":\"info\",\"id\":7}\n{\"id\":7}\n{\"id\":7,\"ok\":true}",
            "{\"id\":7,\"error\":\"slow\",\"msg\":\"retry\"}\n{\"id\":7,\"ok\":true}",
            "{\"id\":7,\"ok\":false,\"level\":30,\"msg\":\"cache\"}\n{\"id\":7,\"ok\":true}",
            "{\"id\":7,\"ok\":false,\"level\":\"info\",\"message\":\"miss\"}\n{\"id\":7,\"ok\":true}",
            "{\"id\":7,\"error\":\"slow\",\"asctime\":\"12:00\"}\n{\"id\":7,\"ok\":true}",
            "{\"sent\":{\"id\":7,\"ok\":false}}\n{\"id\":7,\"ok\":true}",
            "sending {\"id\":7,\"ok\":tr…\n{\"id\":7,\"ok\":true}",
        ] {
            assert_eq!(reading(text), "ok true", "{text}");
        }
    }

    #[test]
    fn what_is_no_reply_is_named() {
        for (text, start) in [
            (
                r#"{"id": 7, "ok": true, "feet": NaN}"#,
                "at once: the reply is not JSON",
            ),
            (
                r#"{"id":7,"ok":1}"#,
                "at once: the reply's \"ok\" is no boolean",
            ),
            (
                r#"{"error":"oops","id":7}"#,
                "at once: the port reported an error: oops",
            ),
            (
                "{\"a\":\"b[1.5] wifi\n\",\"id\":7,\"ok\":true}",
                "soon: the reply is not JSON, or a log",
            ),
            ("{'id': 7, 'ok': True}", "soon: the reply is not JSON"),
            (
                "{\n  \"ok\": true,\n  \"id\": 7\n}",
                "soon: the reply is JSON over several lines",
            ),
            (
                "{\"id\": 7,\n \"ok\": true}",
                "soon: the reply is JSON over several lines",
            ),
            (
                "{\"i[1.5] wifi\nd\":7,\"ok\":true}",
                "late: the reply is not JSON",
            ),
            ("{\0\"\0i\0d\0", "late: the reply is UTF-16"),
            (r#"{"ok":true}"#, "late: this lacks the request's \"id\", 7"),
            (
                r#""{\"id\":7,\"ok\":true}""#,
                "late: this is JSON inside a JSON string",
            ),
            (
                r#"{"result":{"id":7,"ok":true}}"#,
                "late: this has the reply inside",
            ),
            (r#"{"id":7,"result":1}"#, "late: this has neither"),
            (r#"{"id":6,"ok":true,"protocol":1}"#, "late: silence"),
            ("boot {ready}\n{\"id\":7,\"op\":\"load\"}", "late: silence"),
        ] {
            assert!(
                reading(text).starts_with(start),
                "{text}: {}",
                reading(text)
            );
        }
    }
}
