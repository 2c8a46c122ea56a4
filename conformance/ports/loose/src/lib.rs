//! A desk pet engine that keeps the contract (`spec/contract.md`) and is not exact. It has floats,
//! milliseconds, a generator of its own, a grid search and NestBox's constants.
//!
//! This file is its adapter. It borrows the reference's port to check eggs, and nothing else.

mod floor;
mod hoop;
mod pet;
mod switches;
mod view;
mod world;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde::Deserialize;
use serde_json::{Value, json};

pub use switches::{Breach, Freedom, Switches};

use crate::floor::Screen;
use crate::pet::Pet;
use crate::world::Engine;

type Outcome = Result<Value, Box<dyn std::error::Error>>;

/// The engine behind the port protocol.
pub struct Port {
    switches: Switches,
    reader: negg_protocol::Port,
    egg: Vec<u8>,
    engine: Option<Engine>,
}

impl Port {
    /// A port whose engine behaves as `switches` say.
    pub fn new(switches: Switches) -> Self {
        Self {
            switches,
            reader: negg_protocol::Port::default(),
            egg: Vec::new(),
            engine: None,
        }
    }

    /// The reply to `line`; none for an empty one.
    pub fn answer(&mut self, line: &[u8]) -> Option<String> {
        let message: Value = serde_json::from_slice(line).unwrap_or_default();
        let outcome = match message["op"].as_str() {
            Some("egg") => {
                self.keep_chunk(&message);
                return self.reader.answer(line);
            }
            Some("load") | None => return self.reader.answer(line),
            Some(op) => self.carry_out(op, &message),
        };
        let mut reply = outcome.unwrap_or_else(|error| json!({"error": error.to_string()}));
        reply["id"] = message["id"].clone();
        Some(reply.to_string())
    }

    fn keep_chunk(&mut self, message: &Value) {
        if message["at"] == 0 {
            (self.egg, self.engine) = (Vec::new(), None);
        }
        let data = message["data"].as_str().unwrap_or_default();
        self.egg
            .extend(BASE64_STANDARD.decode(data).unwrap_or_default());
    }

    fn carry_out(&mut self, op: &str, message: &Value) -> Outcome {
        let decimal = |key: &str| message[key].as_str().unwrap_or_default().parse::<u64>();
        match op {
            "hello" => {
                return Ok(json!({
                    "ok": true, "protocol": 1, "name": "a loose engine",
                    "levels": [if self.switches.uses(Freedom::RunsLayout) { "egg-runs" } else { "egg" }, "behaviour"],
                    "extras": (!self.switches.uses(Freedom::NoSaves)).then_some(["own-saves"]),
                    "max_line": 1 << 20, "max_egg": 32 << 20,
                }));
            }
            "new" => self.engine = Some(self.start(message, decimal("seed")?)?),
            "restore" => {
                let mut engine = self.start(message, 0)?;
                if !engine.restore(message["text"].as_str().ok_or("no text")?) {
                    return Ok(json!({"ok": false, "message": "not a save"}));
                }
                self.engine = Some(engine);
            }
            "apply" => {
                return Ok(json!({"ok": self.engine()?.apply(&message["request"]).is_some()}));
            }
            "advance" => self.engine()?.advance(decimal("ticks")?),
            "observe" => {
                let (ticks, engine) = (decimal("ticks")?, self.engine()?);
                let look = |_| {
                    engine.advance(ticks);
                    engine.look()
                };
                let seen: Vec<_> = (0..u8::deserialize(&message["count"])?).map(look).collect();
                return Ok(json!({"ok": true, "seen": seen}));
            }
            "capture" => return Ok(json!({"ok": true, "save": self.engine()?.world})),
            _ => return Err("unknown op".into()),
        }
        Ok(json!({"ok": true}))
    }

    fn start(&self, message: &Value, seed: u64) -> Result<Engine, Box<dyn std::error::Error>> {
        let pet = Pet::read(&self.egg, &self.switches).ok_or("no egg is loaded")?;
        let screen = Screen::deserialize(&message["screen"])?;
        Ok(Engine::new(pet, screen, seed, self.switches.clone()))
    }

    fn engine(&mut self) -> Result<&mut Engine, &'static str> {
        self.engine.as_mut().ok_or("no world has been started")
    }
}
