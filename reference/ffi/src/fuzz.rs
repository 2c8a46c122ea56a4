//! The fuzz kit of `negg-scenario`, for a harness in C (`docs/fuzzing.md`). It needs a heap.
//!
//! A fuzzer has no use for a refusal of the call, so a null pointer here ends the process.

use core::ffi::c_char;
use std::vec::Vec;

use negg::Screen;
use negg::egg::Layout;
use negg_scenario::corpus::base_pet;
use negg_scenario::mutator;
use negg_scenario::oracle::{self, Ruling, Verdict};

use crate::arguments::{input, output, setter};
use crate::result::NeggResult;

/// The parser reads the layout `plain`.
pub const NEGG_FUZZ_PLAIN: u32 = 1;
/// The parser reads the layout `runs`.
pub const NEGG_FUZZ_RUNS: u32 = 2;

/// What a parser must do with some bytes.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::enum_variant_names, reason = "C has one namespace")]
pub enum NeggFuzzVerdict {
    /// Accept them.
    NeggFuzzAccept,
    /// Refuse them.
    NeggFuzzRefuse,
    /// The specification allows both.
    NeggFuzzEither,
}

/// What the oracle says.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct NeggFuzzRuling {
    /// The verdict.
    pub verdict: NeggFuzzVerdict,
    /// "ok", or the code of the reference's refusal. Of several defects, a parser may name another.
    pub code: *const c_char,
}

impl From<Ruling> for NeggFuzzRuling {
    fn from(ruling: Ruling) -> Self {
        Self {
            verdict: match ruling.verdict {
                Verdict::Accept => NeggFuzzVerdict::NeggFuzzAccept,
                Verdict::Refuse => NeggFuzzVerdict::NeggFuzzRefuse,
                Verdict::Either => NeggFuzzVerdict::NeggFuzzEither,
            },
            code: ruling.refusal.map_or(NeggResult::OK, Into::into).code,
        }
    }
}

/// The verdict on an egg, for a parser that reads `layouts`: `NEGG_FUZZ_PLAIN`, `NEGG_FUZZ_RUNS` or both.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_fuzz_judge_egg(
    data: *const u8,
    size: usize,
    layouts: u32,
) -> NeggFuzzRuling {
    let all = [
        (NEGG_FUZZ_PLAIN, Layout::Plain),
        (NEGG_FUZZ_RUNS, Layout::Runs),
    ];
    let read = all.iter().filter(|it| layouts & it.0 != 0).map(|it| it.1);
    // SAFETY: the contract.
    let bytes = unsafe { input(data, size) }.expect("data");
    oracle::egg(bytes, &Vec::from_iter(read)).into()
}

/// The verdict on a save, after the three stages of loading that need no egg.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_fuzz_judge_save(data: *const u8, size: usize) -> NeggFuzzRuling {
    // SAFETY: the contract.
    oracle::save(unsafe { input(data, size) }.expect("data")).into()
}

/// The verdict on a save that is loaded onto `negg_fuzz_pet` and a screen of 280 by 240, not round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_fuzz_judge_restore(data: *const u8, size: usize) -> NeggFuzzRuling {
    // SAFETY: the contract.
    let bytes = unsafe { input(data, size) }.expect("data");
    oracle::restore(base_pet(), Screen::default(), bytes).into()
}

/// The egg whose saves `negg_fuzz_mutate_save` makes, which lasts for ever. It sets `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_fuzz_pet(size: *mut usize) -> *const u8 {
    // SAFETY: the contract.
    unsafe { setter(size) }.expect("size")(base_pet().bytes().len());
    base_pet().bytes().as_ptr()
}

/// Mutates the egg in `data`, as `LLVMFuzzerCustomMutator` does, and gives its new size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_fuzz_mutate_egg(
    data: *mut u8,
    size: usize,
    max_size: usize,
    seed: u32,
) -> usize {
    // SAFETY: the contract.
    let buffer = unsafe { output(data, max_size) }.expect("data");
    mutator::in_place(buffer, size, |bytes| mutator::egg(bytes, seed))
}

/// As `negg_fuzz_mutate_egg`, for a save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_fuzz_mutate_save(
    data: *mut u8,
    size: usize,
    max_size: usize,
    seed: u32,
) -> usize {
    // SAFETY: the contract.
    let buffer = unsafe { output(data, max_size) }.expect("data");
    mutator::in_place(buffer, size, |bytes| mutator::save(bytes, seed))
}

#[test]
fn a_new_save_is_of_the_pet_and_an_unread_layout_gets_either() {
    use NeggFuzzVerdict::{NeggFuzzAccept, NeggFuzzEither, NeggFuzzRefuse};
    let (mut buffer, mut pet_size) = ([0; 4096], 0);
    #[expect(clippy::multiple_unsafe_ops_per_block)]
    // SAFETY: each pointer comes with its own length.
    unsafe {
        let size = negg_fuzz_mutate_save(buffer.as_mut_ptr(), 0, buffer.len(), 1);
        assert_eq!(
            negg_fuzz_judge_restore(buffer.as_ptr(), size).verdict,
            NeggFuzzAccept
        );
        let cut = negg_fuzz_judge_save(buffer.as_ptr(), size - 1);
        let code = core::ffi::CStr::from_ptr(cut.code);
        assert_eq!((cut.verdict, code), (NeggFuzzRefuse, c"save.parse.json"));
        let pet = negg_fuzz_pet(&raw mut pet_size);
        let verdicts = [1, 2].map(|layouts| negg_fuzz_judge_egg(pet, pet_size, layouts).verdict);
        assert!(verdicts.contains(&NeggFuzzAccept) && verdicts.contains(&NeggFuzzEither));
    }
}
