/* What the pet does between two decisions, and for how long: WORLD-16 to WORLD-26. */
#ifndef NEGG_EPOCH_H
#define NEGG_EPOCH_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

extern const Point direction_steps[DIRECTIONS];

/* `begin` and `after` of the specification: each starts a new epoch on the present tick. */
void epoch_begin(World *world, Point feet, int faced);
void epoch_after(World *world);

/* NEVER for a mood's play. */
uint64_t epoch_end(const Epoch *epoch);

/* WORLD-23: the rows that the turn goes through, with their sign, and the ticks for each. */
int epoch_turn_rows(const Epoch *epoch);
int32_t epoch_row_ticks(const Egg *egg);
/* WORLD-25, in percent. */
int32_t walking_pace(State state);
/* `once` of the specification. */
int32_t ticks_to_play_once(const Anim *anim, int32_t speed);

#ifdef __cplusplus
}
#endif

#endif
