/* The levels world and save: PROTO-6 to PROTO-8, and the ops of spec/save.md. */
#include <string.h>

#include "canonical.h"
#include "ops.h"
#include "request.h"
#include "save.h"

#define MAX_TIMES 20000
#define MAX_TRAIL_TICKS 100000

static Verdict reply_with_world(Call *call) {
    const World *world = &call->session->world;
    write_decimal(call->reply, "tick", world->tick);
    write_string(call->reply, "state", state_table[world_state(world)].name);
    write_hash(call->reply, "hash", canonical_crc32(0, world));
    return ACCEPTED;
}

static Verdict replace_world(Call *call, const World *world) {
    Session *session = call->session;
    if (session->has_world) world_free(&session->world);
    session->world = *world;
    session->has_world = true;
    return reply_with_world(call);
}

Verdict op_new(Call *call) {
    Screen screen = read_screen(&call->reader, argument(call, "screen"));
    uint64_t seed = read_decimal(&call->reader, argument(call, "seed"), 0, UINT64_MAX);
    if (is_bad_call(call)) return ACCEPTED;
    World world;
    if (!world_new(&world, &call->session->egg, screen, seed)) return NO_MEMORY;
    return replace_world(call, &world);
}

Verdict op_apply(Call *call) {
    World *world = &call->session->world;
    const cJSON *request = argument(call, "request"), *times = optional_argument(call, "times");
    const char *text = request ? NULL : read_string(&call->reader, argument(call, "text"));
    int32_t count = times ? read_int(&call->reader, times, 1, MAX_TIMES) : 1;
    if (is_bad_call(call)) return ACCEPTED;
    for (int32_t i = 0; i < count; i++) {
        Verdict verdict =
            text ? world_apply_text(world, text, strlen(text)) : world_apply(world, request);
        if (verdict != ACCEPTED) return verdict;
    }
    return reply_with_world(call);
}

Verdict op_advance(Call *call) {
    World *world = &call->session->world;
    bool wants_trail = cJSON_IsTrue(argument(call, "trail"));
    uint64_t most = wants_trail ? MAX_TRAIL_TICKS : UINT64_MAX;
    uint64_t ticks = read_decimal(&call->reader, argument(call, "ticks"), 0, most);
    if (is_bad_call(call)) return ACCEPTED;
    if (wants_trail) {
        uint32_t trail = 0;
        for (; ticks > 0; ticks--) {
            world_advance(world, 1);
            trail = canonical_crc32(trail, world);
        }
        write_hash(call->reply, "trail", trail);
    } else {
        world_advance(world, ticks);
    }
    return reply_with_world(call);
}

Verdict op_hash(Call *call) {
    if (cJSON_IsTrue(argument(call, "canonical"))) {
        uint8_t bytes[CANONICAL_SIZE];
        char text[2 * CANONICAL_SIZE + 1];
        world_canonical(&call->session->world, bytes);
        to_hex(text, bytes, sizeof bytes);
        write_string(call->reply, "canonical", text);
    }
    return reply_with_world(call);
}

Verdict op_capture(Call *call) {
    write_item(call->reply, "save", save_capture(&call->session->world));
    return ACCEPTED;
}

Verdict op_restore(Call *call) {
    Screen screen = read_screen(&call->reader, argument(call, "screen"));
    const char *text = read_string(&call->reader, argument(call, "text"));
    if (is_bad_call(call)) return ACCEPTED;
    World world;
    Drift drift;
    Verdict verdict = save_load(&world, &drift, &call->session->egg, screen, text, strlen(text));
    if (verdict != ACCEPTED) return verdict;
    Writer names = write_array(call->reply, "drift");
    for (int i = 0; drift_names[i]; i++) {
        if (drift >> i & 1) write_string(names, NULL, drift_names[i]);
    }
    return replace_world(call, &world);
}
