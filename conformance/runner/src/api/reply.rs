//! A device's reply, and the checks that many cases make of one.

use std::time::Instant;

use negg::State;
use negg::states::Kind;
use negg::world::{MAX_SECONDS, MAX_TIMERS, TimeOfDay};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use ureq::http::HeaderMap;

use super::{Check, Stop, failed, require};
use crate::{Difference, Failure};

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
    /// The device answered at some time from this to `received`.
    pub sent: Instant,
    pub received: Instant,
}

/// The status of API-9, checked for form.
#[derive(Debug)]
pub struct Status {
    pub pet: String,
    pub state: State,
    pub mood: State,
    pub base: State,
    /// Each timer's mood and seconds.
    pub timers: Vec<(State, u32)>,
    pub anim: String,
    pub tick: u64,
    pub time: TimeOfDay,
    pub hash: String,
    pub sent: Instant,
    pub received: Instant,
}

/// Fails unless the value at `path` is the expected one.
pub fn same<T: serde::Serialize>(path: &str, expected: T, got: T) -> Check {
    let (expected, got) = (json!(expected), json!(got));
    if expected == got {
        return Ok(());
    }
    let differences = vec![Difference {
        path: path.into(),
        expected,
        got,
    }];
    Err(Stop::Failed(Box::new(Failure {
        problem: "the reply differs".into(),
        differences,
        ..Failure::default()
    })))
}

impl Reply {
    /// The header's value; empty when it is missing.
    pub fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .and_then(|value| value.to_str().ok())
            .unwrap_or_default()
    }

    /// The body of a good reply of this media type.
    pub fn content(&self, media_type: &str) -> Check<&[u8]> {
        self.is(200, media_type).map(|()| &self.body[..])
    }

    pub fn text(&self, media_type: &str) -> Check<&str> {
        str::from_utf8(self.content(media_type)?)
            .map_err(|error| failed(format!("the text is not UTF-8: {error}")))
    }

    /// A good JSON reply.
    pub fn good<T: DeserializeOwned>(&self) -> Check<T> {
        serde_path_to_error::deserialize(self.object(200)?)
            .map_err(|error| failed(error.to_string()))
    }

    /// A refusal with this status and code.
    pub fn refused(&self, status: u16, code: &str) -> Check<Value> {
        let refusal = self.object(status)?;
        same("code", &json!(code), &refusal["code"])?;
        require(
            refusal["message"]
                .as_str()
                .is_some_and(|text| !text.is_empty()),
            "the refusal has no message",
        )?;
        Ok(refusal)
    }

    fn is(&self, status: u16, media_type: &str) -> Check {
        same("HTTP status", status, self.status)?;
        let given = self
            .header("content-type")
            .split(';')
            .next()
            .unwrap_or_default();
        same(
            "Content-Type",
            media_type,
            &given.trim().to_ascii_lowercase(),
        )
    }

    fn object(&self, status: u16) -> Check<Value> {
        self.is(status, "application/json")?;
        let value: Value = serde_json::from_slice(&self.body)
            .map_err(|error| failed(format!("the body is not JSON: {error}")))?;
        same("ok", &json!(status == 200), &value["ok"])?;
        Ok(value)
    }

    pub fn as_status(&self) -> Check<Status> {
        let fields: StatusFields = self.good()?;
        let tick = fields
            .tick
            .parse()
            .ok()
            .filter(|tick: &u64| tick.to_string() == fields.tick);
        let time = fields
            .time
            .parse()
            .ok()
            .filter(|time: &TimeOfDay| time.to_string() == fields.time);
        let is_hash = u32::from_str_radix(&fields.hash, 16)
            .is_ok_and(|hash| format!("{hash:08x}") == fields.hash);
        require(is_hash, "hash: expected 8 lowercase hex digits")?;
        require(
            fields.timers.len() <= MAX_TIMERS,
            format!("timers: expected at most {MAX_TIMERS}"),
        )?;
        let timers = fields.timers.iter().map(|timer| {
            require(
                (1..=MAX_SECONDS).contains(&timer.seconds),
                format!("timers: expected a for from 1 to {MAX_SECONDS}"),
            )?;
            Ok((mood("timers", &timer.mood)?, timer.seconds))
        });
        Ok(Status {
            state: State::from_name(&fields.state)
                .ok_or_else(|| failed("state: expected a state's name"))?,
            mood: mood("mood", &fields.mood)?,
            base: mood("base", &fields.base)?,
            timers: timers.collect::<Check<_>>()?,
            tick: tick.ok_or_else(|| failed("tick: expected a decimal string"))?,
            time: time.ok_or_else(|| failed("time: expected HH:MM:SS"))?,
            pet: fields.pet,
            anim: fields.anim,
            hash: fields.hash,
            sent: self.sent,
            received: self.received,
        })
    }
}

fn mood(path: &str, name: &str) -> Check<State> {
    let mood = State::from_name(name).filter(|state| state.kind() == Kind::Mood);
    mood.ok_or_else(|| failed(format!("{path}: expected a mood's name")))
}

#[derive(Deserialize)]
struct StatusFields {
    pet: String,
    state: String,
    mood: String,
    base: String,
    timers: Vec<TimerFields>,
    anim: String,
    tick: String,
    time: String,
    hash: String,
}

#[derive(Deserialize)]
struct TimerFields {
    mood: String,
    #[serde(rename = "for")]
    seconds: u32,
}

impl Status {
    /// Fails unless the pet has this base, the timers of these moods, and this reaction.
    pub fn shows(&self, base: State, timed: &[State], reaction: Option<State>) -> Check {
        let mood = timed.last().copied().unwrap_or(base);
        same("state", reaction.unwrap_or(mood), self.state)?;
        same("mood", mood, self.mood)?;
        same("base", base, self.base)?;
        same(
            "the timers' moods",
            timed,
            &self.timers.iter().map(|timer| timer.0).collect::<Vec<_>>(),
        )
    }

    /// Fails unless the time of day has moved on since `before` as the ticks have, to the second.
    pub fn kept_time_since(&self, before: &Self) -> Check {
        let expected = before.time.after(self.tick.saturating_sub(before.tick));
        let ahead = self.time.before(expected.ticks().into()).ticks();
        require(
            ahead.min(TimeOfDay::DAY - ahead) < 60,
            format!("time: expected about {expected}, got {}", self.time),
        )
    }

    /// Fails unless the ticks since `before` are those of the time that can lie between the two.
    pub fn kept_pace_since(&self, before: &Self) -> Check {
        let least = (self.sent - before.received).as_millis() * 60 * 95 / 100_000;
        let most = (self.received - before.sent).as_millis() * 60 * 105 / 100_000;
        let allowed = least as i128 - 6..=most as i128 + 6;
        let ticks = i128::from(self.tick) - i128::from(before.tick);
        require(
            allowed.contains(&ticks),
            format!(
                "expected {} to {} ticks to have passed, got {ticks}",
                allowed.start(),
                allowed.end()
            ),
        )
    }
}
