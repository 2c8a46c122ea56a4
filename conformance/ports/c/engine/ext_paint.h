/* What the level `extended` adds to a paint. */
#ifndef NEGG_EXT_PAINT_H
#define NEGG_EXT_PAINT_H

#include "canvas.h"
#include "ext.h"
#include "light.h"
#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* EXT-15 to EXT-18: paints the scene again where its parts lie. */
void paint_parts(Canvas canvas, const World *world, const Light *light);
/* EXT-12, `age` ticks after the item went in. */
void paint_ripples(Canvas canvas, Point target, int32_t age, int32_t darkness);
/* The last step of EXT-21. */
void match_canvas(Canvas canvas, const ScreenPalette *palette);

#ifdef __cplusplus
}
#endif

#endif
