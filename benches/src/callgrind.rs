//! Counting instructions with `valgrind --tool=callgrind`.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

/// Keeps glibc from `rep movsb`, which copies any length in what counts as one instruction a byte.
const TUNABLES: &str =
    "glibc.cpu.x86_rep_movsb_threshold=0x40000000:glibc.cpu.x86_rep_stosb_threshold=0x40000000";

/// The instructions of one whole run of `program`.
///
/// # Errors
/// When valgrind or the program fails.
pub fn total(program: &Path, args: &[&OsStr]) -> io::Result<u64> {
    Ok(dumps(&[], program, args)?.iter().sum())
}

/// The instructions of each call of the function whose full path is `function`.
///
/// # Errors
/// When valgrind or the program fails.
pub fn each_call(function: &str, program: &Path, args: &[&OsStr]) -> io::Result<Vec<u64>> {
    dumps(
        &[
            format!("--toggle-collect={function}"),
            format!("--dump-after={function}"),
        ],
        program,
        args,
    )
}

fn dumps(options: &[String], program: &Path, args: &[&OsStr]) -> io::Result<Vec<u64>> {
    let profile = tempfile::NamedTempFile::new()?;
    let output = Command::new("valgrind")
        .env("GLIBC_TUNABLES", TUNABLES)
        .args(["--tool=callgrind", "--combine-dumps=yes", "--dump-line=no"])
        .arg(format!("--callgrind-out-file={}", profile.path().display()))
        .args(options)
        .arg(program)
        .args(args)
        .output()
        .map_err(|error| io::Error::new(error.kind(), format!("cannot run valgrind: {error}")))?;
    if !output.status.success() {
        return Err(io::Error::other(String::from_utf8_lossy(&output.stderr)));
    }
    let text = fs::read_to_string(profile.path())?;
    let counts: Vec<u64> = text
        .lines()
        .filter_map(|line| line.strip_prefix("totals: ")?.parse().ok())
        .collect();
    if counts.iter().all(|&count| count == 0) {
        return Err(io::Error::other("callgrind counted nothing"));
    }
    Ok(counts)
}
