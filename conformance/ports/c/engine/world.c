#include "world.h"

#include <string.h>

#include "epoch.h"
#include "pose.h"

static void choose_animations(World *world) {
    for (int state = 0; state < STATE_COUNT; state++) {
        world->choices[state] =
            state_choose((State)state, world->stage.egg, world->stage.has_target);
    }
}

bool world_set_stage(World *world, const Egg *egg, Screen screen) {
    if (!stage_build(&world->stage, egg, screen, &world->mutations.changes)) return false;
    choose_animations(world);
    return true;
}

/* WORLD-1 */
bool world_new(World *world, const Egg *egg, Screen screen, uint64_t seed) {
    *world = (World){.seed = seed, .clock = 2700000, .base = STATE_WANDER, .reaction = NO_STATE};
    if (!world_set_stage(world, egg, screen)) return false;
    epoch_begin(world, world->stage.area.home, DOWN);
    return true;
}

void world_free(World *world) {
    stage_free(&world->stage);
    mutations_free(&world->mutations);
}

/* WORLD-2 */
State world_state(const World *world) {
    if (world->reaction != NO_STATE) return world->reaction;
    return world->timer_count > 0 ? world->timers[world->timer_count - 1].mood : world->base;
}

/* WORLD-3 */
int32_t world_time_of_day(const World *world) {
    return (world->clock + (int32_t)(world->tick % TICKS_PER_DAY)) % TICKS_PER_DAY;
}

/* WORLD-11 */
void world_set_clock(World *world, int32_t time_of_day) {
    world->clock = mod32(time_of_day - (int32_t)(world->tick % TICKS_PER_DAY), TICKS_PER_DAY);
}

/* WORLD-7 */
static void add_timer(World *world, State mood, uint64_t until) {
    Timer *timers = world->timers;
    int kept = 0;
    for (int i = 0; i < world->timer_count; i++) {
        if (timers[i].mood != mood && timers[i].until > until) timers[kept++] = timers[i];
    }
    if (kept == MAX_TIMERS) memmove(timers, timers + 1, (size_t)--kept * sizeof *timers);
    timers[kept] = (Timer){mood, until};
    world->timer_count = kept + 1;
}

/* WORLD-6, WORLD-7 */
static void ask_for_mood(World *world, State mood, int32_t seconds) {
    world->reaction = NO_STATE;
    if (seconds > 0) {
        add_timer(world, mood, world->tick + (uint64_t)seconds * TICKS_PER_SECOND);
    } else {
        world->base = mood;
        world->timer_count = 0;
    }
}

/* WORLD-9, WORLD-10 */
void world_event(World *world, const Event *event) {
    State before = world_state(world);
    Pose pose = world_pose(world);
    if (event->clears_timers) world->timer_count = 0;
    if (event->mood != NO_STATE) ask_for_mood(world, event->mood, event->seconds);
    if (event->reaction != NO_STATE) world->reaction = event->reaction;
    if (event->reaction != NO_STATE || world_state(world) != before) {
        epoch_begin(world, pose.feet, pose.facing);
    }
}

void world_ask(World *world, State state, int32_t seconds) {
    Event event = {.mood = NO_STATE, .seconds = seconds, .reaction = NO_STATE};
    if (state_table[state].is_reaction) event.reaction = state;
    else event.mood = state;
    world_event(world, &event);
}

/* MUT-7, MUT-8 */
Verdict world_mutate(World *world, const Mutation *mutation) {
    if (!egg_has_address(world->stage.egg, mutation->address)) return "request.address";
    if (!mutations_allow(&world->mutations, mutation)) return "request.limit";
    if (mutation->kind == DISCOVERED) {
        return mutations_add(&world->mutations, mutation, world->tick) ? ACCEPTED : NO_MEMORY;
    }

    /* The new stage is built beside the old, so that lack of memory changes nothing. */
    Changes changes = world->mutations.changes;
    Stage stage;
    changes_add(&changes, mutation);
    if (!stage_build(&stage, world->stage.egg, world->stage.screen, &changes)) return NO_MEMORY;
    if (!mutations_add(&world->mutations, mutation, world->tick)) {
        stage_free(&stage);
        return NO_MEMORY;
    }
    Pose pose = world_pose(world);
    stage_free(&world->stage);
    world->stage = stage;
    choose_animations(world);
    epoch_begin(world, area_nearest(&stage.area, pose.feet), pose.facing);
    return ACCEPTED;
}

static uint64_t timer_end(const World *world) {
    return world->timer_count > 0 ? world->timers[world->timer_count - 1].until : NEVER;
}

/* WORLD-14, WORLD-15 */
static void decide(World *world) {
    State before = world_state(world);
    if (epoch_end(&world->epoch) != world->tick) {
        Pose pose = world_pose(world);
        world->timer_count--;
        if (world_state(world) != before) epoch_begin(world, pose.feet, pose.facing);
        return;
    }
    if (timer_end(world) == world->tick) world->timer_count--;
    world->reaction = NO_STATE;
    if (world_state(world) != before) epoch_begin(world, world->epoch.to, world->epoch.facing);
    else epoch_after(world);
}

/* WORLD-12, WORLD-13 */
void world_advance(World *world, uint64_t ticks) {
    uint64_t goal = ticks > LAST_TICK - world->tick ? LAST_TICK : world->tick + ticks;
    for (;;) {
        uint64_t next = epoch_end(&world->epoch);
        if (timer_end(world) < next) next = timer_end(world);
        if (next > goal) break;
        world->tick = next;
        decide(world);
    }
    world->tick = goal;
}
