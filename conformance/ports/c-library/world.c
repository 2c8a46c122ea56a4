/* The levels stage, world, behaviour and save. */
#include <stdlib.h>
#include <string.h>

#include "adapter.h"
#include "crc32.h"

#define MAX_CANONICAL 256

/* Room for the longest name of an animation, and for the longest route. */
static char json[1048576];

static NeggResult start_spare(Exchange *exchange, uint64_t seed) {
    Pet *pet = exchange->port->spare;
    Screen screen = read_screen(&exchange->reader, given(exchange, "screen"));
    pet->screen = (NeggScreen){(uint16_t)screen.w, (uint16_t)screen.h, screen.round};
    free(pet->display);
    pet->display = NULL;
    return negg_start(&pet->world, &exchange->port->egg, pet->screen, seed, pet->storage);
}

static NeggResult tell_standing(Exchange *exchange) {
    NeggInfo info;
    TRY(negg_info(&exchange->port->pet->world, &info));
    write_decimal(exchange->reply, "tick", info.tick);
    write_string(exchange->reply, "state", info.state);
    write_hash(exchange->reply, "hash", info.hash);
    return DONE;
}

static NeggResult keep_spare(Exchange *exchange) {
    Pet *old = exchange->port->pet;
    exchange->port->pet = exchange->port->spare;
    exchange->port->spare = old;
    return tell_standing(exchange);
}

/* The caller deletes it. */
static cJSON *take_from_json(const char *name) {
    cJSON *all = cJSON_Parse(json), *part = cJSON_DetachItemFromObjectCaseSensitive(all, name);
    cJSON_Delete(all);
    return part;
}

NeggResult on_stage(Exchange *exchange) {
    static const char *const fields[] = {"pet_scale", "scene_scale", "origin", "home",
                                         "watch",     "target",      "body",   "desk",
                                         "spans",     "area_crc32"};
    TRY(start_spare(exchange, 0));
    TRY(negg_inspect_world(&exchange->port->spare->world, json, sizeof json));
    cJSON *stage = take_from_json("stage");
    for (int i = 0; i < COUNT_OF(fields); i++) pass_on(exchange, stage, fields[i]);
    cJSON_Delete(stage);
    return DONE;
}

NeggResult on_route(Exchange *exchange) {
    Point from = read_point(&exchange->reader, given(exchange, "from"), INT16_MAX);
    const char *place = read_string(&exchange->reader, given(exchange, "place"));
    TRY(start_spare(exchange, 0));
    const NeggWorld *world = &exchange->port->spare->world;
    TRY(negg_inspect_routes(world, (int16_t)from.x, (int16_t)from.y, json, sizeof json));
    write_item(exchange->reply, "legs", take_from_json(place));
    return DONE;
}

static uint64_t read_u64(Exchange *exchange, const char *name) {
    return read_decimal(&exchange->reader, given(exchange, name), 0, UINT64_MAX);
}

NeggResult on_new(Exchange *exchange) {
    TRY(start_spare(exchange, read_u64(exchange, "seed")));
    return keep_spare(exchange);
}

NeggResult on_apply(Exchange *exchange) {
    const cJSON *repeat = given(exchange, "times");
    int32_t times = repeat ? read_int(&exchange->reader, repeat, 1, 20000) : 1;
    char *printed = cJSON_PrintUnformatted(json_field(exchange->request, "request"));
    const char *text = printed ? printed : read_string(&exchange->reader, given(exchange, "text"));
    NeggResult result = DONE;
    for (; times > 0 && result.status == NEGG_OK; times--) {
        result = negg_apply(&exchange->port->pet->world, text, strlen(text));
    }
    cJSON_free(printed);
    return result.status == NEGG_OK ? tell_standing(exchange) : result;
}

NeggResult on_advance(Exchange *exchange) {
    NeggWorld *world = &exchange->port->pet->world;
    uint64_t ticks = read_u64(exchange, "ticks");
    if (cJSON_IsTrue(given(exchange, "trail"))) {
        uint8_t bytes[MAX_CANONICAL];
        uint32_t crc = 0;
        for (; ticks > 0; ticks--) {
            TRY(negg_advance(world, 1));
            crc = crc32_add(crc, bytes, negg_inspect_canonical(world, bytes, sizeof bytes).size);
        }
        write_hash(exchange->reply, "trail", crc);
    }
    TRY(negg_advance(world, ticks));
    return tell_standing(exchange);
}

NeggResult on_hash(Exchange *exchange) {
    if (cJSON_IsTrue(given(exchange, "canonical"))) {
        uint8_t bytes[MAX_CANONICAL];
        const NeggWorld *world = &exchange->port->pet->world;
        to_hex(json, bytes, negg_inspect_canonical(world, bytes, sizeof bytes).size);
        write_string(exchange->reply, "canonical", json);
    }
    return tell_standing(exchange);
}

NeggResult on_observe(Exchange *exchange) {
    NeggWorld *world = &exchange->port->pet->world;
    Writer seen = write_array(exchange->reply, "seen");
    for (int32_t n = read_int(&exchange->reader, given(exchange, "count"), 0, 60); n > 0; n--) {
        TRY(negg_advance(world, read_u64(exchange, "ticks")));
        TRY(negg_inspect_world(world, json, sizeof json));
        write_item(seen, NULL, take_from_json("look"));
    }
    return DONE;
}

NeggResult on_capture(Exchange *exchange) {
    const NeggWorld *world = &exchange->port->pet->world;
    size_t size = negg_capture(world, NULL, 0).size;
    char *save = allocate(size);
    NeggResult result = negg_capture(world, save, size);
    if (result.status == NEGG_OK) {
        write_item(exchange->reply, "save", cJSON_ParseWithLength(save, result.size));
    }
    free(save);
    return result;
}

NeggResult on_restore(Exchange *exchange) {
    const char *text = read_string(&exchange->reader, given(exchange, "text"));
    uint32_t drift;
    TRY(start_spare(exchange, 0));
    TRY(negg_restore(&exchange->port->spare->world, text, strlen(text), &drift));
    Writer names = write_array(exchange->reply, "drift");
    if (drift & NEGG_DRIFT_EGG) write_string(names, NULL, "egg");
    if (drift & NEGG_DRIFT_SCREEN) write_string(names, NULL, "screen");
    if (drift & NEGG_DRIFT_STAGE) write_string(names, NULL, "algorithms.stage");
    if (drift & NEGG_DRIFT_WORLD) write_string(names, NULL, "algorithms.world");
    if (drift & NEGG_DRIFT_RENDER) write_string(names, NULL, "algorithms.render");
    return keep_spare(exchange);
}
