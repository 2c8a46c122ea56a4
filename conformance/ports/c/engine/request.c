#include "request.h"

#include <string.h>

#define MAX_SECONDS 86400
/* The Codes of a form that has one code for every fault but an unknown key. */
#define EVERY_FAULT(code) {code, "request.shape", code, code, code}

static Verdict apply_state(World *world, const cJSON *request) {
    static const Codes codes = EVERY_FAULT("request.for");
    const char *name = cJSON_GetStringValue(json_field(request, "state"));
    State state = name ? state_named(name) : NO_STATE;
    if (state == NO_STATE) return "request.state";
    Reader reader = {&codes, ACCEPTED};
    const cJSON *duration = json_field(request, "for");
    int32_t seconds = duration ? read_int(&reader, duration, 1, MAX_SECONDS) : 0;
    if (reader.verdict == ACCEPTED) world_ask(world, state, seconds);
    return reader.verdict;
}

static Verdict apply_event(World *world, const cJSON *request) {
    const char *name = cJSON_GetStringValue(json_field(request, "event"));
    Event event;
    if (!name || !event_named(name, &event)) return "request.event";
    world_event(world, &event);
    return ACCEPTED;
}

/* The ticks after midnight for "HH:MM" or "HH:MM:SS", or -1. */
static int32_t parse_time(const char *text) {
    size_t length = strlen(text);
    if (length != 5 && length != 8) return -1;
    int32_t seconds = 0;
    for (size_t at = 0; at < length; at += 3) {
        const char *part = text + at;
        if (strspn(part, "0123456789") != 2 || (at > 0 && part[-1] != ':')) return -1;
        int32_t value = (part[0] - '0') * 10 + (part[1] - '0');
        if (value > (at == 0 ? 23 : 59)) return -1;
        seconds = seconds * 60 + value;
    }
    return (length == 5 ? seconds * 60 : seconds) * TICKS_PER_SECOND;
}

static Verdict apply_clock(World *world, const cJSON *request) {
    const char *text = cJSON_GetStringValue(json_field(request, "clock"));
    int32_t time_of_day = text ? parse_time(text) : -1;
    if (time_of_day < 0) return "request.clock";
    world_set_clock(world, time_of_day);
    return ACCEPTED;
}

static Verdict apply_mutation(World *world, const cJSON *request) {
    static const Codes codes = EVERY_FAULT("request.mutate");
    static const char *const keys[] = {"kind", "address", "data", NULL};
    Reader reader = {&codes, ACCEPTED};
    const cJSON *json = json_field(request, "mutate");
    Mutation mutation;
    read_object_of(&reader, json, keys);
    mutation_read(&reader, json, &mutation);
    return reader.verdict == ACCEPTED ? world_mutate(world, &mutation) : reader.verdict;
}

Verdict world_apply(World *world, const cJSON *request) {
    /* The first key of a form is required. */
    static const struct {
        const char *keys[3];
        Verdict (*apply)(World *, const cJSON *);
    } forms[] = {
        {{"state", "for"}, apply_state},
        {{"event"}, apply_event},
        {{"clock"}, apply_clock},
        {{"mutate"}, apply_mutation},
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        if (json_field(request, forms[i].keys[0]) && json_has_only(request, forms[i].keys)) {
            return forms[i].apply(world, request);
        }
    }
    return "request.shape";
}

Verdict world_apply_text(World *world, const char *text, size_t size) {
    if (json_depth(text, size) > MAX_JSON_DEPTH) return "request.json";
    cJSON *request;
    Verdict verdict = json_parse(&request, text, size, "request.json");
    if (verdict == ACCEPTED) verdict = world_apply(world, request);
    cJSON_Delete(request);
    return verdict;
}
