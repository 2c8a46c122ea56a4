/* Where the pet's feet may be (STAGE-15 to STAGE-20), and the tree that leads home (PATH-3). */
#ifndef NEGG_AREA_H
#define NEGG_AREA_H

#include "egg.h"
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

/* What an area is made from, all in screen pixels. */
typedef struct {
    Screen screen;
    Rect body;
    Rect foot; /* empty when the desk has none */
    Point own_home;
    int corners;
    Point floor[MAX_CORNERS];
} AreaPlan;

/* False when memory runs out; there is then nothing to free. */
bool area_build(Area *area, const AreaPlan *plan);
void area_free(Area *area);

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
