//! The report for scripts.

use serde_json::{Value, json};

use super::details::stop_command;
use super::suspects::suspects;
use super::{Report, suite};
use crate::results::{CaseResult, Outcome};

impl Report<'_> {
    /// `{ok, passed, failed, skipped, cases: [{name, level, rules, outcome}], …}`.
    pub fn json(&self) -> Value {
        let results = self.results;
        let mut report = json!(results.tally());
        report["ok"] = results.is_good().into();
        report["version"] = suite::VERSION.into();
        report["suite"] = json!(*suite::DIGEST);
        report["port"] = json!(results.port);
        report["levels_passed"] = json!(self.levels_passed());
        report["problems"] = json!(results.problems);
        report["notes"] = json!(results.notes);
        report["untested"] = json!(results.untested);
        report["suspects"] = json!(suspects(self.results));
        report["marks"] = negg_spec::rules()
            .map(|rule| (rule.id, rule.mark().name()))
            .collect();
        report["restarts"] = results.restarts.into();
        report["cases"] = results
            .cases
            .iter()
            .map(|result| self.case_json(result))
            .collect();
        report
    }

    fn case_json(&self, CaseResult { case, outcome, .. }: &CaseResult<'_>) -> Value {
        let mut entry = json!({"name": case.name, "level": case.level, "rules": case.rules, "outcome": outcome.name()});
        if let Outcome::Skipped(reason) = outcome {
            entry["reason"] = json!(reason);
        }
        if let Some(failure) = outcome.failure() {
            entry["failure"] = json!(failure);
            entry["repeat"] = (self.repeat)(case, &[]).into();
            if let Some(command) = stop_command(case, failure, self.repeat) {
                entry["stop"] = command.into();
            }
        }
        entry
    }
}
