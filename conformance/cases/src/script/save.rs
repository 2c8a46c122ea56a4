//! The `save` level's steps.

use serde_json::{Value, json};

use super::{Script, agree};
use crate::step::{self, Screen};

impl Script {
    /// The world's save, without a step.
    pub fn save(&mut self) -> Value {
        self.accepted(&step::capture())["save"].take()
    }

    /// States the part of the save at `pointer`, and expects all of it.
    #[track_caller]
    pub fn captures(mut self, pointer: &str, stated: Value) -> Self {
        agree(pointer, Some(&stated), self.save().pointer(pointer));
        let mut reply = self.accepted(&step::capture());
        // A reply may have more fields than are expected, so a `data` that must be left out is named.
        for mutation in reply["save"]["mutations"].as_array_mut().expect("a list") {
            mutation["data"] = mutation["data"].take();
        }
        self.steps.push(step::capture().expect(reply));
        self
    }

    /// Restores `text`, and states the drift.
    #[track_caller]
    pub fn restore(mut self, screen: Screen, text: impl ToString, drift: &[&str]) -> Self {
        let step = step::restore(screen, &text.to_string());
        agree("drift", &json!(drift), &self.accepted(&step)["drift"]);
        self.golden(step)
    }

    #[track_caller]
    pub fn refuse_save(self, screen: Screen, text: impl ToString, code: &str) -> Self {
        self.refused(step::restore(screen, &text.to_string()), code)
    }

    /// Ends the case with a save that may be accepted or refused.
    pub fn either_save(mut self, screen: Screen, text: &str) -> Self {
        self.steps.push(step::restore(screen, text).either());
        self
    }

    /// Captures, and restores over another world. That must be where an unbroken run is, on the
    /// same tick and on each of the 300 after it.
    #[track_caller]
    pub fn round_trip(mut self, screen: Screen) -> Self {
        let (save, hash) = (self.save(), self.hash());
        self = self.golden(step::capture());
        let ahead = self.accepted(&step::advance_with_trail(300));
        let frame = self.accepted(&step::frame());
        self = self.restart(screen, 1).restore(screen, save, &[]);
        agree("the restored hash", hash, self.hash());
        self.stated(step::advance_with_trail(300), ahead)
            .stated(step::frame(), frame)
    }

    /// States the state hash.
    #[track_caller]
    pub fn hash_is(self, hash: &str) -> Self {
        self.stated(step::hash(), json!({"hash": hash}))
    }
}
