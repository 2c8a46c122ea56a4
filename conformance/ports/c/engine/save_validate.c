/* SAVE-10 to SAVE-12 */
#include <stdlib.h>
#include <string.h>

#include "save_stages.h"

#define MAX_POSITION 8192
#define RANGE "save.validate.range"

static const Codes codes = {.missing = "save.validate.missing",
                            .unknown = "save.validate.unknown",
                            .type = "save.validate.type",
                            .range = RANGE,
                            .count = RANGE};

static State read_state(Reader *reader, const cJSON *json, bool is_reaction) {
    const char *name = address_name(read_string(reader, json), "state:");
    State state = name ? state_named(name) : NO_STATE;
    require(reader, state != NO_STATE && state_table[state].is_reaction == is_reaction, RANGE);
    return state;
}

static void read_generation(Reader *reader, Save *save, const cJSON *json) {
    read_object_of(reader, json, KEYS("egg", "screen", "algorithms"));
    const char *hash = read_string(reader, json_field(json, "egg"));
    require(reader, strlen(hash) == 8 && strspn(hash, "0123456789abcdef") == 8, RANGE);
    save->egg_crc32 = (uint32_t)strtoul(hash, NULL, 16);

    read_object_of(reader, json_field(json, "screen"), KEYS("w", "h", "round"));
    save->screen = read_screen(reader, json_field(json, "screen"));

    const cJSON *algorithms = json_field(json, "algorithms");
    read_object_of(reader, algorithms, algorithm_names);
    for (int i = 0; i < ALGORITHMS; i++) {
        save->algorithms[i] =
            read_int(reader, json_field(algorithms, algorithm_names[i]), 1, 65535);
    }
}

static void read_timers(Reader *reader, Save *save, const cJSON *json) {
    int count = read_array(reader, json);
    if (!require(reader, count <= MAX_TIMERS, RANGE)) return;
    uint64_t latest = save->tick + TICKS_PER_DAY;
    for (int i = 0; i < count; i++) {
        const cJSON *entry = cJSON_GetArrayItem(json, i);
        Timer *timer = &save->timers[i];
        read_object_of(reader, entry, KEYS("mood", "until"));
        timer->mood = read_state(reader, json_field(entry, "mood"), false);
        timer->until = read_decimal(reader, json_field(entry, "until"), save->tick + 1, latest);
        latest = timer->until - 1;
        for (int older = 0; older < i; older++) {
            require(reader, save->timers[older].mood != timer->mood, RANGE);
        }
    }
    save->timer_count = count;
}

static void read_control(Reader *reader, Save *save, const cJSON *json) {
    read_object_of(reader, json, KEYS("clock", "base", "timers", "reaction"));
    save->clock = read_int(reader, json_field(json, "clock"), 0, TICKS_PER_DAY - 1);
    save->base = read_state(reader, json_field(json, "base"), false);
    read_timers(reader, save, json_field(json, "timers"));
    const cJSON *reaction = json_field(json, "reaction");
    save->reaction = cJSON_IsNull(reaction) ? NO_STATE : read_state(reader, reaction, true);
}

static void read_epoch(Reader *reader, Save *save, const cJSON *json) {
    Epoch *epoch = &save->epoch;
    read_object_of(reader, json, KEYS("activity", "start", "from", "to", "faced", "facing"));
    epoch->activity = (Activity)read_name(reader, json_field(json, "activity"), activity_names);
    epoch->start = read_decimal(reader, json_field(json, "start"), 0, save->tick);
    epoch->from = read_point(reader, json_field(json, "from"), MAX_POSITION);
    epoch->to = read_point(reader, json_field(json, "to"), MAX_POSITION);
    epoch->faced = read_name(reader, json_field(json, "faced"), direction_names);
    epoch->facing = read_name(reader, json_field(json, "facing"), direction_names);
}

static void read_pose(Reader *reader, Save *save, const cJSON *json) {
    read_object_of(reader, json, KEYS("position", "facing", "anim"));
    save->position = read_point(reader, json_field(json, "position"), MAX_POSITION);
    save->facing = read_name(reader, json_field(json, "facing"), direction_names);
    save->anim = address_name(read_string(reader, json_field(json, "anim")), "anim:");
    require(reader, save->anim && save->anim[0] != '\0', RANGE);
}

static void read_entities(Reader *reader, Save *save, const cJSON *json) {
    if (!require(reader, read_array(reader, json) == 1, RANGE)) return;
    const cJSON *pet = json->child;
    read_object_of(reader, pet, KEYS("id", "control", "epoch", "state"));
    read_name(reader, json_field(pet, "id"), KEYS("pet"));
    read_control(reader, save, json_field(pet, "control"));
    read_epoch(reader, save, json_field(pet, "epoch"));
    read_pose(reader, save, json_field(pet, "state"));
}

static void check_mutations(Reader *reader, const Save *save) {
    int count = read_array(reader, save->mutations);
    if (count == 0 || !require(reader, count <= MAX_MUTATIONS, RANGE)) return;
    uint64_t tick = 0;
    for (const cJSON *json = save->mutations->child; json; json = json->next) {
        Mutation mutation;
        read_object_of(reader, json, KEYS("kind", "address", "data", "tick"));
        mutation_read(reader, json, &mutation);
        tick = read_decimal(reader, json_field(json, "tick"), tick, save->tick);
    }
}

uint64_t save_mutation(const cJSON *json, Mutation *mutation) {
    Reader reader = {&codes, ACCEPTED};
    mutation_read(&reader, json, mutation);
    return read_decimal(&reader, json_field(json, "tick"), 0, LAST_TICK);
}

Verdict save_validate(Save *save, const cJSON *json) {
    Reader reader = {&codes, ACCEPTED};
    *save = (Save){.mutations = json_field(json, "mutations")};
    read_object_of(&reader, json,
                   KEYS("schemaVersion", "seed", "tick", "generation", "entities", "mutations"));
    save->seed = read_decimal(&reader, json_field(json, "seed"), 0, UINT64_MAX);
    save->tick = read_decimal(&reader, json_field(json, "tick"), 0, LAST_TICK);
    read_generation(&reader, save, json_field(json, "generation"));
    read_entities(&reader, save, json_field(json, "entities"));
    check_mutations(&reader, save);
    return reader.verdict;
}
