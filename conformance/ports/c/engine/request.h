/* A host's requests, as JSON: WORLD-5. A refusal leaves the world unchanged. */
#ifndef NEGG_REQUEST_H
#define NEGG_REQUEST_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

Verdict world_apply(World *world, const cJSON *request);
Verdict world_apply_text(World *world, const char *text, size_t size);

#ifdef __cplusplus
}
#endif

#endif
