//! Writes a case's steps by playing them on the reference port.
//!
//! A step expects what the reference replied. That alone would show only that nothing has changed,
//! so a case also *states* what the specification says must come out, and building it panics when
//! the reference disagrees.

mod saves;

use base64::prelude::{BASE64_STANDARD, Engine};
use negg::states::{Bubble, State};
use negg::world::read_fields;
use negg_protocol::Port;
use negg_vectors::{EggData, Step};
use serde_json::{Value, json};

use crate::Topic;
use crate::model::{self, DIRECTIONS, Point};
use crate::pet::Art;
use crate::step::{self, Screen};

/// A case in the making.
pub struct Script {
    egg: EggData,
    anims: Vec<String>,
    port: Port,
    steps: Vec<Step>,
}

impl Topic {
    /// Adds the case that `script` has recorded.
    pub(crate) fn add(&mut self, name: &str, rules: &str, purpose: &str, script: Script) {
        self.case(name, rules, purpose, script.egg, script.steps);
    }
}

#[track_caller]
fn agree<T: PartialEq + std::fmt::Debug>(what: &str, stated: T, reference: T) {
    assert_eq!(stated, reference, "the reference disagrees on {what}");
}

impl Script {
    /// No steps yet, and `egg` loaded.
    #[track_caller]
    pub fn of(egg: impl Into<EggData>) -> Self {
        let mut script = Self {
            egg: egg.into(),
            anims: Vec::new(),
            port: Port::default(),
            steps: Vec::new(),
        };
        let bytes = script.egg.to_bytes();
        script.accepted(&Step::send(json!({"op": "egg", "size": bytes.len(), "at": 0, "data": BASE64_STANDARD.encode(&bytes)})));
        script.accepted(&Step::send(json!({"op": "load", "brief": true})));
        let egg = negg::Egg::parse(&bytes).expect("the port has loaded it");
        script.anims = egg
            .anims()
            .iter()
            .map(|anim| anim.name().to_string())
            .collect();
        script
    }

    /// A new world of `egg`.
    #[track_caller]
    pub fn world(egg: impl Into<EggData>, screen: Screen, seed: u64) -> Self {
        Self::of(egg).restart(screen, seed)
    }

    fn reply(&mut self, step: &Step) -> Value {
        let request = serde_json::to_vec(&step.send).expect("a request is JSON");
        serde_json::from_str(&self.port.answer(&request).expect("a reply"))
            .expect("a reply is JSON")
    }

    /// The fields of the reply to a step that the reference must accept.
    #[track_caller]
    fn accepted(&mut self, step: &Step) -> Value {
        let mut reply = self.reply(step);
        assert!(reply["ok"] == true, "the reference replies {reply}");
        reply
            .as_object_mut()
            .expect("an object")
            .retain(|field, _| field != "id" && field != "ok");
        reply
    }

    /// Adds a step that expects the reference's whole reply.
    #[track_caller]
    fn golden(mut self, step: Step) -> Self {
        let reply = self.accepted(&step);
        self.steps.push(step.expect(reply));
        self
    }

    /// Adds a step that expects the `stated` fields and no others.
    #[track_caller]
    fn stated(mut self, step: Step, stated: Value) -> Self {
        let reply = self.accepted(&step);
        for (field, value) in stated.as_object().expect("an object") {
            agree(field, value, &reply[field]);
        }
        self.steps.push(step.expect(stated));
        self
    }

    /// Adds a step that is refused with `code`, and one that finds the world unchanged.
    #[track_caller]
    fn refused(mut self, step: Step, code: &str) -> Self {
        let before = self.accepted(&step::hash());
        agree("code", &json!(code), &self.reply(&step)["code"]);
        self.steps.push(step.refused(code));
        self.stated(step::hash(), before)
    }
}

/// The `stage` level.
impl Script {
    #[track_caller]
    pub fn stage(self, screen: Screen, stated: Value) -> Self {
        self.stated(step::stage(screen), stated)
    }

    pub fn whole_stage(self, screen: Screen) -> Self {
        self.golden(step::stage(screen))
    }

    #[track_caller]
    pub fn route(self, screen: Screen, from: Point, place: &str, legs: &[Point]) -> Self {
        self.stated(step::route(screen, from, place), json!({"legs": legs}))
    }

    #[track_caller]
    pub fn any_route(self, screen: Screen, from: Point, place: &str) -> Self {
        self.golden(step::route(screen, from, place))
    }

    /// A route of more than one leg.
    #[track_caller]
    pub fn detour(mut self, screen: Screen, from: Point, place: &str) -> Self {
        let reply = self.accepted(&step::route(screen, from, place));
        agree("a second leg", true, reply["legs"][1].is_array());
        self.any_route(screen, from, place)
    }
}

/// The `world` level. Each of these steps expects the tick, the state and the state hash.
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

    /// `data` is left out when it is `null`.
    #[track_caller]
    pub fn mutate(self, kind: &str, address: &str, data: Value) -> Self {
        let mut mutation = json!({"kind": kind, "address": address});
        if !data.is_null() {
            mutation["data"] = data;
        }
        self.apply(json!({"mutate": mutation}))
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

    /// States the `state`, or fields of the canonical bytes, which the last step's hash covers:
    /// `state=party pose.anim=Walk pose.feet=40,51 epoch.facing=up timer0.mood=none`.
    #[track_caller]
    pub fn has(mut self, stated: &str) -> Self {
        let hex = self.text(&step::canonical(), "canonical");
        let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).expect("hex digits");
        let bytes: Vec<_> = (0..hex.len()).step_by(2).map(byte).collect();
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

fn bytes(colors: &[u16]) -> Vec<u8> {
    colors
        .iter()
        .flat_map(|color| color.to_le_bytes())
        .collect()
}

/// The `render` level.
impl Script {
    /// Expects the reference's hash of the screen.
    pub fn frame(self) -> Self {
        self.golden(step::frame())
    }

    /// States every pixel of the screen, or of `rect`, for its hash.
    #[track_caller]
    pub fn frame_is(self, rect: Option<[i32; 4]>, colors: &[u16]) -> Self {
        self.stated(
            rect.map_or_else(step::frame, step::frame_of),
            json!({"crc32": model::crc32(&bytes(colors))}),
        )
    }

    /// States the pixels of `rect`.
    #[track_caller]
    pub fn pixels_are(self, rect: [i32; 4], colors: &[u16]) -> Self {
        self.stated(
            step::pixels(rect),
            json!({"data": BASE64_STANDARD.encode(bytes(colors))}),
        )
    }

    /// States the pixels from this corner on, as rows of letters.
    #[track_caller]
    pub fn shows(self, [x, y]: Point, art: impl Into<Art>) -> Self {
        let art = art.into();
        let colors: Vec<_> = (0..art.w * art.h)
            .map(|at| art.color(at % art.w, at / art.w))
            .collect();
        self.pixels_are([x, y, x + art.w, y + art.h], &colors)
    }
}
