/* Lines and routes across the area: spec/paths.md. */
#ifndef NEGG_PATHS_H
#define NEGG_PATHS_H

#include "area.h"

#ifdef __cplusplus
extern "C" {
#endif

int32_t path_steps(Point a, Point b);
/* The pixel `part` / `whole` of the way from `a` to `b`. */
Point path_toward(Point a, Point b, int32_t part, int32_t whole);
bool path_is_clear(const Area *area, Point a, Point b);
/* Where the next leg ends, from a pixel of the area toward home or a spot in sight of it. */
Point path_next_leg(const Area *area, Point from, Point spot);
/* EXT-6, in ext_floor.c: the same toward any pixel of the area. */
Point path_approach(const Area *area, Point from, Point spot);

#ifdef __cplusplus
}
#endif

#endif
