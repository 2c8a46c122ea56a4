//! Plays the published vectors on a mutant of the core, as cheaply as possible (`docs/suite.md`).
//!
//! The verdict is that of all the vectors. Their order is not: neighbouring mutants tend to fail on
//! the same cases, so the file that was being played when the last run ended goes first.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use negg_vectors::judge::judge;
use negg_vectors::{Case, EggData, Step};
use serde_json::{Map, Value};

/// A port: a request's line in, the reply's line out.
pub type Port<'a> = dyn FnMut(&[u8]) -> Option<String> + 'a;

/// Plays every case on `port`, keeping the order of the files in the folder `scratch`.
///
/// # Panics
/// On the first wrong reply.
pub fn play_all(scratch: &str, port: &mut Port<'_>) {
    let path = format!("{scratch}/order.txt");
    let order = fs::read_to_string(&path).unwrap_or_default();
    let mut files: Vec<_> = negg_vectors::files()
        .filter(|(name, _)| name.ends_with(".json"))
        .collect();
    files.sort_by_key(|(name, json)| {
        (
            order
                .lines()
                .position(|line| line == *name)
                .unwrap_or(usize::MAX),
            json.len(),
        )
    });
    let put_first = |first: &str| {
        let others = order.lines().filter(|line| *line != first);
        fs::write(
            &path,
            [first]
                .into_iter()
                .chain(others)
                .collect::<Vec<_>>()
                .join("\n"),
        )
        .expect("a writable folder");
    };
    let mut player = Player { port, loaded: None };
    for (name, json) in files {
        // Written beforehand, since a mutant that hangs is killed without notice.
        put_first(name);
        for case in negg_vectors::read(json).expect("a published file") {
            limit_next_case(&case);
            player.play(&case);
        }
    }
    fs::write(&path, &order).expect("a writable folder");
}

/// Ends a mutant that hangs or hoards memory. It counts processor time, so a busy machine cannot
/// make a survivor look caught.
#[cfg(unix)]
fn limit_next_case(case: &Case) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    use rustix::time::{ClockId, clock_gettime};

    let megabytes = case.eggs().map(EggData::size).sum::<usize>() >> 20;
    let seconds = clock_gettime(ClockId::ProcessCPUTime).tv_sec as u64 + 4 + megabytes as u64;
    for (resource, limit) in [
        (Resource::Cpu, seconds),
        (Resource::Data, 2 << 30),
        (Resource::Core, 0),
    ] {
        setrlimit(
            resource,
            Rlimit {
                current: Some(limit),
                ..getrlimit(resource)
            },
        )
        .expect("a limit below the hard one");
    }
}

/// Elsewhere the time-out of `cargo mutants` does this.
#[cfg(not(unix))]
fn limit_next_case(_: &Case) {}

struct Player<'a, 'p> {
    port: &'a mut Port<'p>,
    loaded: Option<EggData>,
}

impl Player<'_, '_> {
    fn play(&mut self, case: &Case) {
        let needs_egg = case.steps[0].op() != "load" && self.loaded.as_ref() != Some(&case.egg);
        let preload =
            needs_egg.then(|| Step::send(serde_json::json!({"op": "load", "brief": true})));
        for step in preload.iter().chain(&case.steps) {
            let egg = (step.op() == "load").then(|| step.egg.as_ref().unwrap_or(&case.egg));
            if let Some(egg) = egg {
                let (size, data) = (egg.size(), BASE64_STANDARD.encode(egg.to_bytes()));
                self.ask(
                    format!(r#"{{"op":"egg","size":{size},"at":0,"data":"{data}"}}"#).as_bytes(),
                );
            }
            let reply = self.ask(&serde_json::to_vec(&step.send).expect("a request is JSON"));
            if let Err(mismatch) = judge(step, &reply) {
                panic!("{}: {mismatch:?}", case.name);
            }
            if egg.is_some() {
                self.loaded = egg.filter(|_| reply["ok"] == true).cloned();
            }
        }
    }

    fn ask(&mut self, line: &[u8]) -> Map<String, Value> {
        let reply: Map<_, _> = serde_json::from_str(&(self.port)(line).expect("a reply"))
            .expect("a reply is an object");
        assert!(reply.contains_key("ok"), "{reply:?}");
        reply
    }
}
