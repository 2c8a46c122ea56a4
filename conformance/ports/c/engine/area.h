/* Where the pet's feet may be (STAGE-15 to STAGE-20), and the tree that leads home (PATH-3). */
#ifndef NEGG_AREA_H
#define NEGG_AREA_H

#include "ext.h"
#include "screen.h"

#ifdef __cplusplus
extern "C" {
#endif

#define NO_SPAN (-1)

typedef struct {
    int16_t y, left, right;
    int16_t gate_x, gate_y;
    int32_t parent; /* the root is its own parent */
} Span;

typedef struct {
    Span *spans;
    int32_t count, capacity;
    Point home;
} Area;

/* What an area is made from, in screen pixels. */
typedef struct {
    Screen screen;
    Rect body;
    Rect foot; /* empty when the desk has none */
    Point own_home;
    int corners;
    Point floor[MAX_CORNERS];
    int blocked_count;
    const Polygon *blocked; /* these alone are yet to be placed, with the next two */
    Point origin;
    int32_t scale;
} AreaPlan;

/* False when memory runs out; there is then nothing to free. */
bool area_build(Area *area, const AreaPlan *plan);
void area_free(Area *area);

/* STAGE-16: where the edges of a polygon cross a row, from left to right. Returns how many do. */
int row_crossings(const Point *corners, int corner_count, int32_t y, int32_t *crossings);
/* EXT-4, in ext_floor.c: sets the bit of each of a row's `columns` that is blocked. */
void mark_blocked(uint8_t *bits, const AreaPlan *plan, int32_t y, Columns columns);

/* The index of the span that holds the pixel, or NO_SPAN. */
int32_t area_find(const Area *area, Point pixel);
/* The area's pixel that is nearest, with ties broken as in STAGE-18. */
Point area_nearest(const Area *area, Point to);
/* The `area_crc32` of the op `stage`. */
uint32_t area_crc32(const Area *area);

#ifdef __cplusplus
}
#endif

#endif
