//! The report as one web page, with no script and nothing to fetch.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use negg_vectors::{Case, Level};

use super::Report;
use super::suspects::suspects;
use crate::play::Failure;
use crate::results::{Outcome, Tally};
use crate::text::shortened;

const OPEN_FAILURES: usize = 10;

impl Report<'_> {
    /// A self-contained page: the levels, each failure with its pictures, and every case.
    pub fn html(&self) -> String {
        let results = self.results;
        let (class, word) = if results.is_good() {
            ("passed", "Passed")
        } else {
            ("failed", "Failed")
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
                    @for problem in &results.problems { pre.failed { (problem) } }
                    (self.level_table())
                    @if results.tally().failed > 0 {
                        (self.suspect_table())
                        h2 { "Failures" }
                        @for (index, (case, failure)) in results.failures().enumerate() {
                            (self.failure_block(case, failure, index < OPEN_FAILURES))
                        }
                    }
                    h2 { "Every case" }
                    @for (level, tally) in results.levels() { (self.case_table(level, tally)) }
                }
            }
        };
        page.into_string()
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
                        td.short { code { (suspect.rule) } }
                        td.count { (suspect.failed) " of " (suspect.ran) }
                        td { (shortened(&suspect.says(), 200)) }
                    }
                }
            }
        }
    }

    fn failure_block(&self, case: &Case, failure: &Failure, open: bool) -> Markup {
        html! {
            details.failure id=(case.name) open[open] {
                summary { code { (case.name) } }
                table.rows {
                    @for (label, text) in self.details(case, failure) { tr { th { (label) } td { (text) } } }
                }
                @if let Some(pictures) = &failure.diagnosis.pictures {
                    div.pictures {
                        @for (name, png) in pictures.images() {
                            figure {
                                img alt=(name) src={ "data:image/png;base64," (BASE64_STANDARD.encode(png)) };
                                figcaption { (name) }
                            }
                        }
                    }
                }
            }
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
                                @if let Outcome::Failed(_) = outcome { a href={ "#" (case.name) } { code { (case.name) } } }
                                @else { code { (case.name) } }
                                br;
                                (case.purpose) " (" (case.rules.join(", ")) ")"
                                @if let Outcome::Skipped(why) = outcome { " Skipped: " (why) "." }
                            }
                        }
                    }
                }
            }
        }
    }
}
