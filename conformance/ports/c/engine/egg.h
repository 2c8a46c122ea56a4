/* A checked egg: spec/egg.md. Pixels are read where they lie in the file, which may be in flash. */
#ifndef NEGG_EGG_H
#define NEGG_EGG_H

#include "coordinate.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DIRECTIONS 8
#define MAX_COLORS 256
#define MAX_CORNERS 256
#define MAX_FRAME_SIDE 512
#define NO_MARKER (-1)

typedef enum { PLAIN, RUNS } Layout;

/* `w` x `h` indexes, line by line. `data` is NULL for a picture that is missing. */
typedef struct {
    int32_t w, h;
    const uint8_t *data;
} Picture;

typedef struct {
    Picture day, morning, afternoon, evening, night;
} Backdrops;

typedef struct {
    Point corner;
    Picture on, off, night;
} Workspot;

typedef struct {
    Point corner;
    Picture day, night;
} Swish;

typedef struct {
    int32_t w, h, scale;
    Backdrops backdrops;
    int corners;
    Point floor[MAX_CORNERS];
    bool has_home, has_keep, has_target, has_workspot, has_swish;
    Point home, keep[2], target;
    Workspot workspot;
    Swish swish;
} Scene;

typedef struct {
    const char *name;
    int32_t w, h, row_count, frame_count;
    uint16_t *durations;
    int32_t total;           /* of the durations */
    int32_t rush, hit, back; /* or NO_MARKER; `back` is the description's `return` */
    bool dash;
    Layout layout;
    const uint8_t *block;
} Anim;

typedef struct Extended Extended; /* in ext.h */

typedef struct {
    const uint8_t *file;
    uint32_t size;
    uint32_t blocks_start;
    cJSON *description; /* has the texts */
    Layout layout;
    bool layout_is_named, is_private;
    int32_t feet, tall, scale;
    int32_t colors;
    uint16_t palette[MAX_COLORS];
    bool has_scene;
    Scene scene; /* all zeros without one */
    int anim_count;
    Anim *anims;
    const Anim *idle, *walk;
    Extended *extended; /* NULL when the description has none of its fields */
} Egg;

/* The file must outlive the egg. Unless it is accepted there is nothing to free. */
Verdict egg_load(Egg *egg, const uint8_t *file, size_t size);
void egg_free(Egg *egg);

/* The first animation of that name, or NULL. */
const Anim *egg_anim(const Egg *egg, const char *name);

static inline const uint8_t *picture_line(const Picture *picture, int32_t y) {
    return picture->data + y * picture->w;
}

#ifdef __cplusplus
}
#endif

#endif
