/* The notation of spec/stage.md: division that rounds down, points and rectangles. */
#ifndef NEGG_ARITH_H
#define NEGG_ARITH_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    int32_t x, y;
} Point;

/* Holds neither column `right` nor row `bottom`. */
typedef struct {
    int32_t left, top, right, bottom;
} Rect;

static inline int32_t min32(int32_t a, int32_t b) { return a < b ? a : b; }
static inline int32_t max32(int32_t a, int32_t b) { return a > b ? a : b; }
static inline int32_t abs32(int32_t v) { return v < 0 ? -v : v; }
static inline int32_t sign32(int32_t v) { return (v > 0) - (v < 0); }

static inline int32_t clamp32(int32_t v, int32_t low, int32_t high) {
    return min32(max32(v, low), high);
}

/* `b` is positive in these three. C's own / and % round toward zero. */
static inline int32_t div_down(int32_t a, int32_t b) { return a / b - (a % b < 0); }
static inline int32_t div_up(int32_t a, int32_t b) { return a / b + (a % b > 0); }
static inline int32_t mod32(int32_t a, int32_t b) { return a - b * div_down(a, b); }

static inline int32_t isqrt(int32_t n) {
    int32_t root = 0;
    for (int32_t bit = 1 << 15; bit > 0; bit >>= 1) {
        uint32_t tried = (uint32_t)(root + bit);
        if (tried * tried <= (uint32_t)n) root += bit;
    }
    return root;
}

static inline Point point(int32_t x, int32_t y) { return (Point){x, y}; }
static inline bool same_point(Point a, Point b) { return a.x == b.x && a.y == b.y; }
static inline bool rect_is_empty(Rect r) { return r.left >= r.right || r.top >= r.bottom; }

static inline Rect rect_union(Rect a, Rect b) {
    return (Rect){min32(a.left, b.left), min32(a.top, b.top), max32(a.right, b.right),
                  max32(a.bottom, b.bottom)};
}

static inline Rect rect_overlap(Rect a, Rect b) {
    return (Rect){max32(a.left, b.left), max32(a.top, b.top), min32(a.right, b.right),
                  min32(a.bottom, b.bottom)};
}

#ifdef __cplusplus
}
#endif

#endif
