/* Colours, and how the time of day shows: RENDER-2 to RENDER-5. */
#ifndef NEGG_LIGHT_H
#define NEGG_LIGHT_H

#include "egg.h"

#ifdef __cplusplus
extern "C" {
#endif

#define FULL_MIX 32

typedef struct {
    const Picture *picture;
    bool dimmed;
    int32_t darkness;
} Look;

typedef struct {
    Look from, to;
    int32_t fade; /* from 0, all `from`, to FULL_MIX, all `to` */
    int32_t darkness;
} Light;

Light light_at(const Backdrops *backdrops, int32_t time_of_day);

static inline uint16_t dim(uint16_t color) { return color >> 1 & 0x7BEF; }

static inline uint16_t mix(uint16_t a, uint16_t b, int32_t k) {
    int32_t rest = FULL_MIX - k;
    int32_t red = ((a >> 11) * rest + (b >> 11) * k) / FULL_MIX;
    int32_t green = ((a >> 5 & 63) * rest + (b >> 5 & 63) * k) / FULL_MIX;
    int32_t blue = ((a & 31) * rest + (b & 31) * k) / FULL_MIX;
    return (uint16_t)(red << 11 | green << 5 | blue);
}

static inline uint16_t look_color(Look look, const uint16_t *palette, uint8_t index) {
    return look.dimmed ? dim(palette[index]) : palette[index];
}

#ifdef __cplusplus
}
#endif

#endif
