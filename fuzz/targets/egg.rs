#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use negg_scenario::mutator;

fuzz_target!(|bytes: &[u8]| negg_invariants::egg(bytes));

// Half of the mutations are libFuzzer's own, as the JSON reader here is under test too.
fuzz_mutator!(|data: &mut [u8], size: usize, max: usize, seed: u32| {
    match seed % 2 {
        0 => fuzzer_mutate(data, size, max),
        _ => mutator::in_place(&mut data[..max], size, |it| mutator::egg(it, seed)),
    }
});
