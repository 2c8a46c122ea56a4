/* The level render: PROTO-9, PROTO-10. It paints in strips, as a board without a frame buffer does.
 */
#include "base64.h"
#include "bytes.h"
#include "crc32.h"
#include "ops.h"
#include "render.h"

#define STRIP_PIXELS (2 * MAX_SCREEN_SIDE)
#define MAX_PIXELS_ASKED 1024

static Rect read_rect(Call *call) {
    Screen screen = call->session->world.stage.screen;
    const cJSON *json = argument(call, "rect");
    int32_t sides[4] = {0, 0, screen.w, screen.h};
    if (json && !cJSON_IsNull(json)) read_ints(&call->reader, json, sides, 4, MAX_SCREEN_SIDE);
    Rect rect = {sides[0], sides[1], sides[2], sides[3]};
    bool inside =
        rect.left >= 0 && rect.top >= 0 && rect.right <= screen.w && rect.bottom <= screen.h;
    require(&call->reader, inside && !rect_is_empty(rect), "rect is empty or off the screen");
    return rect;
}

static size_t rect_pixels(Rect rect) {
    return (size_t)(rect.right - rect.left) * (size_t)(rect.bottom - rect.top);
}

/* RENDER-1: two bytes for each pixel, the low one first. They last until the next call. */
static const uint8_t *paint_strip(const World *world, Rect rect) {
    static uint16_t strip[STRIP_PIXELS];
    uint8_t *bytes = (uint8_t *)strip;
    size_t count = rect_pixels(rect);
    world_paint(world, rect, strip);
    for (size_t i = 0; i < count; i++) put_le(bytes + 2 * i, strip[i], 2);
    return bytes;
}

Verdict op_frame(Call *call) {
    Rect rect = read_rect(call), strip = rect;
    if (is_bad_call(call)) return ACCEPTED;
    uint32_t crc = 0;
    for (; strip.top < rect.bottom; strip.top = strip.bottom) {
        strip.bottom = min32(strip.top + STRIP_PIXELS / (rect.right - rect.left), rect.bottom);
        crc = crc32_add(crc, paint_strip(&call->session->world, strip), 2 * rect_pixels(strip));
    }
    write_hash(call->reply, "crc32", crc);
    return ACCEPTED;
}

Verdict op_pixels(Call *call) {
    static char text[BASE64_SIZE(2 * MAX_PIXELS_ASKED)];
    Rect rect = read_rect(call);
    require(&call->reader, rect_pixels(rect) <= MAX_PIXELS_ASKED, "rect has too many pixels");
    if (is_bad_call(call)) return ACCEPTED;
    to_base64(text, paint_strip(&call->session->world, rect), 2 * rect_pixels(rect));
    write_string(call->reply, "data", text);
    return ACCEPTED;
}
