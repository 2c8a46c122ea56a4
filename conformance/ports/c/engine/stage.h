/* An egg fitted to a screen: spec/stage.md. */
#ifndef NEGG_STAGE_H
#define NEGG_STAGE_H

#include "area.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    enum { AS_GIVEN, MOVED, GONE } fate;
    Point position;
} Placement;

/* What the mutations add up to, in the scene's pixels. All zeros is the egg as it is. */
typedef struct {
    Placement home, workspot, target;
    int corners;
    Point floor[MAX_CORNERS];
} Changes;

typedef struct {
    bool present;
    const Workspot *pictures;
    const uint16_t *palette;
    int32_t scale;
    Rect rect;
    Rect solid; /* empty when every pixel is transparent */
    Point monitor;
} Desk;

typedef struct {
    const Egg *egg;
    Screen screen;
    int32_t pet_scale, scene_scale;
    Point origin;
    Rect body;
    Desk desk;
    Area area;
    Point watch;
    bool has_own_watch; /* EXT-5 */
    bool has_target;
    Point target;
} Stage;

/* The egg must outlive the stage. False when memory runs out; there is then nothing to free. */
bool stage_build(Stage *stage, const Egg *egg, Screen screen, const Changes *changes);
void stage_free(Stage *stage);

/* A position of the scene, on the screen. */
Point stage_place(const Stage *stage, Point position);
/* Where the next leg ends, from a pixel of the area toward home or the watch spot. */
Point stage_next_leg(const Stage *stage, Point from, bool to_watch);

/* Needs no stage, so that a save's screen can be compared with the host's (SAVE-17). */
Point stage_origin(const Egg *egg, Screen screen);

#ifdef __cplusplus
}
#endif

#endif
