/* The built-in pictures at the end of spec/render.md. */
#ifndef NEGG_ART_H
#define NEGG_ART_H

#include "egg.h"

#ifdef __cplusplus
extern "C" {
#endif

#define ART_COLORS 21

extern const uint16_t art_palette[ART_COLORS];
extern const Backdrops art_room;
extern const Workspot art_desk;
/* By the bubble's number. */
extern const Picture art_bubbles[];

#ifdef __cplusplus
}
#endif

#endif
