//! Finding out more about a wrong hash, by playing the case again beside the reference.

mod picture;
mod tick;

use negg_vectors::{Case, Step};
use serde::Serialize;
use serde_json::Value;

pub use picture::Pictures;
pub use tick::Divergence;

use crate::adapt::adapted;
use crate::play::{perform, preload, starts_world};
use crate::{Client, Fault, Fields};

/// Where a port's world or screen departs from the reference's.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Diagnosis {
    /// The first tick on which the worlds differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub divergence: Option<Divergence>,
    /// What each of the two painted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pictures: Option<Pictures>,
    /// Why the diagnosis is not complete.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undiagnosed: Option<String>,
}

/// Looks into step `failed` of `case`, which `port` answered wrongly.
pub fn diagnose(port: &mut Client, case: &Case, failed: usize) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    let case = &*adapted(case, port.hello());
    let steps = &case.steps[..=failed];
    if !steps.iter().any(starts_world) {
        return diagnosis;
    }
    port.remark("diagnosing");
    let mut fill = || -> Result<(), Fault> {
        let reference = Client::reference();
        let pair = &mut Pair {
            port,
            reference,
            case,
        };
        diagnosis.divergence = tick::find(pair, steps)?;
        diagnosis.pictures = picture::fetch(pair, steps)?;
        Ok(())
    };
    diagnosis.undiagnosed = fill().err().map(|fault| fault.to_string());
    port.take_log();
    diagnosis
}

/// A port and the reference, which are given the same requests.
struct Pair<'a> {
    port: &'a mut Client,
    reference: Client,
    case: &'a Case,
}

/// Their replies to one request.
struct Replies {
    expected: Fields,
    got: Fields,
}

impl Pair<'_> {
    /// Plays `steps` as the start of the case.
    fn replay(&mut self, steps: &[Step]) -> Result<(), Fault> {
        for client in [&mut self.reference, self.port] {
            for step in preload(client, self.case).iter().chain(steps) {
                perform(client, self.case, step)?;
            }
        }
        Ok(())
    }

    fn perform(&mut self, step: &Step) -> Result<Replies, Fault> {
        let expected = perform(&mut self.reference, self.case, step)?;
        Ok(Replies {
            expected,
            got: perform(self.port, self.case, step)?,
        })
    }

    fn ask(&mut self, request: Value) -> Result<Replies, Fault> {
        self.perform(&Step::send(request))
    }
}

impl Replies {
    fn differ_in(&self, key: &str) -> bool {
        self.expected
            .get(key)
            .is_some_and(|expected| self.got.get(key) != Some(expected))
    }

    /// The expected and the port's bytes in the field `key`.
    fn bytes(&self, key: &str, decode: fn(&str) -> Option<Vec<u8>>) -> Result<[Vec<u8>; 2], Fault> {
        let read = |reply: &Fields| {
            let bytes = reply.get(key).and_then(Value::as_str).and_then(decode);
            bytes.ok_or_else(|| {
                Fault::Broken(format!("the reply's \"{key}\" is missing or malformed"))
            })
        };
        Ok([read(&self.expected)?, read(&self.got)?])
    }
}
