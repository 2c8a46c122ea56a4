/* What an egg has of the six fields of the level `extended`: spec/extended.md. */
#ifndef NEGG_EXT_H
#define NEGG_EXT_H

#include "art.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Every call into ext_*.c is under this constant, so a build without the level needs none. */
#ifdef NEGG_NO_EXTENDED
#define HAS_EXTENDED 0
#else
#define HAS_EXTENDED 1
#endif

/* EXT-1: whether any of the fields is in play. */
#define PLAYS(egg, fields) (HAS_EXTENDED && (egg)->extended && (egg)->extended->in_play & (fields))

#define MAX_LISTED_COLORS 32
#define MAX_PART_FRAMES 64
#define LOOK_KEYS 5

/* Bit n is for field_names[n]. */
enum { PACE = 1, SCREEN_PALETTE = 2, THROW = 4, BLOCKED = 8, WATCH = 16, AMBIENT = 32 };

typedef enum { HOOP, SPLASH, TOSS } Flight;

typedef struct {
    const Anim *anim, *item, *catching; /* NULL when the egg lacks it */
    Flight flight;
    bool typing_fast, has_release;
    int32_t catch_height; /* in 256ths */
    Point release;
} Throw;

typedef struct {
    int count;
    uint16_t listed[MAX_LISTED_COLORS];
    uint16_t egg[MAX_COLORS], art[ART_COLORS]; /* the two palettes, matched */
} ScreenPalette;

typedef struct {
    int count;
    Point *corners;
} Polygon;

typedef enum { CUE_LOOP, CUE_ONCE, NO_CUE } Cue;

typedef struct {
    Point corner;
    int32_t w, h, frame_count;
    uint16_t durations[MAX_PART_FRAMES];
    const uint8_t *strips[LOOK_KEYS]; /* in the order of EXT-17, or NULL */
    Cue cue;
    const char *during; /* "" without one */
    uint8_t fill;
} Part;

/* A field's members mean something only while it is in play. */
struct Extended {
    unsigned in_play;
    int32_t pace; /* in sixteenths */
    ScreenPalette palette;
    Throw throwing;
    int polygon_count;
    Polygon *polygons;
    Point watch;
    int part_count;
    Part *parts;
};

/* EXT-2. Ends in NULL. */
extern const char *const field_names[];

/* Gives an accepted egg its `extended`. ACCEPTED or NO_MEMORY. */
Verdict extended_read(Egg *egg);
void extended_free(Extended *extended);

/* Two of the fields, for extended_read. */
void read_screen_palette(Reader *reader, const Egg *egg, const cJSON *json);
void read_ambient(Reader *reader, const Egg *egg, const cJSON *json);

/* EXT-14 */
static inline Anim part_strip(const Part *part, int key) {
    Anim strip = {"", part->w, part->h, 1, part->frame_count, NULL, 0, 0, 0, 0, false, RUNS, NULL};
    strip.block = part->strips[key];
    return strip;
}

/* EXT-21: the colours to paint with. */
static inline const uint16_t *egg_colors(const Egg *egg) {
    return PLAYS(egg, SCREEN_PALETTE) ? egg->extended->palette.egg : egg->palette;
}

static inline const uint16_t *art_colors(const Egg *egg) {
    return PLAYS(egg, SCREEN_PALETTE) ? egg->extended->palette.art : art_palette;
}

#ifdef __cplusplus
}
#endif

#endif
