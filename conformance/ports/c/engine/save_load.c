/* SAVE-7, and SAVE-13 to SAVE-17 */
#include <string.h>

#include "crc32.h"
#include "epoch.h"
#include "pose.h"
#include "save_stages.h"

#define MAX_SAVE_SIZE (32 * 1048576)

const char *const drift_names[] = {
    "egg", "screen", "algorithms.stage", "algorithms.world", "algorithms.render", NULL};

/* SAVE-15 */
static Drift drift_of(const Save *save, const Egg *egg, Screen screen) {
    Screen saved = save->screen;
    Drift drift = 0;
    if (save->egg_crc32 != crc32_add(0, egg->file, egg->size)) drift |= 1;
    if (saved.w != screen.w || saved.h != screen.h || saved.round != screen.round) drift |= 2;
    for (int i = 0; i < ALGORITHMS; i++) {
        if (save->algorithms[i] != algorithm_version(egg, i)) drift |= 4u << i;
    }
    return drift;
}

/* SAVE-13 */
static Verdict rebuild_mutations(Mutations *list, const Save *save, const Egg *egg) {
    for (const cJSON *json = save->mutations->child; json; json = json->next) {
        Mutation mutation;
        uint64_t tick = save_mutation(json, &mutation);
        if (!egg_has_address(egg, mutation.address)) return "save.rebuild.reference";
        if (!mutations_allow(list, &mutation)) return "save.rebuild.limit";
        if (!mutations_add(list, &mutation, tick)) return NO_MEMORY;
    }
    return ACCEPTED;
}

static bool same_outcome(const Epoch *a, const Epoch *b) {
    return a->activity == b->activity && same_point(a->to, b->to) && a->facing == b->facing;
}

/* Point 2 of SAVE-16: decides again on the epoch's first tick, and keeps the epoch that matches. */
static bool decide_again(World *world, const Epoch *saved) {
    static const Activity earlier[2] = {PAUSE, WALK};
    bool roams = state_table[world_state(world)].place == PLACE_ROAM;
    world->tick = saved->start;
    epoch_begin(world, saved->from, saved->faced);
    for (int i = 0; roams && i < 2 && !same_outcome(&world->epoch, saved); i++) {
        world->epoch = (Epoch){.activity = earlier[i], .to = saved->from, .facing = saved->faced};
        epoch_after(world);
    }
    return same_outcome(&world->epoch, saved);
}

/* SAVE-16 */
static bool take_epoch(World *world, const Save *save) {
    bool possible = area_find(&world->stage.area, save->epoch.from) != NO_SPAN &&
                    decide_again(world, &save->epoch);
    world->tick = save->tick;
    if (!possible || epoch_end(&world->epoch) <= save->tick) return false;
    Pose pose = world_pose(world);
    return same_point(pose.feet, save->position) && pose.facing == save->facing &&
           strcmp(pose.anim->name, save->anim) == 0;
}

/* SAVE-17 */
static Point origin_shift(const Egg *egg, Screen from, Screen to) {
    if (!egg->has_scene) return point(0, 0);
    Point before = stage_origin(egg, from), after = stage_origin(egg, to);
    return point(after.x - before.x, after.y - before.y);
}

static Verdict rebuild(World *world, Drift *drift, const Save *save, const Egg *egg,
                       Screen screen) {
    if (!egg_anim(egg, save->anim)) return "save.rebuild.reference";
    Verdict verdict = rebuild_mutations(&world->mutations, save, egg);
    if (verdict != ACCEPTED) return verdict;

    /* SAVE-14 */
    if (!world_set_stage(world, egg, screen)) return NO_MEMORY;
    world->seed = save->seed;
    world->tick = save->tick;
    world->clock = save->clock;
    world->base = save->base;
    world->reaction = save->reaction;
    world->timer_count = save->timer_count;
    memcpy(world->timers, save->timers, sizeof world->timers);

    *drift = drift_of(save, egg, screen);
    Point shift = origin_shift(egg, save->screen, screen);
    if (same_point(shift, point(0, 0)) && take_epoch(world, save)) return ACCEPTED;
    if (*drift == 0) return "save.rebuild.impossible";
    Point wanted = point(save->position.x + shift.x, save->position.y + shift.y);
    epoch_begin(world, area_nearest(&world->stage.area, wanted), save->facing);
    return ACCEPTED;
}

Verdict save_load(World *world, Drift *drift, const Egg *egg, Screen screen, const char *text,
                  size_t size) {
    if (size > MAX_SAVE_SIZE || json_depth(text, size) > MAX_JSON_DEPTH) return "save.parse.limit";
    cJSON *json;
    Save save;
    *world = (World){0};
    /* cJSON skips a byte order mark. */
    Verdict verdict = json_parse(&json, text, size, "save.parse.json");
    if (verdict == ACCEPTED) verdict = save_migrate(&json);
    if (verdict == ACCEPTED) verdict = save_validate(&save, json);
    if (verdict == ACCEPTED) verdict = rebuild(world, drift, &save, egg, screen);
    if (verdict != ACCEPTED) world_free(world);
    cJSON_Delete(json);
    return verdict;
}
