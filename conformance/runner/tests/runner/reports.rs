//! The four reports of one run.

use negg_runner::report::{Report, suite};
use negg_vectors::Level;
use serde_json::json;

use super::*;

fn with_report(mut client: Client, names: &[&str], check: impl FnOnce(&Report<'_>)) {
    let published: Vec<_> = [GOOD, REFUSED, STATES]
        .map(|name| case(name).clone())
        .into();
    let mut results = run(&mut client, names.iter().map(|name| case(name)));
    results.time = Duration::ZERO;
    results.port.name = Some("<script>\x07".into());
    check(&Report {
        results: &results,
        published: &published,
        repeat: &|case, _| format!("negg conform --filter {}", case.name),
    });
}

fn with_wrong_code(check: impl FnOnce(&Report<'_>)) {
    with_report(broken(Flaw::WrongCode), &[GOOD, REFUSED, STATES], check);
}

#[test]
fn the_text_names_the_rule_the_values_and_the_command() {
    with_wrong_code(|report| {
        // The rule's line and wording, and the reference's message, are pinned elsewhere.
        let cut = |line: &str| {
            [".md:", ": anims["]
                .iter()
                .fold(line, |line, mark| line.split(mark).next().unwrap())
                .to_owned()
                + "\n"
        };
        let text = report.text(false).replace(&suite::stamp(), "STAMP");
        insta::assert_snapshot!(text.lines().map(cut).collect::<String>());
    });
}

#[test]
fn every_form_names_the_version_and_the_suite() {
    with_wrong_code(|report| {
        let json = report.json().to_string();
        for form in [report.text(false), json, report.junit(), report.html()] {
            assert!(form.contains(suite::VERSION) && form.contains(&*suite::DIGEST));
        }
    });
}

#[test]
fn a_filtered_level_is_not_passed_in_full() {
    with_report(Client::reference(), &[GOOD, STATES], |report| {
        assert_eq!(report.levels_passed(), [Level::States])
    });
}

#[test]
fn a_port_that_fails_everything_gets_one_failure_in_full() {
    with_report(broken(Flaw::Lenient), &[REFUSED; 4], |report| {
        assert_eq!(
            [false, true].map(|verbose| report.text(verbose).matches("FAIL ").count()),
            [1, 4]
        );
    });
}

#[test]
fn the_json_has_the_fields_that_scripts_rely_on() {
    with_wrong_code(|report| {
        let report = report.json();
        assert_eq!(
            json!([
                report["ok"],
                report["passed"],
                report["failed"],
                report["skipped"]
            ]),
            json!([false, 2, 1, 0])
        );
        assert_eq!(
            report["cases"][0],
            json!({"name": GOOD, "level": "egg", "rules": ["PROTO-1"], "outcome": "passed"})
        );
        assert_eq!(
            report["cases"][1]["failure"]["differences"][0]["expected"],
            "egg.block"
        );
    });
}

#[test]
fn the_junit_report_is_xml_with_the_right_counts() {
    with_wrong_code(|report| {
        let xml = report.junit();
        let document = roxmltree::Document::parse(&xml).unwrap();
        assert_eq!(
            ["tests", "failures"].map(|name| document.root_element().attribute(name)),
            [Some("3"), Some("1")]
        );
    });
}

#[test]
fn a_ports_text_stays_text() {
    with_wrong_code(|report| {
        let page = report.html();
        assert!(
            page.contains("egg.&lt;b&gt;") && !page.contains("<b>") && !page.contains("<script>")
        );
        assert!(
            ![page, report.text(true), report.junit()]
                .concat()
                .contains(['\x1b', '\x07'])
        );
    });
}

#[test]
fn the_page_holds_its_pictures() {
    with_report(
        broken(Flaw::Smudge),
        &["render/adapter/most-pixels"],
        |report| {
            assert_eq!(
                report
                    .html()
                    .matches("src=\"data:image/png;base64,")
                    .count(),
                5
            );
        },
    );
}
