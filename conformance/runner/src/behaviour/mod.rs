//! The `behaviour` level: the contract, judged by properties and never by a hash
//! (`spec/behaviour.md`).
//!
//! What is asked next depends on what the pet has done, so these cases are code rather than vectors.
//! No expected value comes from the reference's world or stage.

mod breach;
mod cases;
mod frames;
mod look;
mod motion;
mod setting;
mod sketch;
mod watch;

use negg_vectors::{Case, Level};

pub use breach::Breach;

use self::breach::Stop;
use self::cases::Script;
use self::watch::Watch;
use crate::diagnose::Diagnosis;
use crate::{Client, Failure, Fault, Hello};

/// The extra of a port that captures and restores saves in a format of its own.
const OWN_SAVES: &str = "own-saves";
/// The size of one entry of `seen`, with room for fractions.
const LOOK_BYTES: usize = 140;

/// The name, rules, purpose and egg of each case. They have no steps.
pub fn cases() -> Vec<Case> {
    let describe = |script: &Script| Case {
        name: script.name.clone(),
        level: Level::Behaviour,
        rules: script.rules.iter().map(|&id| id.into()).collect(),
        purpose: script.purpose.clone(),
        egg: script.setting.egg(),
        steps: Vec::new(),
    };
    cases::ALL.iter().map(describe).collect()
}

/// Whether `case` is about saves, which `port` need not have and does not.
pub fn is_waived(case: &Case, port: &Hello) -> bool {
    let saves = port.has(OWN_SAVES) || port.levels.contains(&Level::Save);
    !saves && case.name.starts_with("behaviour/saves/")
}

/// About how many bytes a port's replies to `case` take; 0 for a case of another level.
pub(crate) fn reply_bytes(case: &Case) -> usize {
    script(case).map_or(0, |script| script.looks * LOOK_BYTES)
}

/// The code of `case`, if it is one of [`cases`]. A case from a file always has steps.
pub(crate) fn script(case: &Case) -> Option<&'static Script> {
    let mut all = cases::ALL.iter().filter(|_| case.steps.is_empty());
    all.find(|script| script.name == case.name)
}

/// Plays `case`, whose egg is in a layout that the port reads.
pub(crate) fn play(
    client: &mut Client,
    case: &Case,
    script: &Script,
) -> Result<Option<Failure>, Fault> {
    let mut watch = Watch::new(client, &case.egg, &script.setting);
    let verdict = watch
        .start(crc32fast::hash(case.name.as_bytes()))
        .and_then(|()| (script.check)(&mut watch))
        .and_then(|()| motion::judge(&watch, &script.rules));
    let failure = match verdict {
        Ok(()) => None,
        Err(Stop::Fault(fault @ (Fault::TooLarge(_) | Fault::Interrupted))) => return Err(fault),
        Err(Stop::Fault(fault)) => Some(Failure {
            request: watch.last_request.clone(),
            problem: fault.to_string(),
            ..Failure::default()
        }),
        Err(Stop::Breach(mut breach)) => {
            breach.asked.clone_from(&watch.asked);
            if breach.is_about_places() {
                breach.sketch = Some(sketch::draw(&script.setting, &watch.looks, &breach));
            }
            Some(Failure {
                problem: breach.to_string(),
                diagnosis: Diagnosis {
                    breach: Some(*breach),
                    ..Diagnosis::default()
                },
                ..Failure::default()
            })
        }
    };
    Ok(failure)
}
