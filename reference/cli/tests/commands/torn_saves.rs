//! A save that is cut short, by a full disk or a kill, leaves the old file or the new one, whole.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rlimit::{Resource, prlimit};
use tempfile::TempDir;

use crate::{command, negg};

const GO_ON: &str = "run frog --load pet.json --ticks 50 --save pet.json";

struct Saves {
    folder: TempDir,
    file: PathBuf,
    old: Vec<u8>,
    new: Vec<u8>,
}

impl Saves {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("pet.json");
        let [old, new] = ["run frog --ticks 500 --save pet.json", GO_ON].map(|args| {
            assert_eq!(negg(folder.path(), args).0, 0);
            fs::read(&file).unwrap()
        });
        Self {
            folder,
            file,
            old,
            new,
        }
    }

    /// Goes on from the old save after the shell's `setup`, when no file can pass `room` bytes.
    fn save_with_room(&self, setup: &str, room: usize) -> (ExitStatus, Vec<u8>) {
        fs::write(&self.file, &self.old).unwrap();
        // The shell waits for its input to close, by when the limits are set.
        let script = format!("{setup}; read _; exec \"$0\" {GO_ON}");
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_negg")])
            .current_dir(&self.folder);
        let shell = shell
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let mut child = shell.spawn().unwrap();
        let limit = Some((room as u64, room as u64));
        prlimit(child.id() as i32, Resource::FSIZE, limit, None).unwrap();
        (child.wait().unwrap(), fs::read(&self.file).unwrap())
    }
}

#[test]
fn a_write_that_fails_at_any_byte_is_reported_and_leaves_the_old_save() {
    let saves = Saves::new();
    for room in 0..=saves.new.len() {
        let (status, left) = saves.save_with_room("trap '' XFSZ", room);
        let expected = if room == saves.new.len() {
            (0, &saves.new)
        } else {
            (2, &saves.old)
        };
        assert_eq!((status.code().unwrap(), &left), expected, "{room}");
    }
    assert_eq!(fs::read_dir(&saves.folder).unwrap().count(), 1);
}

/// A kill that is timed may always miss the write; this one cannot.
#[test]
fn a_kill_in_mid_write_leaves_the_old_save() {
    let saves = Saves::new();
    for room in [0, saves.new.len() / 2, saves.new.len() - 1] {
        let (status, left) = saves.save_with_room("ulimit -c 0", room);
        assert_eq!(
            (status.signal(), &left),
            (Some(signal_hook::consts::SIGXFSZ), &saves.old)
        );
    }
}

/// Homes in on the write: later after a kill that was early, and sooner otherwise.
#[test]
fn a_kill_at_any_moment_leaves_one_save_or_the_other() {
    let (saves, mut delay) = (Saves::new(), Duration::from_millis(2));
    for _ in 0..200 {
        fs::write(&saves.file, &saves.old).unwrap();
        let mut child = command(saves.folder.path(), GO_ON)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        sleep(delay);
        child.kill().and_then(|()| child.wait()).unwrap();
        let left = fs::read(&saves.file).unwrap();
        assert!(left == saves.old || left == saves.new);
        delay = delay
            .mul_f64(if left == saves.old { 1.1 } else { 0.9 })
            .min(Duration::from_millis(100));
    }
}
