/* What the save's own files share. */
#ifndef NEGG_SAVE_STAGES_H
#define NEGG_SAVE_STAGES_H

#include "json_write.h"
#include "save.h"

#ifdef __cplusplus
extern "C" {
#endif

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A valid save. `anim` and `mutations` stay in its JSON. */
typedef struct {
    uint64_t seed, tick;
    uint32_t egg_crc32;
    Screen screen;
    int32_t algorithms[ALGORITHMS];
    int32_t clock;
    State base, reaction;
    int timer_count;
    Timer timers[MAX_TIMERS];
    Epoch epoch;
    Point position;
    int facing;
    const char *anim;
    const cJSON *mutations;
} Save;

/* May replace `*json`, which stays the caller's to delete. */
Verdict save_migrate(cJSON **json);
Verdict save_validate(Save *save, const cJSON *json);
/* Reads one of a valid save's mutations, and returns its tick. */
uint64_t save_mutation(const cJSON *json, Mutation *mutation);

/* SAVE-2, EXT-22: the version of algorithm_names[algorithm] that plays this egg. */
int32_t algorithm_version(const Egg *egg, int algorithm);

void write_address(Writer to, const char *name, const char *prefix, const char *rest);

#ifdef __cplusplus
}
#endif

#endif
