//! A report of costs as one web page, with no script and nothing to fetch.

use std::fmt::Write;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use negg_runner::text::printable;

use super::Report;

/// The units of a timeline's height.
const HEIGHT: f64 = 100.0;

/// The frames of every state and fade.
#[derive(Default)]
pub struct Chart {
    /// The time that a frame may take, if these are a device's times.
    pub budget_ms: Option<f64>,
    /// How the processor's time and the bus's make a frame's.
    pub rule: &'static str,
    /// What one step of a timeline is.
    pub step: &'static str,
    pub rows: Vec<Row>,
}

/// One state or fade.
pub struct Row {
    pub name: String,
    pub seconds: f64,
    pub samples: Vec<Sample>,
}

/// One frame. A part that is not counted is 0.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub cpu_ms: f64,
    pub bus_ms: f64,
    pub total_ms: f64,
}

impl Row {
    fn worst(&self) -> Sample {
        let rank = |a: &&Sample, b: &&Sample| {
            (a.total_ms.total_cmp(&b.total_ms)).then(a.cpu_ms.total_cmp(&b.cpu_ms))
        };
        self.samples
            .iter()
            .max_by(rank)
            .copied()
            .unwrap_or_default()
    }
}

pub fn html(command: &str, report: &Report) -> String {
    let (heading, chart) = (printable(&report.heading), &report.chart);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (if report.is_good { "Passed" } else { "Failed" }) " · negg " (command) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { "negg " (command) }
                p { (heading) }
                p.verdict.over[!report.is_good] { (printable(&report.verdict)) }
                ul { @for finding in &report.findings { li { (printable(finding)) } } }
                dl { @for (name, text) in &report.totals { dt { (name) } dd { (printable(text)) } } }
                @if !chart.rows.is_empty() { (chart.bars()) (chart.timelines()) }
                @for note in &report.notes { p.note { (printable(note)) } }
            }
        }
    };
    page.into_string()
}

impl Chart {
    fn is_over(&self, sample: Sample) -> bool {
        self.budget_ms
            .is_some_and(|budget| sample.total_ms > budget)
    }

    fn key(&self) -> Markup {
        let has = |part: fn(&Sample) -> f64| self.rows.iter().any(|row| part(&row.worst()) > 0.0);
        html! {
            p.key {
                @if has(|it| it.cpu_ms) { span.cpu { "processor" } " " }
                @if has(|it| it.bus_ms) { span.bus { "bus" } " " }
                @if let Some(budget) = self.budget_ms { span.budget { "budget, " (ms(budget)) } }
            }
        }
    }

    fn bars(&self) -> Markup {
        let longest = self.rows.iter().map(|row| row.worst().total_ms);
        let full = 1.04 * longest.fold(self.budget_ms.unwrap_or(f64::MIN_POSITIVE), f64::max);
        let share = |ms: f64| format!("{:.2}%", 100.0 * ms / full);
        html! {
            h2 { "The worst frame of each" }
            p { (self.rule) }
            (self.key())
            div.bars {
                @for row in &self.rows {
                    @let worst = row.worst();
                    @let parts = format!("processor {}, bus {}", ms(worst.cpu_ms), ms(worst.bus_ms));
                    span { (row.name) }
                    svg role="img" aria-label=(parts) {
                        title { (parts) }
                        rect.cpu y="2" height="8" width=(share(worst.cpu_ms)) {}
                        // After the processor, or beside it: either way it ends with the frame.
                        @let start = if worst.total_ms > worst.cpu_ms { worst.total_ms - worst.bus_ms } else { 0.0 };
                        rect.bus x=(share(start)) y="11" height="8" width=(share(worst.bus_ms)) {}
                        @if let Some(budget) = self.budget_ms {
                            line.budget x1=(share(budget)) x2=(share(budget)) y2="100%" {}
                        }
                    }
                    span.figure.over[self.is_over(worst)] {
                        (ms(worst.total_ms)) @if self.is_over(worst) { ", late" }
                    }
                }
            }
        }
    }

    fn timelines(&self) -> Markup {
        html! {
            h2 { "Over time" }
            p { "Each step is " (self.step) ". Each chart has its own scale, up to its worst frame." }
            (self.key())
            div.timelines { @for row in &self.rows { (self.timeline(row)) } }
        }
    }

    fn timeline(&self, row: &Row) -> Markup {
        let (worst, steps) = (row.worst(), row.samples.len());
        let y = |ms: f64| (HEIGHT * (1.0 - ms / worst.total_ms.max(f64::MIN_POSITIVE))).round();
        let outline = |part: fn(&Sample) -> f64| {
            let (mut path, mut last) = (format!("M0 {HEIGHT}"), HEIGHT);
            for (x, sample) in row.samples.iter().enumerate() {
                let next = y(part(sample));
                if next != last {
                    write!(path, "H{x}V{next}").expect("a string takes any text");
                }
                last = next;
            }
            format!("{path}H{steps}V{HEIGHT}Z")
        };
        let scale = format!("{:.1} s, at worst {}", row.seconds, ms(worst.total_ms));
        html! {
            figure {
                figcaption { b { (row.name) } " " span.over[self.is_over(worst)] { (scale) } }
                svg role="img" aria-label=(scale) viewBox={ "0 0 " (steps) " " (HEIGHT) } preserveAspectRatio="none" {
                    path.bus d=(outline(|it| it.total_ms)) {}
                    path.cpu d=(outline(|it| it.cpu_ms)) {}
                    @if let Some(budget) = self.budget_ms.filter(|_| self.is_over(worst)) {
                        line.budget x2=(steps) y1=(y(budget)) y2=(y(budget)) {}
                    }
                }
            }
        }
    }
}

fn ms(ms: f64) -> String {
    match ms {
        0.0 | 0.1.. => format!("{ms:.2} ms"),
        _ => format!("{:.1} µs", ms * 1e3),
    }
}
