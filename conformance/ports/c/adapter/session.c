#include "session.h"

#include <stdlib.h>
#include <string.h>

#include "ops.h"

static Verdict op_hello(Call *call) {
    static const char *const levels[] = {"egg",   "egg-runs", "states", "stage",
                                         "world", "render",   "save",   "extended"};
    static const char *const extras[] = {"repeat", "bench"};
    write_int(call->reply, "protocol", 1);
    write_string(call->reply, "name", "negg's C port");
    int level_count = COUNT_OF(levels) - !HAS_EXTENDED;
    write_item(call->reply, "levels", cJSON_CreateStringArray(levels, level_count));
    write_item(call->reply, "extras", cJSON_CreateStringArray(extras, COUNT_OF(extras)));
    write_int(call->reply, "max_line", call->session->max_line);
    write_int(call->reply, "max_egg", call->session->max_egg);
    return ACCEPTED;
}

static const struct {
    const char *name;
    enum { NOTHING, EGG, WORLD } needs;
    Op *run;
} ops[] = {
    {"hello", NOTHING, op_hello},   {"egg", NOTHING, op_egg},     {"load", NOTHING, op_load},
    {"states", EGG, op_states},     {"stage", EGG, op_stage},     {"route", EGG, op_route},
    {"new", EGG, op_new},           {"apply", WORLD, op_apply},   {"advance", WORLD, op_advance},
    {"hash", WORLD, op_hash},       {"frame", WORLD, op_frame},   {"pixels", WORLD, op_pixels},
    {"capture", WORLD, op_capture}, {"restore", EGG, op_restore}, {"bench", WORLD, op_bench},
};

static Verdict run_op(Call *call) {
    const char *name = read_string(&call->reader, argument(call, "op"));
    for (int i = 0; i < COUNT_OF(ops); i++) {
        if (strcmp(ops[i].name, name) != 0) continue;
        require(&call->reader, ops[i].needs != EGG || call->session->has_egg, "no egg is loaded");
        require(&call->reader, ops[i].needs != WORLD || call->session->has_world,
                "there is no world");
        return is_bad_call(call) ? ACCEPTED : ops[i].run(call);
    }
    require(&call->reader, false, "unknown op");
    return ACCEPTED;
}

char *session_answer(Session *session, const char *line, size_t size) {
    static const Codes codes = {.missing = "a field is missing",
                                .type = "a field has the wrong type",
                                .range = "a field is out of range",
                                .count = "a list has the wrong length"};
    cJSON *request;
    if (json_parse(&request, line, size, "no request") != ACCEPTED) return NULL;

    bool no_memory = false;
    Call call = {session, request, {&codes, ACCEPTED}, {cJSON_CreateObject(), &no_memory}};
    int32_t id = read_int(&call.reader, argument(&call, "id"), 1, INT32_MAX);
    write_int(call.reply, "id", id);
    Verdict verdict = run_op(&call);
    require(&call.reader, verdict != NO_MEMORY && !no_memory, NO_MEMORY);
    if (is_bad_call(&call)) {
        write_string(call.reply, "error", call.reader.verdict);
    } else {
        write_bool(call.reply, "ok", verdict == ACCEPTED);
        if (verdict != ACCEPTED) write_string(call.reply, "code", verdict);
    }

    char *reply = cJSON_PrintUnformatted(call.reply.json);
    cJSON_Delete(call.reply.json);
    cJSON_Delete(request);
    return reply;
}

void session_clear(Session *session) {
    if (session->has_world) world_free(&session->world);
    if (session->has_egg) egg_free(&session->egg);
    free(session->file);
    session->has_world = session->has_egg = false;
    session->file = NULL;
    session->file_size = session->received = 0;
}
