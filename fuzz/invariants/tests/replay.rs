//! The fuzz targets on stable Rust: over the kept findings, and over the seeds.

use std::fs;
use std::panic::catch_unwind;
use std::path::Path;

use negg_invariants::{TARGETS, Target};
use negg_scenario::corpus;

/// The seeds of each target that are run; the fuzzer runs them all.
const SAMPLE: usize = 40;

fn holds(target: Target, bytes: &[u8], name: &str) {
    assert!(catch_unwind(|| target(bytes)).is_ok(), "{name} fails");
}

#[test]
fn no_finding_comes_back() {
    let findings = Path::new(env!("CARGO_MANIFEST_DIR")).join("../findings");
    let mut count = 0;
    for folder in fs::read_dir(findings).unwrap().map(Result::unwrap) {
        let known = TARGETS
            .iter()
            .find(|(name, ..)| folder.file_name() == *name);
        let (.., target) = known.unwrap_or_else(|| panic!("{folder:?} is no target's"));
        for file in fs::read_dir(folder.path()).unwrap().map(Result::unwrap) {
            let bytes = fs::read(file.path()).unwrap();
            holds(*target, &bytes, &file.path().display().to_string());
            count += 1;
        }
    }
    assert!(count > 0, "the findings are gone");
}

#[test]
fn every_target_has_seeds_and_passes_them() {
    let seeds = corpus::seeds(&negg_vectors::cases());
    for (_, kind, target) in TARGETS {
        let inputs = &seeds.iter().find(|it| it.kind == kind).unwrap().inputs;
        assert!(inputs.len() >= 30, "{kind} has {} seeds", inputs.len());
        for (bytes, name) in inputs.iter().step_by(inputs.len().div_ceil(SAMPLE)) {
            holds(target, bytes, name);
        }
    }
}
