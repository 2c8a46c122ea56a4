/* port [SPANS MUTATION_BYTES]: the C library as a port, on standard input and output. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "adapter.h"

const cJSON *given(const Exchange *exchange, const char *name) {
    const cJSON *value = json_field(exchange->request, name);
    return cJSON_IsNull(value) ? NULL : value;
}

void *allocate(size_t size) {
    void *memory = malloc(size > 0 ? size : 1);
    if (!memory) abort();
    return memory;
}

void pass_on(Exchange *exchange, cJSON *from, const char *name) {
    cJSON *item = cJSON_DetachItemFromObjectCaseSensitive(from, name);
    if (item) write_item(exchange->reply, name, item);
}

static NeggResult on_hello(Exchange *exchange) {
    static const char *const levels[] = {"egg",    "egg-runs", "states",    "stage",   "world",
                                         "render", "save",     "behaviour", "extended"};
    NeggStorage storage = exchange->port->pet->storage;
    Writer reply = exchange->reply;
    write_int(reply, "protocol", 1);
    write_string(reply, "name", "negg's C library");
    write_item(reply, "levels", cJSON_CreateStringArray(levels, COUNT_OF(levels)));
    write_string(write_array(reply, "extras"), NULL, "repeat");
    write_int(reply, "max_line", MAX_LINE);
    write_int(reply, "max_egg", MAX_EGG);
    write_int(reply, "max_spans", (int32_t)storage.span_count);
    write_int(reply, "max_mutation_bytes", (int32_t)storage.mutation_bytes);
    return DONE;
}

static NeggResult dispatch(Exchange *exchange) {
    static const char *const names[] = {
        "hello",   "egg",  "load",    "states",  "stage",   "route", "new",    "apply",
        "advance", "hash", "observe", "capture", "restore", "frame", "pixels", NULL};
    static Handler *const handlers[] = {on_hello,   on_egg,     on_load,    on_states,  on_stage,
                                        on_route,   on_new,     on_apply,   on_advance, on_hash,
                                        on_observe, on_capture, on_restore, on_frame,   on_pixels};
    int op = read_name(&exchange->reader, given(exchange, "op"), names);
    return exchange->reader.verdict == ACCEPTED ? handlers[op](exchange) : DONE;
}

static void answer(Port *port, const cJSON *request) {
    static const char bad[] = "the op or one of its fields is not one that the protocol has";
    static const Codes codes = {bad, bad, bad, bad, bad};
    bool no_memory = false;
    Exchange exchange = {port, request, {&codes, ACCEPTED}, {cJSON_CreateObject(), &no_memory}};
    Reader *reader = &exchange.reader;
    write_int(exchange.reply, "id", read_int(reader, given(&exchange, "id"), 1, INT32_MAX));
    NeggResult result = dispatch(&exchange);
    require(reader, result.status != NEGG_MISUSE, result.code);
    if (require(reader, !no_memory, NO_MEMORY) && reader->verdict == ACCEPTED) {
        write_bool(exchange.reply, "ok", result.status == NEGG_OK);
        if (result.status != NEGG_OK) write_string(exchange.reply, "code", result.code);
    } else {
        write_string(exchange.reply, "error", reader->verdict);
    }
    char *line = cJSON_PrintUnformatted(exchange.reply.json);
    if (!line) abort();
    puts(line);
    fflush(stdout);
    cJSON_free(line);
    cJSON_Delete(exchange.reply.json);
}

int main(int argc, char **argv) {
    static Pet pets[2];
    static Port port = {.pet = &pets[0], .spare = &pets[1]};
    static char line[MAX_LINE + 1];
    size_t spans = NEGG_DEFAULT_SPANS, bytes = NEGG_DEFAULT_MUTATION_BYTES;
    bool is_chosen = argc == 3 && sscanf(argv[1], "%zu", &spans) == 1 &&
                     sscanf(argv[2], "%zu", &bytes) == 1 && (spans | bytes) < 1 << 24;
    if (argc != 1 && !is_chosen) {
        fputs("usage: port [SPANS MUTATION_BYTES], each under 16777216\n", stderr);
        return 2;
    }
    for (int i = 0; i < COUNT_OF(pets); i++) {
        pets[i].storage =
            (NeggStorage){allocate(spans * sizeof(NeggSpan)), spans, allocate(bytes), bytes};
    }
    while (fgets(line, sizeof line, stdin)) {
        cJSON *request;
        if (json_parse(&request, line, strlen(line), "no request") != ACCEPTED) continue;
        answer(&port, request);
        cJSON_Delete(request);
    }
    return 0;
}
