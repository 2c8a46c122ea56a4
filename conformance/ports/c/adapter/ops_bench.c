/* The extra `bench` of spec/protocol.md. Every frame repaints the whole screen. */
#include "bytes.h"
#include "canonical.h"
#include "clock.h"
#include "crc32.h"
#include "ops.h"
#include "request.h"
#include "strip.h"

#define MAX_FRAMES 60
#define MAX_FRAME_TICKS 60

typedef struct {
    uint64_t total, worst;
} Meter;

static void meter_add(Meter *meter, uint64_t amount) {
    meter->total += amount;
    if (amount > meter->worst) meter->worst = amount;
}

static void write_meter(Writer to, const char *name, Meter meter) {
    Writer fields = write_object(to, name);
    write_item(fields, "total", cJSON_CreateNumber((double)meter.total));
    write_item(fields, "worst", cJSON_CreateNumber((double)meter.worst));
}

typedef struct {
    uint64_t ns; /* of painting alone */
    uint32_t pixels, checksum;
} Repaint;

static Repaint repaint(const World *world) {
    Rect screen = {0, 0, world->stage.screen.w, world->stage.screen.h};
    Repaint done = {0};
    for (Rect strip = strip_from(screen, 0); !rect_is_empty(strip);
         strip = strip_from(screen, strip.bottom)) {
        uint64_t start = clock_ns();
        const uint16_t *pixels = strip_paint(world, strip);
        done.ns += clock_ns() - start;
        /* The strips are whole rows from the top, so the pixels so far are y * w + x. */
        for (size_t i = 0, count = rect_pixels(strip); i < count; i++) {
            done.checksum += pixels[i] * (2 * done.pixels++ + 1);
        }
    }
    return done;
}

Verdict op_bench(Call *call) {
    World *world = &call->session->world;
    int32_t frames = read_int(&call->reader, argument(call, "frames"), 0, MAX_FRAMES);
    uint64_t ticks = read_decimal(&call->reader, argument(call, "ticks"), 1, MAX_FRAME_TICKS);
    const cJSON *request = optional_argument(call, "request");
    if (is_bad_call(call)) return ACCEPTED;

    Meter tick_ns = {0}, frame_ns = {0}, pixels = {0};
    uint32_t trail = 0, changes = 0, checksum = repaint(world).checksum;
    for (int32_t frame = 0; frame < frames; frame++) {
        uint64_t ticks_ns = 0;
        for (uint64_t tick = 0; tick < ticks; tick++) {
            uint64_t start = clock_ns();
            Verdict verdict = request ? world_apply(world, request) : ACCEPTED;
            if (verdict != ACCEPTED) return verdict;
            request = NULL;
            world_advance(world, 1);
            uint64_t ns = clock_ns() - start;
            meter_add(&tick_ns, ns);
            ticks_ns += ns;
            trail = canonical_crc32(trail, world);
        }

        Repaint done = repaint(world);
        meter_add(&frame_ns, ticks_ns + done.ns);
        meter_add(&pixels, done.pixels);
        uint8_t change[4];
        put_le(change, done.checksum - checksum, sizeof change);
        changes = crc32_add(changes, change, sizeof change);
        checksum = done.checksum;
    }

    write_hash(call->reply, "trail", trail);
    write_hash(call->reply, "changes", changes);
    write_meter(call->reply, "tick_ns", tick_ns);
    write_meter(call->reply, "frame_ns", frame_ns);
    write_meter(call->reply, "pixels", pixels);
    return ACCEPTED;
}
