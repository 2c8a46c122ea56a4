//! The `world` level's steps. Each expects the tick, the state and the state hash.

use negg::states::{Bubble, State};
use negg::world::read_fields;
use negg_vectors::Step;
use serde_json::{Value, json};

use super::{Script, agree};
use crate::model::{DIRECTIONS, Point, crc32};
use crate::step::{self, Screen};

impl Script {
    pub fn restart(self, screen: Screen, seed: u64) -> Self {
        self.golden(step::new(screen, seed))
    }

    #[track_caller]
    pub fn apply(self, request: Value) -> Self {
        self.golden(step::apply(request))
    }

    #[track_caller]
    pub fn apply_text(self, text: &str) -> Self {
        self.golden(step::apply_text(text))
    }

    #[track_caller]
    pub fn repeat(self, request: Value, times: u32) -> Self {
        self.golden(Step::send(
            json!({"op": "apply", "request": request, "times": times}),
        ))
    }

    #[track_caller]
    pub fn state(self, state: &str) -> Self {
        self.apply(json!({"state": state}))
    }

    #[track_caller]
    pub fn timed(self, state: &str, seconds: u32) -> Self {
        self.apply(json!({"state": state, "for": seconds}))
    }

    #[track_caller]
    pub fn event(self, event: &str) -> Self {
        self.apply(json!({"event": event}))
    }

    #[track_caller]
    pub fn clock(self, time: &str) -> Self {
        self.apply(json!({"clock": time}))
    }

    #[track_caller]
    pub fn discover(self, address: &str) -> Self {
        self.apply(json!({"mutate": {"kind": "discovered", "address": address}}))
    }

    #[track_caller]
    pub fn destroy(self, address: &str) -> Self {
        self.apply(json!({"mutate": {"kind": "destroyed", "address": address}}))
    }

    #[track_caller]
    pub fn place(self, address: &str, at: Point) -> Self {
        self.apply(json!({"mutate": {"kind": "placed", "address": address, "data": at}}))
    }

    #[track_caller]
    pub fn terrain(self, corners: &[Point]) -> Self {
        self.apply(
            json!({"mutate": {"kind": "terrain", "address": "scene:floor", "data": corners}}),
        )
    }

    #[track_caller]
    pub fn refuse(self, request: Value, code: &str) -> Self {
        self.refused(step::apply(request), code)
    }

    #[track_caller]
    pub fn refuse_text(self, text: &str, code: &str) -> Self {
        self.refused(step::apply_text(text), code)
    }

    /// Ends the case with a request that may be accepted or refused.
    pub fn either_text(mut self, text: &str) -> Self {
        self.steps.push(step::apply_text(text).either());
        self
    }

    pub fn advance(self, ticks: u64) -> Self {
        self.golden(step::advance(ticks))
    }

    pub fn trail(self, ticks: u64) -> Self {
        self.golden(step::advance_with_trail(ticks))
    }

    /// Advances to `tick`, unless the world is there.
    #[track_caller]
    pub fn until(mut self, tick: u64) -> Self {
        let now: u64 = self.text(&step::hash(), "tick").parse().expect("a tick");
        match tick.checked_sub(now).expect("a tick that is not past") {
            0 => self,
            ticks => self.advance(ticks),
        }
    }

    pub fn canonical(self) -> Self {
        self.golden(step::canonical())
    }

    /// The state hash, without a step.
    pub fn hash(&mut self) -> String {
        self.text(&step::hash(), "hash")
    }

    fn text(&mut self, step: &Step, field: &str) -> String {
        self.accepted(step)[field]
            .as_str()
            .expect("a string")
            .into()
    }

    fn canonical_bytes(&mut self) -> Vec<u8> {
        let hex = self.text(&step::canonical(), "canonical");
        let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).expect("hex digits");
        (0..hex.len()).step_by(2).map(byte).collect()
    }

    /// A small field of the canonical bytes, without a step.
    pub fn read(&mut self, wanted: &str) -> i32 {
        let bytes = self.canonical_bytes();
        let found = read_fields(&bytes).find(|(field, _)| *field == wanted);
        found.expect("such a field").1 as i32
    }

    /// Advances by `ticks` in one step with a trail, and states what the world [has](Self::has)
    /// on each of them. `stated` gets the tick.
    #[track_caller]
    pub fn each_tick(mut self, ticks: u64, stated: impl Fn(i32) -> String) -> Self {
        let mut trail = Vec::new();
        for _ in 0..ticks {
            self.accepted(&step::advance(1));
            let tick = self.read("tick");
            self = self.has(&stated(tick));
            trail.extend(self.canonical_bytes());
        }
        let reply = self.accepted(&step::hash());
        let step = step::advance_with_trail(ticks).expect(reply);
        self.steps
            .push(step.expect(json!({"trail": crc32(&trail)})));
        self
    }

    /// States the `state`, or fields of the canonical bytes, which the last step's hash covers:
    /// `state=party pose.anim=Walk pose.feet=40,51 epoch.facing=up timer0.mood=none`.
    #[track_caller]
    pub fn has(mut self, stated: &str) -> Self {
        let bytes = self.canonical_bytes();
        let read = |wanted: &str| {
            read_fields(&bytes)
                .find(|(field, _)| *field == wanted)
                .map(|(_, value)| value)
        };
        for pair in stated.split_whitespace() {
            let (field, value) = pair.split_once('=').expect("FIELD=VALUE");
            if field == "state" {
                agree(field, value, &self.text(&step::hash(), field));
            } else if let Some((x, y)) = value.split_once(',') {
                agree(
                    field,
                    [x, y].map(|part| part.parse().ok()),
                    ["x", "y"].map(|axis| read(&format!("{field}.{axis}"))),
                );
            } else {
                agree(field, Some(self.number(field, value)), read(field));
            }
        }
        self
    }

    /// What `value`, a number or a name, is in the canonical bytes.
    fn number(&self, field: &str, value: &str) -> i128 {
        let anims: Vec<_> = self.anims.iter().map(String::as_str).collect();
        let names: &[&str] = match field.rsplit('.').next() {
            Some("anim") => &anims,
            Some("activity") => &["wait", "pause", "walk", "play"],
            Some("faced" | "facing") => &DIRECTIONS,
            Some("bubble") => Bubble::NAMES,
            _ => State::NAMES,
        };
        match names.iter().position(|name| *name == value) {
            Some(number) => number as i128,
            None if value == "none" => 255,
            None => value
                .parse()
                .unwrap_or_else(|_| panic!("{field} cannot be {value}")),
        }
    }

    /// Advances to `tick`, and states what the world [has](Self::has) there.
    #[track_caller]
    pub fn at(self, tick: u64, stated: &str) -> Self {
        self.until(tick).has(stated)
    }

    /// States the mutations (MUT-9): each one's tick, kind's number, address and positions.
    #[track_caller]
    pub fn logged(self, records: &[(u64, u8, &str, &[Point])]) -> Self {
        let mut bytes = Vec::new();
        for (tick, kind, address, points) in records {
            bytes.extend(tick.to_le_bytes());
            bytes.push(*kind);
            bytes.extend((address.len() as u32).to_le_bytes());
            bytes.extend(address.bytes());
            bytes.extend((points.len() as u16).to_le_bytes());
            bytes.extend(
                points
                    .iter()
                    .flatten()
                    .flat_map(|&value| (value as i16).to_le_bytes()),
            );
        }
        self.has(&format!(
            "mutations.count={} mutations.crc32={}",
            records.len(),
            crc32fast::hash(&bytes)
        ))
    }
}
