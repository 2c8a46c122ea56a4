/* A splash in a scene without a swish: EXT-12. */
#include "ext_paint.h"

#define SECOND_RING_DELAY 14

static void paint_dot(Canvas canvas, Point corner, uint16_t color) {
    Rect rect = covered(canvas, corner, 1, 1, 2);
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        uint16_t *row = canvas_row(canvas, y);
        for (int32_t x = rect.left; x < rect.right; x++) row[x - canvas.rect.left] = color;
    }
}

static void paint_ring(Canvas canvas, Point centre, int32_t age, uint16_t color) {
    int32_t r = 2 + 9 * age / 60;
    for (int32_t i = -r; i <= r; i++) {
        int32_t j = (isqrt(16 * (r * r - i * i)) + 5) / 10;
        paint_dot(canvas, point(centre.x + 2 * i, centre.y + 2 * j), color);
        paint_dot(canvas, point(centre.x + 2 * i, centre.y - 2 * j), color);
    }
}

void paint_ripples(Canvas canvas, Point target, int32_t age, int32_t darkness) {
    Point centre = point(target.x - mod32(target.x, 2), target.y - mod32(target.y, 2));
    uint16_t color = mix(0xE79E, 0x8D38, darkness);
    paint_ring(canvas, centre, age, color);
    if (age >= SECOND_RING_DELAY) paint_ring(canvas, centre, age - SECOND_RING_DELAY, color);
}
