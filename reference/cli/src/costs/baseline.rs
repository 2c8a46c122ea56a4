//! Holding a report's figures against those of an earlier one.

use std::collections::HashMap;
use std::fmt;
use std::path::Path;

use negg_host::device::Device;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Report;
use crate::failure::Failure;
use crate::input;

/// The keys of a report that are costs, or that lead to costs. `frames` and the device's own are not.
const COSTS: [&str; 19] = [
    "flash",
    "engine_flash",
    "capacity",
    "spans",
    "ram",
    "total",
    "states",
    "fades",
    "state_in_fade",
    "load",
    "save",
    "workloads",
    "pixels",
    "cpu_ms",
    "bus_ms",
    "tick_ns",
    "frame_ns",
    "mean",
    "worst",
];
/// The terminal and the page name so many of the figures that have risen.
const MOST_NAMED: usize = 20;
/// A figure that has been printed and read again may differ in its last digit.
const ROUNDING: f64 = 1e-9;

pub struct Baseline<'a> {
    file: &'a Path,
    report: Value,
}

#[derive(Serialize)]
pub struct Comparison {
    tolerance_percent: f64,
    compared: usize,
    /// The steepest first.
    pub risen: Vec<Rise>,
    notes: Vec<String>,
}

#[derive(Serialize)]
pub struct Rise {
    figure: String,
    before: f64,
    after: f64,
}

impl<'a> Baseline<'a> {
    pub fn read(file: &'a Path) -> Result<Self, Failure> {
        let report = serde_json::from_str(&input::read_text(file)?)
            .map_err(|error| refusal(file, format_args!("is not JSON ({error})")))?;
        Ok(Self { file, report })
    }

    pub fn compare(
        &self,
        command: &str,
        report: &Report,
        tolerance_percent: f64,
    ) -> Result<Comparison, Failure> {
        let before: HashMap<_, _> = figures("", &self.report).into_iter().collect();
        let (mut now, mut notes) = (figures("", &report.json), Vec::new());
        now.retain(|(name, _)| !report.noisy.iter().any(|noisy| name.ends_with(noisy)));
        let all = now.len();
        let paired = now.into_iter().filter_map(|(figure, after)| {
            let before = *before.get(&figure)?;
            Some(Rise {
                figure,
                before,
                after,
            })
        });
        let mut risen: Vec<_> = paired.collect();
        let compared = risen.len();
        if compared == 0 {
            return Err(refusal(
                self.file,
                format_args!("is no report of negg {command}"),
            ));
        }
        risen.retain(|it| it.after > it.before * (1.0 + tolerance_percent / 100.0 + ROUNDING));
        risen.sort_by(|a, b| (b.after / b.before).total_cmp(&(a.after / a.before)));
        if compared < all {
            notes.push(format!(
                "the baseline lacks {} of this report's figures",
                all - compared
            ));
        }
        let device = |report: &Value| Device::deserialize(&report["device"]).ok();
        if device(&self.report) != device(&report.json) {
            notes.push("the baseline is of another device profile".into());
        }
        for key in ["pet", "port", "judged"] {
            let (before, now) = (&self.report[key], &report.json[key]);
            if !before.is_null() && before != now {
                notes.push(format!("the baseline's \"{key}\" is {before}, not {now}"));
            }
        }
        Ok(Comparison {
            tolerance_percent,
            compared,
            risen,
            notes,
        })
    }
}

fn refusal(file: &Path, problem: fmt::Arguments<'_>) -> Failure {
    let message = format!(
        "{} {problem}; a baseline is what an earlier run printed with --json",
        file.display()
    );
    Failure::wrong("baseline.report", message)
}

/// Each cost in `value`, under a name such as `states.party.cpu_ms.worst`.
fn figures(path: &str, value: &Value) -> Vec<(String, f64)> {
    let under =
        |(key, child): (&str, _)| figures(format!("{path}.{key}").trim_start_matches('.'), child);
    match value {
        Value::Object(fields) => (COSTS.iter())
            .filter_map(|&key| Some((key, fields.get(key)?)))
            .flat_map(under)
            .collect(),
        Value::Array(rows) => (rows.iter())
            .filter_map(|row| Some((row["name"].as_str()?, row)))
            .flat_map(under)
            .collect(),
        _ => Vec::from_iter(value.as_f64().map(|figure| (path.into(), figure))),
    }
}

impl Comparison {
    pub fn findings(&self) -> Vec<String> {
        let named = self.risen.iter().take(MOST_NAMED).map(Rise::to_string);
        let more = self
            .risen
            .len()
            .checked_sub(MOST_NAMED)
            .filter(|&it| it > 0);
        let more = more.map(|more| format!("and {more} more, which --json lists"));
        let notes = self.notes.iter().map(|note| format!("note: {note}"));
        named.chain(more).chain(notes).collect()
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (risen, compared, tolerance) =
            (self.risen.len(), self.compared, self.tolerance_percent);
        write!(
            f,
            "{risen} of {compared} figures rose more than {tolerance}% over the baseline"
        )
    }
}

impl fmt::Display for Rise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [before, after] = [self.before, self.after].map(|it| (it * 1e4).round() / 1e4);
        write!(f, "{} rose from {before} to {after}", self.figure)?;
        match self.before > 0.0 {
            true => write!(f, " (+{:.1}%)", 100.0 * (self.after / self.before - 1.0)),
            false => Ok(()),
        }
    }
}
