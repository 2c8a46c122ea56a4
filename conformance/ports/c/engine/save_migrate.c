/* SAVE-8, SAVE-9 */
#include "save_stages.h"

static bool has_exactly(const cJSON *object, const char *const *names) {
    for (const char *const *name = names; *name; name++) {
        if (!json_field(object, *name)) return false;
    }
    return json_has_only(object, names);
}

static void write_copy(Writer to, const char *name, const cJSON *value) {
    write_item(to, name, cJSON_Duplicate(value, true));
}

static Verdict from_version_0(cJSON **json) {
    const cJSON *old = *json, *old_pet = json_field(old, "pet"), *size = json_field(old, "screen");
    const char *mood = cJSON_GetStringValue(json_field(old_pet, "mood"));
    if (!has_exactly(old, KEYS("schemaVersion", "seed", "tick", "egg", "screen", "pet")) ||
        !has_exactly(old_pet, KEYS("clock", "mood", "epoch", "state")) || !cJSON_IsArray(size) ||
        cJSON_GetArraySize(size) != 2 || !mood) {
        return "save.migrate.shape";
    }

    bool failed = false;
    Writer save = {cJSON_CreateObject(), &failed};
    write_int(save, "schemaVersion", 1);
    write_copy(save, "seed", json_field(old, "seed"));
    write_copy(save, "tick", json_field(old, "tick"));
    write_array(save, "mutations");

    Writer generation = write_object(save, "generation");
    write_copy(generation, "egg", json_field(old, "egg"));
    Writer screen = write_object(generation, "screen");
    write_copy(screen, "w", size->child);
    write_copy(screen, "h", size->child->next);
    write_bool(screen, "round", false);
    Writer algorithms = write_object(generation, "algorithms");
    write_int(algorithms, "stage", 1);
    write_int(algorithms, "world", 1);
    write_int(algorithms, "render", 1);

    Writer pet = write_object(write_array(save, "entities"), NULL);
    write_string(pet, "id", "pet");
    write_copy(pet, "epoch", json_field(old_pet, "epoch"));
    write_copy(pet, "state", json_field(old_pet, "state"));
    Writer control = write_object(pet, "control");
    write_copy(control, "clock", json_field(old_pet, "clock"));
    write_address(control, "base", "state:", mood);
    write_array(control, "timers");
    write_string(control, "reaction", NULL);

    cJSON_Delete(*json);
    *json = save.json;
    return failed ? NO_MEMORY : ACCEPTED;
}

Verdict save_migrate(cJSON **json) {
    const cJSON *version = json_field(*json, "schemaVersion");
    if (!json_is_whole(version) || version->valuedouble < 0) return "save.migrate.version";
    if (version->valuedouble > SCHEMA_VERSION) return "save.migrate.newer";
    return version->valuedouble == 0 ? from_version_0(json) : ACCEPTED;
}
