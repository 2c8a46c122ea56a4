/* negg's mutator for AFL++, beside the harness egg.c. NEGG is a checkout of negg, built as egg.c says.
   For saves, take save.c and the seeds in save, and add -DMUTATE=negg_fuzz_mutate_save.

   cc -O2 -shared -fPIC -I$NEGG/reference/ffi/include -o mutator.so \
       harness/afl_mutator.c $NEGG/target/release/libnegg_ffi.a
   afl-clang-fast -fsanitize=fuzzer,address -I$NEGG/reference/ffi/include -o afl-egg \
       harness/egg.c parser.c $NEGG/target/release/libnegg_ffi.a
   AFL_CUSTOM_MUTATOR_LIBRARY=./mutator.so afl-fuzz -x negg.dict -i egg -o out ./afl-egg
*/
#define NEGG_FUZZ
#include <negg.h>
#include <stdlib.h>
#include <string.h>

#ifndef MUTATE
#define MUTATE negg_fuzz_mutate_egg
#endif

typedef struct {
    uint32_t seed;
    uint8_t buffer[1 << 20];
} Mutator;

void *afl_custom_init(void *afl, unsigned seed) {
    (void)afl;
    Mutator *mutator = malloc(sizeof *mutator);
    if (!mutator) abort();
    mutator->seed = seed;
    return mutator;
}

size_t afl_custom_fuzz(Mutator *mutator, uint8_t *data, size_t size, uint8_t **out, uint8_t *other,
                       size_t other_size, size_t max_size) {
    (void)other, (void)other_size;
    if (max_size > sizeof mutator->buffer) max_size = sizeof mutator->buffer;
    if (size > max_size) size = max_size;
    *out = memcpy(mutator->buffer, data, size);
    return MUTATE(*out, size, max_size, mutator->seed++);
}

void afl_custom_deinit(Mutator *mutator) { free(mutator); }
