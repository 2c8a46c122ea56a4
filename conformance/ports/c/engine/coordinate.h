/* The description's coordinates, which may have fractions: DESC-16, DESC-33. */
#ifndef NEGG_COORDINATE_H
#define NEGG_COORDINATE_H

#include "json.h"

#ifdef __cplusplus
extern "C" {
#endif

#define MAX_COORDINATE 1024

/* A double cannot tell 22.5 from 2.25e1, which DESC-4 refuses. So this goes through the text that
 * `json` was parsed from, and leaves in each number's `valueint` what read_coordinate needs. */
void cut_fractions(cJSON *json, const char *text, size_t size);

int32_t read_coordinate(Reader *reader, const cJSON *value);
/* An array of exactly `count` points' coordinates: [x, y] or [x0, y0, x1, y1]. */
void read_coordinates(Reader *reader, const cJSON *value, Point *out, int count);
Point read_position(Reader *reader, const cJSON *value);

#ifdef __cplusplus
}
#endif

#endif
