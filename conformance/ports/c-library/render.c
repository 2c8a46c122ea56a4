/* The level render. Replies come from a display that is sent only the strips that changed, in each
 * pixel format in turn, so that the suite tests the damage and the formats too. */
#include "adapter.h"
#include "base64.h"
#include "bytes.h"
#include "crc32.h"

#define STRIP_PIXELS (2 * MAX_SCREEN_SIDE)
#define MAX_PIXELS_ASKED 1024

static NeggResult send_strip(Pet *pet, NeggRect strip) {
    static enum { NATIVE, HIGH_BYTE_FIRST, THREE_BYTES, FORMATS } format;
    static uint16_t words[STRIP_PIXELS];
    static uint8_t triples[3 * STRIP_PIXELS];
    format = (format + 1) % FORMATS;
    TRY(format == NATIVE            ? negg_paint_rgb565(&pet->world, strip, words, STRIP_PIXELS)
        : format == HIGH_BYTE_FIRST ? negg_paint_rgb565_be(&pet->world, strip, words, STRIP_PIXELS)
                                    : negg_paint_rgb888(&pet->world, strip, triples, STRIP_PIXELS));
    for (int y = strip.y, i = 0; y < strip.y + strip.height; y++) {
        for (int x = strip.x; x < strip.x + strip.width; x++, i++) {
            const uint8_t *pair = (const uint8_t *)&words[i], *rgb = &triples[3 * i];
            int color = format == NATIVE ? words[i]
                        : format == HIGH_BYTE_FIRST
                            ? pair[0] << 8 | pair[1]
                            : rgb[0] >> 3 << 11 | rgb[1] >> 2 << 5 | rgb[2] >> 3;
            pet->display[y * pet->screen.width + x] = (uint16_t)color;
        }
    }
    return DONE;
}

/* Brings the display up to date, and reads which part of it is asked for. */
static NeggResult show(Exchange *exchange, Rect *rect) {
    Pet *pet = exchange->port->pet;
    int32_t w = pet->screen.width, h = pet->screen.height, edges[4] = {0, 0, w, h};
    const cJSON *asked = given(exchange, "rect");
    if (asked) read_ints(&exchange->reader, asked, edges, 4, MAX_SCREEN_SIDE);
    *rect = (Rect){edges[0], edges[1], edges[2], edges[3]};
    if (rect->left < 0 || rect->top < 0 || rect->right > w || rect->bottom > h ||
        rect_is_empty(*rect)) {
        return (NeggResult){NEGG_MISUSE, "rect is empty or off the screen", 0, 0};
    }
    if (!pet->display) pet->display = allocate(sizeof(uint16_t) * (size_t)(w * h));
    NeggRect strip;
    NeggResult next;
    while ((next = negg_next_strip(&pet->world, STRIP_PIXELS, &strip)).status == NEGG_OK) {
        TRY(send_strip(pet, strip));
    }
    return next.status == NEGG_DONE ? DONE : next;
}

/* RENDER-1: two bytes for each pixel, the low one first. It gives their number. */
static size_t copy_row(uint8_t *bytes, const Pet *pet, Rect rect, int32_t y) {
    for (int32_t x = rect.left; x < rect.right; x++) {
        put_le(bytes + 2 * (x - rect.left), pet->display[y * pet->screen.width + x], 2);
    }
    return 2 * (size_t)(rect.right - rect.left);
}

NeggResult on_frame(Exchange *exchange) {
    uint8_t row[2 * MAX_SCREEN_SIDE];
    uint32_t crc = 0;
    Rect rect;
    TRY(show(exchange, &rect));
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        crc = crc32_add(crc, row, copy_row(row, exchange->port->pet, rect, y));
    }
    write_hash(exchange->reply, "crc32", crc);
    return DONE;
}

NeggResult on_pixels(Exchange *exchange) {
    uint8_t bytes[2 * MAX_PIXELS_ASKED];
    char text[BASE64_SIZE(sizeof bytes)];
    size_t size = 0;
    Rect rect;
    TRY(show(exchange, &rect));
    bool fits = (rect.right - rect.left) * (rect.bottom - rect.top) <= MAX_PIXELS_ASKED;
    if (!require(&exchange->reader, fits, "rect has too many pixels")) return DONE;
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        size += copy_row(bytes + size, exchange->port->pet, rect, y);
    }
    to_base64(text, bytes, size);
    write_string(exchange->reply, "data", text);
    return DONE;
}
