/* A rectangle of the screen that is being painted. */
#ifndef NEGG_CANVAS_H
#define NEGG_CANVAS_H

#include "arith.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    Rect rect;
    uint16_t *pixels;
} Canvas;

/* The place of the canvas's first column in screen row `y`. */
static inline uint16_t *canvas_row(Canvas canvas, int32_t y) {
    return canvas.pixels + (y - canvas.rect.top) * (canvas.rect.right - canvas.rect.left);
}

/* The part of the canvas that a picture of `w` x `h` covers. */
static inline Rect covered(Canvas canvas, Point corner, int32_t w, int32_t h, int32_t scale) {
    Rect rect = {corner.x, corner.y, corner.x + w * scale, corner.y + h * scale};
    return rect_overlap(rect, canvas.rect);
}

#ifdef __cplusplus
}
#endif

#endif
