/* The egg's JSON: spec/description.md. */
#ifndef NEGG_DESCRIPTION_H
#define NEGG_DESCRIPTION_H

#include "egg.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The optional texts of DESC-8, ending in NULL. */
extern const char *const description_texts[];
/* By Layout, ending in NULL. */
extern const char *const layout_names[];

/* Fills in an egg from its parsed description, and checks everything but the frames. */
Verdict description_read(Egg *egg);

int32_t optional_int(Reader *reader, const cJSON *value, int32_t low, int32_t high,
                     int32_t otherwise);
/* The `size` bytes at an offset of the file. NULL after a fault. */
const uint8_t *read_block(Reader *reader, const Egg *egg, const cJSON *offset, uint32_t size);

#ifdef __cplusplus
}
#endif

#endif
