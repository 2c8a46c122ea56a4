/* Builds cJSON trees straight through, with one test for lack of memory at the end. */
#ifndef NEGG_JSON_WRITE_H
#define NEGG_JSON_WRITE_H

#include <cJSON.h>

#include "arith.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    cJSON *json; /* an object or an array */
    bool *failed;
} Writer;

/* Each adds a field to an object, or with a `name` of NULL an element to an array. The name is not
 * copied. write_item takes over its item, which is NULL if it could not be made. */
Writer write_item(Writer to, const char *name, cJSON *item);
Writer write_object(Writer to, const char *name);
Writer write_array(Writer to, const char *name);
void write_bool(Writer to, const char *name, bool value);
void write_int(Writer to, const char *name, int32_t value);
/* A `text` of NULL is null. */
void write_string(Writer to, const char *name, const char *text);
void write_decimal(Writer to, const char *name, uint64_t value);
void write_hash(Writer to, const char *name, uint32_t hash);
void write_point(Writer to, const char *name, Point p);
void write_points(Writer to, const char *name, const Point *points, int count);
void write_rect(Writer to, const char *name, Rect rect);

/* Two lower-case digits for each byte, and a terminator. */
void to_hex(char *text, const uint8_t *bytes, size_t size);

#ifdef __cplusplus
}
#endif

#endif
