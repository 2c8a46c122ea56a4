//! The cases, by topic. A topic that is named after an optional feature needs that feature.

mod eggs;
mod guards;
mod pets;
mod refusals;
mod requests;
mod routes;
mod saves;
mod screen;
mod time;

use super::{Check, Device};

pub struct Script {
    name: &'static str,
    /// The rules that it tests, with spaces between them.
    pub rules: &'static str,
    pub purpose: &'static str,
    pub check: fn(&mut Device) -> Check,
}

const fn case(
    name: &'static str,
    rules: &'static str,
    purpose: &'static str,
    check: fn(&mut Device) -> Check,
) -> Script {
    Script {
        name,
        rules,
        purpose,
        check,
    }
}

/// Every case after its whole name, the simplest topics first.
pub fn all() -> impl Iterator<Item = (String, &'static Script)> {
    let topics = [
        ("routes", routes::CASES),
        ("requests", requests::CASES),
        ("refusals", refusals::CASES),
        ("time", time::CASES),
        ("screen", screen::CASES),
        ("pets", pets::CASES),
        ("guards", guards::CASES),
        ("eggs", eggs::CASES),
        ("saves", saves::CASES),
    ];
    let named = |(topic, scripts): (&'static str, &'static [Script])| {
        scripts
            .iter()
            .map(move |script| (format!("api/{topic}/{}", script.name), script))
    };
    topics.into_iter().flat_map(named)
}
