#include "strip.h"

uint16_t *strip_paint(const World *world, Rect rect) {
    static uint16_t pixels[STRIP_PIXELS];
    world_paint(world, rect, pixels);
    return pixels;
}
