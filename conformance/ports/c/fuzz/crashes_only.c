/* A harness with no oracle and no mutator, to measure the kit against. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

bool PARSE(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    PARSE(data, size);
    return 0;
}
