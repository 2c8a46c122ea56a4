/* SAVE-1 to SAVE-6 */
#include <stdlib.h>
#include <string.h>

#include "crc32.h"
#include "pose.h"
#include "save_stages.h"

const char *const algorithm_names[] = {"stage", "world", "render", NULL};
const char *const activity_names[] = {"wait", "pause", "walk", "play", NULL};
const char *const direction_names[] = {"down",    "down-right", "right",     "up-right", "up",
                                       "up-left", "left",       "down-left", NULL};

int32_t algorithm_version(const Egg *egg, int algorithm) {
    static const unsigned fields[ALGORITHMS] = {BLOCKED | WATCH, PACE | THROW,
                                                AMBIENT | SCREEN_PALETTE};
    return ALGORITHM_VERSION + (PLAYS(egg, fields[algorithm]) ? 1000 : 0);
}

void write_address(Writer to, const char *name, const char *prefix, const char *rest) {
    char *address = malloc(strlen(prefix) + strlen(rest) + 1);
    write_item(to, name,
               address ? cJSON_CreateString(strcat(strcpy(address, prefix), rest)) : NULL);
    free(address);
}

static void write_state(Writer to, const char *name, State state) {
    if (state == NO_STATE) write_string(to, name, NULL);
    else write_address(to, name, "state:", state_table[state].name);
}

static void write_generation(Writer to, const Stage *stage) {
    write_hash(to, "egg", crc32_add(0, stage->egg->file, stage->egg->size));
    Writer screen = write_object(to, "screen");
    write_int(screen, "w", stage->screen.w);
    write_int(screen, "h", stage->screen.h);
    write_bool(screen, "round", stage->screen.round);
    Writer algorithms = write_object(to, "algorithms");
    for (int i = 0; i < ALGORITHMS; i++)
        write_int(algorithms, algorithm_names[i], algorithm_version(stage->egg, i));
}

static void write_control(Writer to, const World *world) {
    write_int(to, "clock", world->clock);
    write_state(to, "base", world->base);
    Writer timers = write_array(to, "timers");
    for (int i = 0; i < world->timer_count; i++) {
        Writer timer = write_object(timers, NULL);
        write_state(timer, "mood", world->timers[i].mood);
        write_decimal(timer, "until", world->timers[i].until);
    }
    write_state(to, "reaction", world->reaction);
}

static void write_epoch(Writer to, const Epoch *epoch) {
    write_string(to, "activity", activity_names[epoch->activity]);
    write_decimal(to, "start", epoch->start);
    write_point(to, "from", epoch->from);
    write_point(to, "to", epoch->to);
    write_string(to, "faced", direction_names[epoch->faced]);
    write_string(to, "facing", direction_names[epoch->facing]);
}

static void write_pose(Writer to, Pose pose) {
    write_point(to, "position", pose.feet);
    write_string(to, "facing", direction_names[pose.facing]);
    write_address(to, "anim", "anim:", pose.anim->name);
}

static void write_mutations(Writer to, const Mutations *list) {
    for (uint32_t at = 0; at < list->size;) {
        Mutation mutation;
        uint64_t tick;
        at = mutations_get(list, at, &mutation, &tick);
        Writer entry = write_object(to, NULL);
        write_string(entry, "kind", mutation_kinds[mutation.kind]);
        write_string(entry, "address", mutation.address);
        if (mutation.kind == PLACED) write_point(entry, "data", mutation.positions[0]);
        if (mutation.kind == TERRAIN)
            write_points(entry, "data", mutation.positions, mutation.count);
        write_decimal(entry, "tick", tick);
    }
}

cJSON *save_capture(const World *world) {
    bool failed = false;
    Writer save = {cJSON_CreateObject(), &failed};
    write_int(save, "schemaVersion", SCHEMA_VERSION);
    write_decimal(save, "seed", world->seed);
    write_decimal(save, "tick", world->tick);
    write_generation(write_object(save, "generation"), &world->stage);
    Writer pet = write_object(write_array(save, "entities"), NULL);
    write_string(pet, "id", "pet");
    write_control(write_object(pet, "control"), world);
    write_epoch(write_object(pet, "epoch"), &world->epoch);
    write_pose(write_object(pet, "state"), world_pose(world));
    write_mutations(write_array(save, "mutations"), &world->mutations);
    if (!failed) return save.json;
    cJSON_Delete(save.json);
    return NULL;
}
