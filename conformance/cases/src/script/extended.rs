//! The `extended` level's steps.

use negg_vectors::Step;
use negg_vectors::judge::judge;
use serde_json::{Value, json};

use super::Script;
use crate::step;

impl Script {
    /// Adds a step whose reply has at least what is `stated`, at any depth.
    #[track_caller]
    pub fn includes(mut self, step: Step, stated: Value) -> Self {
        let step = step.expect(stated);
        let reply = self.reply(&step);
        let verdict = judge(&step, reply.as_object().expect("an object"));
        assert_eq!(verdict, Ok(()), "the reference disagrees");
        self.steps.push(step);
        self
    }

    /// Loads the egg, and states which fields are in play.
    #[track_caller]
    pub fn in_play(self, names: &[&str]) -> Self {
        self.includes(step::load(), json!({"extended": names}))
    }

    /// Adds the steps of `other`, which is of another egg, and states the same replies.
    #[track_caller]
    pub fn like(mut self, other: Self) -> Self {
        for step in other.steps {
            let stated = step.expect.clone().into();
            self = self.stated(step, stated);
        }
        self
    }
}
