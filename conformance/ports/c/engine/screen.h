/* The screen, and which of its pixels can be seen (STAGE-1). */
#ifndef NEGG_SCREEN_H
#define NEGG_SCREEN_H

#include "arith.h"

#ifdef __cplusplus
extern "C" {
#endif

#define MIN_SCREEN_SIDE 16
#define MAX_SCREEN_SIDE 2048

typedef struct {
    int32_t w, h;
    bool round;
} Screen;

/* Columns `left` up to, but not including, `right`. */
typedef struct {
    int32_t left, right;
} Columns;

static inline Columns visible_columns(Screen screen, int32_t y) {
    if (y < 0 || y >= screen.h) return (Columns){0, 0};
    if (!screen.round) return (Columns){0, screen.w};
    int32_t diameter = min32(screen.w, screen.h), dy = 2 * y + 1 - screen.h;
    if (abs32(dy) > diameter) return (Columns){0, 0};
    int32_t reach = isqrt(diameter * diameter - dy * dy);
    return (Columns){div_up(screen.w - 1 - reach, 2), div_down(screen.w - 1 + reach, 2) + 1};
}

#ifdef __cplusplus
}
#endif

#endif
