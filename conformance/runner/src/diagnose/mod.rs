//! Finding out more about a wrong hash, by playing the case again beside the reference.

mod cause;
mod pair;
mod picture;
mod snapshot;
mod stop;
mod tick;

use negg_vectors::Case;
use serde::Serialize;

pub use cause::Cause;
pub(crate) use picture::png;
pub use picture::{Enlargement, Pictures};
pub use snapshot::Description;
pub use stop::Stop;
pub use tick::Divergence;

use self::pair::Pair;
use crate::adapt::adapted;
use crate::behaviour::Breach;
use crate::steps::starts_world;
use crate::{Client, Fault};

/// Where a port's world or screen departs from the reference's.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Diagnosis {
    /// The first tick on which the worlds differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub divergence: Option<Divergence>,
    /// What each of the two painted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pictures: Option<Pictures>,
    /// How the contract is broken, in the level `behaviour`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub breach: Option<Breach>,
    /// Why the diagnosis is not complete.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undiagnosed: Option<String>,
}

/// Whether `case` has a world by step `failed`, and so a tick or a pixel to look for.
pub(crate) fn has_world(case: &Case, failed: usize) -> bool {
    case.steps[..=failed].iter().any(starts_world)
}

/// Looks into step `failed` of `case`, which `port` answered wrongly.
pub fn diagnose(port: &mut Client, case: &Case, failed: usize) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    let case = &*adapted(case, port.hello());
    let steps = &case.steps[..=failed];
    if !has_world(case, failed) {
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
    // The case has failed already, whatever its replay logs.
    port.take_case_log();
    diagnosis
}
