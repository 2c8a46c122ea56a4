/* A libFuzzer harness for an egg parser in C or C++. NEGG is a checkout of negg.

   cargo build --manifest-path $NEGG/Cargo.toml --release -p negg-ffi --features fuzz
   clang -g -O1 -fsanitize=fuzzer,address -I$NEGG/reference/ffi/include -o fuzz-egg \
       harness/egg.c parser.c $NEGG/target/release/libnegg_ffi.a
   mkdir -p corpus && ./fuzz-egg -dict=negg.dict corpus egg
*/
#define NEGG_FUZZ
#include <negg.h>
#include <stdio.h>
#include <stdlib.h>

// For a parser of one layout, compile with -DLAYOUTS=NEGG_FUZZ_PLAIN or -DLAYOUTS=NEGG_FUZZ_RUNS.
#ifndef LAYOUTS
#define LAYOUTS (NEGG_FUZZ_PLAIN | NEGG_FUZZ_RUNS)
#endif

// Yours: whether it accepts the egg. In C++, declare it extern "C".
bool parse_egg(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bool accepted = parse_egg(data, size);
    NeggFuzzRuling ruling = negg_fuzz_judge_egg(data, size, LAYOUTS);
    if (ruling.verdict != (accepted ? NEGG_FUZZ_REFUSE : NEGG_FUZZ_ACCEPT)) return 0;
    fprintf(stderr, "wrongly %s; negg says %s\n", accepted ? "accepted" : "refused", ruling.code);
    abort();
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

// One mutation in eight is libFuzzer's own, which learns from the parser's comparisons.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    if (seed % 8 == 0) return LLVMFuzzerMutate(data, size, max_size);
    return negg_fuzz_mutate_egg(data, size, max_size, seed);
}
