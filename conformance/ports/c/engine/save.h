/* Capturing a world and loading it again: spec/save.md. */
#ifndef NEGG_SAVE_H
#define NEGG_SAVE_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SCHEMA_VERSION 1
#define ALGORITHM_VERSION 1
#define ALGORITHMS 3

/* Bit n is set for drift_names[n] (SAVE-15). */
typedef unsigned Drift;

/* Each ends in NULL. */
extern const char *const drift_names[];
extern const char *const algorithm_names[];
extern const char *const activity_names[];
extern const char *const direction_names[];

/* The caller prints and deletes the save. NULL when memory runs out. */
cJSON *save_capture(const World *world);

/* Overwrites `*world` whatever the verdict, so pass a spare one and not the one that is running.
 * Unless the save is accepted there is nothing to free. */
Verdict save_load(World *world, Drift *drift, const Egg *egg, Screen screen, const char *text,
                  size_t size);

#ifdef __cplusplus
}
#endif

#endif
