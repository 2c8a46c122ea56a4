/* One pet on one stage: spec/world.md. */
#ifndef NEGG_WORLD_H
#define NEGG_WORLD_H

#include "mutations.h"
#include "states.h"

#ifdef __cplusplus
extern "C" {
#endif

#define TICKS_PER_SECOND 60
#define TICKS_PER_DAY 5184000
#define LAST_TICK ((uint64_t)INT64_MAX)
#define NEVER UINT64_MAX
#define ENDLESS (-1)
#define MAX_TIMERS 4

enum { DOWN = 0, RIGHT = 2 };

typedef enum { WAIT, PAUSE, WALK, PLAY } Activity;

typedef struct {
    State mood;
    uint64_t until;
} Timer;

typedef struct {
    Activity activity;
    uint64_t start;
    Point from, to;
    int faced, facing;
    int32_t turn, length; /* in ticks; they follow from the rest */
} Epoch;

typedef struct {
    Stage stage;
    Choice choices[STATE_COUNT];
    uint64_t seed, tick;
    int32_t clock;
    State base;
    State reaction; /* or NO_STATE */
    int timer_count;
    Timer timers[MAX_TIMERS]; /* oldest first */
    Epoch epoch;
    Mutations mutations;
} World;

/* The egg must outlive the world. False when memory runs out; there is then nothing to free. */
bool world_new(World *world, const Egg *egg, Screen screen, uint64_t seed);
void world_free(World *world);
/* For loading a save: builds the first stage of a world that has its mutations already. */
bool world_set_stage(World *world, const Egg *egg, Screen screen);

State world_state(const World *world);
/* In ticks after midnight. */
int32_t world_time_of_day(const World *world);
/* Takes time for each decision on the way, not for each tick. */
void world_advance(World *world, uint64_t ticks);

/* What request.h does with a request once it has read it. `seconds` is 0 when there is no `for`. */
void world_ask(World *world, State state, int32_t seconds);
void world_event(World *world, const Event *event);
void world_set_clock(World *world, int32_t time_of_day);
/* Leaves the world unchanged unless it returns ACCEPTED. */
Verdict world_mutate(World *world, const Mutation *mutation);

#ifdef __cplusplus
}
#endif

#endif
