//! A port and the reference, side by side.

use negg_vectors::{Case, Step};
use serde_json::Value;

use crate::steps::{perform, preload};
use crate::{Client, Fault, Fields};

/// A port and the reference, which are given the same requests.
pub(super) struct Pair<'a> {
    pub port: &'a mut Client,
    pub reference: Client,
    pub case: &'a Case,
}

/// Their replies to one request.
pub(super) struct Replies {
    pub expected: Fields,
    pub got: Fields,
}

impl Pair<'_> {
    /// Plays `steps` as the start of the case.
    pub fn replay(&mut self, steps: &[Step]) -> Result<(), Fault> {
        for client in [&mut self.reference, self.port] {
            for step in preload(client, self.case).iter().chain(steps) {
                perform(client, self.case, step)?;
            }
        }
        Ok(())
    }

    pub fn perform(&mut self, step: &Step) -> Result<Replies, Fault> {
        let expected = perform(&mut self.reference, self.case, step)?;
        Ok(Replies {
            expected,
            got: perform(self.port, self.case, step)?,
        })
    }

    pub fn ask(&mut self, request: Value) -> Result<Replies, Fault> {
        self.perform(&Step::send(request))
    }
}

impl Replies {
    pub fn differ_in(&self, key: &str) -> bool {
        self.expected
            .get(key)
            .is_some_and(|expected| self.got.get(key) != Some(expected))
    }

    /// The expected and the port's bytes in the field `key`.
    pub fn bytes(
        &self,
        key: &str,
        decode: fn(&str) -> Option<Vec<u8>>,
    ) -> Result<[Vec<u8>; 2], Fault> {
        let read = |reply: &Fields| {
            let bytes = reply.get(key).and_then(Value::as_str).and_then(decode);
            bytes.ok_or_else(|| {
                Fault::Broken(format!("the reply's \"{key}\" is missing or malformed"))
            })
        };
        Ok([read(&self.expected)?, read(&self.got)?])
    }
}
