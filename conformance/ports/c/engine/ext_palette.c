/* The screen's palette: EXT-19 to EXT-21. */
#include <stdlib.h>
#include <string.h>

#include "ext_paint.h"

static uint16_t cell(uint16_t color) { return color & 0xF79E; }

static int32_t bright(uint16_t color) {
    int32_t r = color >> 11, g = color >> 5 & 63, b = color & 31;
    return 299 * (r * 8) + 587 * (g * 4) + 114 * (b * 8);
}

static int32_t cell_bright(uint16_t color) {
    int32_t r = color >> 11, g = color >> 5 & 63, b = color & 31;
    return 17 * (299 * (r / 2) + 587 * (g / 4) + 114 * (b / 2));
}

/* EXT-20 */
static uint16_t match(const ScreenPalette *palette, uint16_t color) {
    uint16_t best = 0;
    int32_t wanted = cell_bright(color), least = INT32_MAX;
    for (int i = 0; i < palette->count; i++) {
        uint16_t listed = palette->listed[i];
        if (cell(listed) == cell(color)) return listed;
        int32_t distance = abs32(bright(listed) - wanted);
        if (distance < least) {
            least = distance;
            best = listed;
        }
    }
    return best;
}

static uint16_t read_color(Reader *reader, const cJSON *json) {
    const char *text = read_string(reader, json);
    bool good = text[0] == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == 6 && !text[7];
    if (!require(reader, good, reader->codes->range)) return 0;
    unsigned long rgb = strtoul(text + 1, NULL, 16);
    return (uint16_t)((rgb >> 16) >> 3 << 11 | (rgb >> 8 & 255) >> 2 << 5 | (rgb & 255) >> 3);
}

/* Drops an earlier colour of the same cell. */
static void add_listed(ScreenPalette *palette, uint16_t color) {
    int kept = 0;
    for (int i = 0; i < palette->count; i++) {
        if (cell(palette->listed[i]) != cell(color)) palette->listed[kept++] = palette->listed[i];
    }
    palette->listed[kept] = color;
    palette->count = kept + 1;
}

/* EXT-19, and the first step of EXT-21. */
void read_screen_palette(Reader *reader, const Egg *egg, const cJSON *json) {
    ScreenPalette *palette = &egg->extended->palette;
    int count = read_array(reader, json);
    if (!require(reader, count >= 2 && count <= MAX_LISTED_COLORS, reader->codes->count)) return;
    for (const cJSON *text = json->child; text; text = text->next) {
        add_listed(palette, read_color(reader, text));
    }
    for (int32_t i = 0; i < egg->colors; i++) palette->egg[i] = match(palette, egg->palette[i]);
    for (int i = 0; i < ART_COLORS; i++) palette->art[i] = match(palette, art_palette[i]);
}

void match_canvas(Canvas canvas, const ScreenPalette *palette) {
    const uint16_t *end = canvas_row(canvas, canvas.rect.bottom);
    for (uint16_t *pixel = canvas.pixels; pixel < end;) {
        uint16_t color = *pixel, matched = match(palette, color);
        while (pixel < end && *pixel == color) *pixel++ = matched;
    }
}
