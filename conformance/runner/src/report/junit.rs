//! The report for CI services.

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{Report, suite};
use crate::results::{CaseResult, Outcome};
use crate::text::printable;

impl Report<'_> {
    /// JUnit XML, with a suite for each level. A known failure counts as skipped.
    pub fn junit(&self) -> String {
        let mut report = quick_junit::Report::new("negg conform");
        report.set_time(self.results.time);
        for level in self.results.levels().into_keys() {
            let results = self.results.of_level(level);
            let mut suite = test_suite(level.name());
            suite.add_test_cases(results.map(|result| self.test_case(result)));
            report.add_test_suite(suite);
        }
        // Without these, a run that was cut short would look green.
        if !self.results.problems.is_empty() {
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
            status.set_message(printable(&self.results.problems.join("; ")));
            let mut suite = test_suite("run");
            suite.add_test_case(TestCase::new("the run as a whole", status));
            report.add_test_suite(suite);
        }
        report.to_string().expect("writing to memory does not fail")
    }

    fn test_case(
        &self,
        CaseResult {
            case,
            outcome,
            time,
            ..
        }: &CaseResult<'_>,
    ) -> TestCase {
        let failed = TestCaseStatus::non_success(NonSuccessKind::Failure);
        let (mut status, message) = match outcome {
            Outcome::Passed => (TestCaseStatus::success(), ""),
            Outcome::Failed(failure) => (failed, failure.problem.as_str()),
            Outcome::UnexpectedPass => (failed, "it passes; take it off the known failures"),
            Outcome::KnownFailure(_) => (TestCaseStatus::skipped(), "a known failure"),
            Outcome::Skipped(why) => (TestCaseStatus::skipped(), why.as_str()),
        };
        status.set_message(printable(message));
        if let Some(failure) = outcome.failure() {
            status.set_description(self.details_text(case, failure));
        }
        let mut test = TestCase::new(printable(&case.name), status);
        test.set_classname(case.level.name()).set_time(*time);
        test
    }
}

fn test_suite(name: &str) -> TestSuite {
    let mut tests = TestSuite::new(name);
    tests.add_properties([
        ("negg.version", suite::VERSION),
        ("negg.suite", suite::DIGEST.as_str()),
    ]);
    tests
}
