//! Writes a case's steps by playing them on the reference port.
//!
//! A step expects what the reference replied. That alone would show only that nothing has changed,
//! so a case also *states* what the specification says must come out, and building it panics when
//! the reference disagrees.

mod extended;
mod render;
mod save;
mod stage;
mod world;

use base64::prelude::{BASE64_STANDARD, Engine};
use negg_protocol::Port;
use negg_vectors::{EggData, Step};
use serde_json::{Value, json};

use crate::Topic;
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
        if step.op() == "load" {
            let (size, data) = (self.egg.size(), BASE64_STANDARD.encode(self.egg.to_bytes()));
            self.accepted(&Step::send(
                json!({"op": "egg", "size": size, "at": 0, "data": data}),
            ));
        }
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
