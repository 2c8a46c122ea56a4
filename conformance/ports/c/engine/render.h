/* The colour of every pixel: spec/render.md. */
#ifndef NEGG_RENDER_H
#define NEGG_RENDER_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Paints any rectangle of the screen, such as one strip, into `pixels`: row by row, RGB565 in the
 * processor's byte order. It allocates nothing. */
void world_paint(const World *world, Rect rect, uint16_t *pixels);

#ifdef __cplusplus
}
#endif

#endif
