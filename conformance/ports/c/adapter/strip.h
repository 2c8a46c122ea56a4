/* The adapter paints in strips, as a board without a frame buffer does. */
#ifndef NEGG_STRIP_H
#define NEGG_STRIP_H

#include "render.h"

#ifdef __cplusplus
extern "C" {
#endif

#define STRIP_PIXELS (2 * MAX_SCREEN_SIDE)

/* The rows of `rect` from `top` down that fit one strip. Empty once `top` is past the last. */
static inline Rect strip_from(Rect rect, int32_t top) {
    int32_t rows = STRIP_PIXELS / (rect.right - rect.left);
    return (Rect){rect.left, top, rect.right, min32(top + rows, rect.bottom)};
}

static inline size_t rect_pixels(Rect rect) {
    return (size_t)(rect.right - rect.left) * (size_t)(rect.bottom - rect.top);
}

/* Paints at most STRIP_PIXELS into the one buffer, where they last until the next call. */
uint16_t *strip_paint(const World *world, Rect rect);

#ifdef __cplusplus
}
#endif

#endif
