//! However a run or its port ends, the status and the reports tell of it, and nothing lives on.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::{PATIENT, command, negg, status_and_json};

const ONE_CASE: &str = "conform --filter states/hoop/shot";
const REPORTS: &str = "--junit r.xml --html=r.html --transcript r.txt";

/// `negg` with `args`, against a shell script in which `$0` is `negg`.
fn against(folder: &Path, args: &str, script: &str) -> Command {
    let mut command = command(
        folder,
        &format!("--json {args} {PATIENT} --exit-timeout=120"),
    );
    command.args(["--", "sh", "-c", script, env!("CARGO_BIN_EXE_negg")]);
    command
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap_or_default()
}

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed().as_secs() < 120, "never: {what}");
        sleep(Duration::from_millis(10));
    }
}

/// Whether the process whose id is in the file `name` runs. A zombie has no command line.
fn lives(folder: &Path, name: &str) -> bool {
    let id: u32 = read(folder, name).trim().parse().unwrap();
    !read(Path::new("/proc"), &format!("{id}/cmdline")).is_empty()
}

fn run_green(folder: &Path) {
    assert_eq!(
        negg(folder, &format!("{ONE_CASE} {REPORTS} {PATIENT}")).0,
        0
    );
    assert!(read(folder, "r.html").contains("<title>Passed"));
}

fn assert_reports_say(folder: &Path, says: &str) {
    let [junit, page, transcript] = ["r.xml", "r.html", "r.txt"].map(|name| read(folder, name));
    assert!(
        junit.contains("errors=\"1\"") && junit.contains(says),
        "{says}: {junit}"
    );
    assert!(
        page.contains("<title>Failed") && page.contains(says),
        "{says}"
    );
    assert!(!transcript.contains("states/hoop/shot"), "{says}");
}

#[test]
fn a_run_that_does_not_start_replaces_the_last_reports() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    fs::write(folder.join("notes.txt"), "My own words.").unwrap();
    for (args, says) in [
        ("--levle egg", "unexpected argument"),
        ("--timeout 0", "expected seconds"),
        ("--filter nothing", "no case is named"),
        ("--known-failures missing.txt", "cannot read"),
        ("--list-failures notes.txt", "add --force"),
        ("--list", "--list was given"),
        ("-- ./missing", "cannot run"),
        ("-- false", "no answer to hello"),
    ] {
        run_green(folder);
        negg(folder, &format!("conform {REPORTS} {args}"));
        assert_reports_say(folder, says);
    }
    assert_eq!(negg(folder, "conform --levle --junit notes.txt").0, 2);
    assert_eq!(negg(folder, "conform --html notes.txt").0, 2);
    assert_eq!(read(folder, "notes.txt"), "My own words.");
}

#[test]
fn a_signal_leaves_neither_old_reports_nor_a_hung_port() {
    for (signal, says) in [
        ("INT", "interrupted"),
        ("TERM", "interrupted"),
        ("KILL", "was killed"),
    ] {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path();
        run_green(folder);
        let hung = "trap '' TERM; read hello; sleep 600 & echo $! >child; wait";
        let mut run = against(folder, &format!("{ONE_CASE} {REPORTS}"), hung);
        let mut run = run.stdout(Stdio::null()).spawn().unwrap();
        wait_until("the port starts", || read(folder, "child").ends_with('\n'));
        let kill = format!("kill -s {signal} {}", run.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(!run.wait().unwrap().success());
        assert_reports_say(folder, says);
        wait_until("the port ends", || !lives(folder, "child"));
    }
}

#[test]
fn a_daemon_of_the_port_ends_with_the_run() {
    let daemon = "setsid env -i sh -c 'sleep 600 & echo $! >child; wait' >/dev/null &
        until [ -s child ]; do sleep 0.01; done";
    for (end, status) in [("exec \"$0\" port", 0), ("exit 3", 1)] {
        let scratch = tempfile::tempdir().unwrap();
        let mut run = against(scratch.path(), ONE_CASE, &format!("{daemon}; {end}"));
        assert_eq!(status_and_json(&mut run).0, status);
        assert!(!lives(scratch.path(), "child"), "{end}");
    }
}

#[test]
fn a_failing_exit_fails_every_command() {
    let scratch = tempfile::tempdir().unwrap();
    let board = r#"{"name": "slow", "screen": {"w": 64, "h": 64}, "fps": 1}"#;
    let mut profile = negg(scratch.path(), "budget frog").1["device"].take();
    let changes: serde_json::Map<_, _> = serde_json::from_str(board).unwrap();
    profile.as_object_mut().unwrap().extend(changes);
    fs::write(scratch.path().join("board.json"), profile.to_string()).unwrap();
    for args in [
        ONE_CASE,
        "diff --runs 2",
        "bench --egg frog --device board.json",
    ] {
        let leaky = "\"$0\" port; echo never freed >&2; exit 23";
        let (status, report) = status_and_json(&mut against(scratch.path(), args, leaky));
        let problem = "the port failed after its last reply (exit status: 23)\n  | never freed";
        assert_eq!((status, &report["ok"]), (1, &Value::from(false)), "{args}");
        assert_eq!(report["problems"][0], problem, "{report}");
    }
}

#[test]
fn the_repeat_command_of_a_script_with_line_breaks_can_be_pasted() {
    let scratch = tempfile::tempdir().unwrap();
    let wrong = "# It's \"wrong\".\n\"$0\" port | sed -u 's/\"states\":/\"none\":/'\n";
    let (_, first) = status_and_json(&mut against(scratch.path(), ONE_CASE, wrong));
    let repeat = first["cases"][0]["repeat"].as_str().unwrap();
    let pasted = Command::new("sh").args(["-c", repeat]).output().unwrap();
    let text = String::from_utf8(pasted.stdout).unwrap();
    assert!(text.contains(&format!("repeat    {repeat}\n")), "{text}");
}

#[test]
fn a_list_of_failures_is_updated_in_place_and_outlasts_a_failed_start() {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, kept) = (scratch.path(), "# Later.\r\nstage/some/case\r\n");
    for options in ["", " --known-failures known.txt"] {
        let list = format!("\u{feff}{kept}states/hoop/shot\r\n");
        fs::write(folder.join("known.txt"), &list).unwrap();
        let args = format!("{ONE_CASE} {PATIENT} --list-failures known.txt{options}");
        assert_eq!(negg(folder, &format!("{args} -- false")).0, 1);
        assert_eq!(read(folder, "known.txt"), list);
        negg(folder, &args);
        assert_eq!(read(folder, "known.txt"), kept);
    }
}

#[test]
fn a_case_whose_facts_were_not_compared_stays_on_the_list() {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, accepted) = (scratch.path(), "egg/file/smallest\n");
    let cases = negg_vectors::cases();
    let refusal = cases.iter().find(|case| {
        case.name.starts_with("egg/file/") && matches!(&case.steps[..], [it] if it.code.is_some())
    });
    let list = format!("{accepted}{}\n", refusal.unwrap().name);
    fs::write(folder.join("known.txt"), list).unwrap();
    let args = "conform --verdicts-only --filter egg/file/* --list-failures known.txt";
    assert_eq!(negg(folder, &format!("{args} {PATIENT}")).0, 0);
    assert_eq!(read(folder, "known.txt"), accepted);
}
