//! The report as one web page, with no script and nothing to fetch.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use negg_vectors::{Case, Level};

use super::markdown::formatted;
use super::suspects::suspects;
use super::{Report, suite};
use crate::diagnose::Pictures;
use crate::play::Failure;
use crate::results::{Outcome, Tally};

const OPEN_FAILURES: usize = 10;
const SKETCH_KEY: &str = "the feet in blue, the ball in orange, the breach in magenta";

impl Report<'_> {
    /// A self-contained page: the levels, each failure with its pictures, and every case.
    pub fn html(&self) -> String {
        let results = self.results;
        let known = results.tally().known_failures;
        let (class, word) = match (results.is_good(), known) {
            (true, 0) => ("passed", "Passed"),
            (true, _) => ("known-failure", "Passed but for known failures"),
            (false, _) => ("failed", "Failed"),
        };
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'";
                    title { (word) ": " (self.port_name()) " · negg conformance" }
                    style { (PreEscaped(include_str!("report.css"))) }
                }
                body {
                    h1 { "negg conformance: " (self.port_name()) }
                    p { strong class=(class) { (word) ". " } (self.verdict()) }
                    p { small { (suite::stamp()) } }
                    @for problem in &results.problems { pre.failed { (problem) } }
                    @for note in &results.notes { p.note { "Note: " (note) "." } }
                    @if known > 0 {
                        p.note {
                            "Known failures: " (known) ". They failed, but are listed as expected to, so they do not fail the run. "
                            "The port does not keep their rules, and their levels are not passed in full."
                        }
                    }
                    @if results.tally().unexpected_passes > 0 {
                        p.note { "A case that passes though it is listed as a known failure fails the run. Take it off the list." }
                    }
                    @if !results.cases.is_empty() { (self.sections()) }
                }
            }
        };
        page.into_string()
    }

    fn sections(&self) -> Markup {
        let results = self.results;
        let failing = results
            .cases
            .iter()
            .filter(|it| it.outcome.failure().is_some());
        let cited: BTreeSet<_> = failing
            .flat_map(|it| &it.case.rules)
            .map(String::as_str)
            .collect();
        html! {
            (self.level_table())
            @if results.tally().failed > 0 {
                (self.suspect_table())
                h2 { "Failures" }
                @for (index, (case, failure)) in results.failures().enumerate() {
                    details.failure id=(case.name) open[index < OPEN_FAILURES] { (self.failure_block(case, failure)) }
                }
            }
            @if results.tally().known_failures > 0 {
                h2 { "Known failures" }
                @for result in &results.cases {
                    @if let Outcome::KnownFailure(failure) = &result.outcome {
                        details.failure.known id=(result.case.name) { (self.failure_block(result.case, failure)) }
                    }
                }
            }
            @if !cited.is_empty() { h2 { "The rules of the failing cases" } }
            @for rule in negg_spec::rules().filter(|rule| cited.contains(rule.id)) {
                section.rule id=(rule.id) {
                    h3 { (rule.id) " " small { (rule.chapter) ":" (rule.line) ", " (rule.mark().name()) } }
                    (formatted(rule.text))
                }
            }
            h2 { "Every case" }
            @for (level, tally) in results.levels() { (self.case_table(level, tally)) }
        }
    }

    fn level_table(&self) -> Markup {
        html! {
            table {
                tr { th { "Level" } th.count { "Passed" } th.count { "Failed" } th.count { "Skipped" } th { "Standing" } }
                @for (level, tally) in self.results.levels() {
                    @let standing = self.standing(level, tally);
                    tr {
                        td { code { (level) } }
                        td.count { (tally.all_passed()) }
                        td.count { (tally.all_failed()) }
                        td.count { (tally.skipped) }
                        td class=(standing) { (standing) }
                    }
                }
            }
        }
    }

    fn suspect_table(&self) -> Markup {
        html! {
            h2 { "Rules to look at first" }
            table {
                tr { th { "Rule" } th.count { "Failed" } th { "Says" } }
                @for suspect in suspects(self.results) {
                    tr {
                        @let rule = negg_spec::rule(suspect.rule);
                        td.short { code { (suspect.rule) } @if let Some(rule) = rule { br; small { (rule.mark().name()) } } }
                        td.count { (suspect.failed) " of " (suspect.ran) }
                        td.rule { @if let Some(rule) = rule { (formatted(rule.text)) } }
                    }
                }
            }
        }
    }

    fn failure_block(&self, case: &Case, failure: &Failure) -> Markup {
        html! {
            summary { code { (case.name) } }
            table.rows {
                tr { th { "purpose" } td { (with_code(&case.purpose)) } }
                tr { th { "rules" } td { @for rule in failure.rules(case) { a href={ "#" (rule.id) } { (rule.id) } " " } } }
                @for (label, text) in self.details(case, failure) { tr { th { (label) } td { (text) } } }
            }
            @if let Some(pictures) = &failure.diagnosis.pictures { (figures(pictures)) }
            @if let Some(sketch) = failure.sketch() { div.pictures { (figure(SKETCH_KEY, sketch)) } }
        }
    }

    fn case_table(&self, level: Level, tally: Tally) -> Markup {
        html! {
            details {
                summary { code { (level) } ": " (tally.ran() + tally.skipped) " cases" }
                table {
                    @for result in self.results.of_level(level) {
                        @let (case, outcome) = (result.case, &result.outcome);
                        tr {
                            td class={ "short " (outcome.name()) } { (outcome.name()) }
                            td {
                                @if outcome.failure().is_some() { a href={ "#" (case.name) } { code { (case.name) } } }
                                @else { code { (case.name) } }
                                br;
                                (with_code(&case.purpose)) " (" (case.rules.join(", ")) ")"
                                @if let Outcome::Skipped(why) = outcome { " Skipped: " (why) "." }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn figure(caption: &str, png: &[u8]) -> Markup {
    html! {
        figure {
            img alt=(caption) src={ "data:image/png;base64," (BASE64_STANDARD.encode(png)) };
            figcaption { (caption) }
        }
    }
}

fn figures(pictures: &Pictures) -> Markup {
    html! {
        div.pictures { @for (name, png) in pictures.images() { (figure(name, &png)) } }
        @if let Some(enlargement) = pictures.enlargement() {
            @let [x, y] = enlargement.pixel;
            div.pictures.enlarged {
                @for (name, png) in enlargement.images {
                    (figure(&format!("{name}, enlarged, with ({x}, {y}) marked"), &png))
                }
            }
        }
    }
}

/// A case's purpose, in which only backticks are markup.
fn with_code(text: &str) -> Markup {
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}
