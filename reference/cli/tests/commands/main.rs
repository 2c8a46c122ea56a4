//! The commands, as a user or a script calls them. `negg serve` has a test program of its own.

mod conform;
mod devices;
mod diff;
#[cfg(target_os = "linux")]
mod endings;
#[cfg(target_os = "linux")]
mod limits;
mod outputs;
mod pets;
#[cfg(target_os = "linux")]
mod torn_saves;

use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// For commands that wait for a port: longer than a busy machine keeps one waiting.
const PATIENT: &str = "--timeout=120";

/// `negg` in `folder`, with the words of `args`. Only spaces part them, so JSON needs no quotes.
fn command(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_negg"));
    command.current_dir(folder).args(args.split(' '));
    command
}

/// The exit status of `command`, and the JSON that it prints.
fn status_and_json(command: &mut Command) -> (i32, Value) {
    let output = command.output().unwrap();
    let json = serde_json::from_slice(&output.stdout).unwrap();
    (output.status.code().unwrap(), json)
}

/// Runs [`command`] with `--json`.
fn negg(folder: &Path, args: &str) -> (i32, Value) {
    status_and_json(&mut command(folder, &format!("--json {args}")))
}

/// What [`command`] prints on stdout.
fn text(folder: &Path, args: &str) -> String {
    String::from_utf8(command(folder, args).output().unwrap().stdout).unwrap()
}
