/* The level render: PROTO-9, PROTO-10. */
#include "base64.h"
#include "bytes.h"
#include "crc32.h"
#include "ops.h"
#include "strip.h"

#define MAX_PIXELS_ASKED 1024

static Rect read_rect(Call *call) {
    Screen screen = call->session->world.stage.screen;
    const cJSON *json = optional_argument(call, "rect");
    int32_t sides[4] = {0, 0, screen.w, screen.h};
    if (json) read_ints(&call->reader, json, sides, 4, MAX_SCREEN_SIDE);
    Rect rect = {sides[0], sides[1], sides[2], sides[3]};
    bool inside =
        rect.left >= 0 && rect.top >= 0 && rect.right <= screen.w && rect.bottom <= screen.h;
    require(&call->reader, inside && !rect_is_empty(rect), "rect is empty or off the screen");
    return rect;
}

/* RENDER-1: two bytes for each pixel, the low one first. They last until the next call. */
static const uint8_t *paint_bytes(const World *world, Rect rect) {
    uint16_t *strip = strip_paint(world, rect);
    uint8_t *bytes = (uint8_t *)strip;
    size_t count = rect_pixels(rect);
    for (size_t i = 0; i < count; i++) put_le(bytes + 2 * i, strip[i], 2);
    return bytes;
}

Verdict op_frame(Call *call) {
    Rect rect = read_rect(call);
    if (is_bad_call(call)) return ACCEPTED;
    uint32_t crc = 0;
    for (Rect strip = strip_from(rect, rect.top); !rect_is_empty(strip);
         strip = strip_from(rect, strip.bottom)) {
        crc = crc32_add(crc, paint_bytes(&call->session->world, strip), 2 * rect_pixels(strip));
    }
    write_hash(call->reply, "crc32", crc);
    return ACCEPTED;
}

Verdict op_pixels(Call *call) {
    static char text[BASE64_SIZE(2 * MAX_PIXELS_ASKED)];
    Rect rect = read_rect(call);
    require(&call->reader, rect_pixels(rect) <= MAX_PIXELS_ASKED, "rect has too many pixels");
    if (is_bad_call(call)) return ACCEPTED;
    to_base64(text, paint_bytes(&call->session->world, rect), 2 * rect_pixels(rect));
    write_string(call->reply, "data", text);
    return ACCEPTED;
}
