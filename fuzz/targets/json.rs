#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| negg_invariants::json(bytes));
