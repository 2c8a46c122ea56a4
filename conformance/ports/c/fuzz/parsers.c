/* The port's two parsers, as the harnesses of `negg corpus` call them. */
#include "save_stages.h"

bool parse_egg(const uint8_t *data, size_t size) {
    Egg egg;
    if (egg_load(&egg, data, size) != ACCEPTED) return false;
    egg_free(&egg);
    return true;
}

bool parse_save(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    cJSON *json = NULL;
    Save save;
    bool accepted = json_depth(text, size) <= MAX_JSON_DEPTH &&
                    json_parse(&json, text, size, "save.parse.json") == ACCEPTED &&
                    save_migrate(&json) == ACCEPTED && save_validate(&save, json) == ACCEPTED;
    cJSON_Delete(json);
    return accepted;
}
