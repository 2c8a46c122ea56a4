//! A cargo-fuzz target for an egg parser in Rust. NEGG is a checkout of negg.
//!
//! ```text
//! cargo fuzz init --target egg
//! cargo add --manifest-path fuzz/Cargo.toml --path $NEGG/conformance/scenario
//! cp harness/egg.rs fuzz/fuzz_targets/    # and name your parser in it
//! mkdir -p corpus && cargo fuzz run --sanitizer none egg corpus egg -- -dict=negg.dict
//! ```
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use negg_scenario::{mutator, oracle};

fuzz_target!(|bytes: &[u8]| {
    // Any function that gives a `Result`. A parser of one layout lists only that.
    let result = my_parser::parse_egg(bytes);
    oracle::egg(bytes, oracle::Layout::ALL).check(&result);
});

// One mutation in eight is libFuzzer's own, which learns from the parser's comparisons.
fuzz_mutator!(|data: &mut [u8], size: usize, max: usize, seed: u32| {
    match seed % 8 {
        0 => fuzzer_mutate(data, size, max),
        _ => mutator::in_place(&mut data[..max], size, |it| mutator::egg(it, seed)),
    }
});
