/* A libFuzzer harness for a save parser in C or C++. NEGG is a checkout of negg.

   cargo build --manifest-path $NEGG/Cargo.toml --release -p negg-ffi --features fuzz
   clang -g -O1 -fsanitize=fuzzer,address -I$NEGG/reference/ffi/include -o fuzz-save \
       harness/save.c parser.c $NEGG/target/release/libnegg_ffi.a
   mkdir -p corpus && ./fuzz-save -dict=negg.dict corpus save
*/
#define NEGG_FUZZ
#include <negg.h>
#include <stdio.h>
#include <stdlib.h>

// Yours: whether the save passes the three stages of loading that need no egg. In C++, declare it
// extern "C". To test the fourth too, load it onto negg_fuzz_pet and call negg_fuzz_judge_restore.
bool parse_save(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bool accepted = parse_save(data, size);
    NeggFuzzRuling ruling = negg_fuzz_judge_save(data, size);
    if (ruling.verdict != (accepted ? NEGG_FUZZ_REFUSE : NEGG_FUZZ_ACCEPT)) return 0;
    fprintf(stderr, "wrongly %s; negg says %s\n", accepted ? "accepted" : "refused", ruling.code);
    abort();
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

// One mutation in eight is libFuzzer's own, which learns from the parser's comparisons.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    if (seed % 8 == 0) return LLVMFuzzerMutate(data, size, max_size);
    return negg_fuzz_mutate_save(data, size, max_size, seed);
}
