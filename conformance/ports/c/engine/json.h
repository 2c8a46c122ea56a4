/* Strict reading on top of cJSON, which by itself converts and forgives too much. */
#ifndef NEGG_JSON_H
#define NEGG_JSON_H

#include <cJSON.h>

#include "screen.h"
#include "verdict.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For a description, a request and a save alike: LIMIT-3, WORLD-5, SAVE-7. */
#define MAX_JSON_DEPTH 32

/* Accepts one value with only white space around it. The text needs no terminator. Otherwise
 * `*value` is NULL, and the verdict is `not_json` or, where malloc sets errno, NO_MEMORY. */
Verdict json_parse(cJSON **value, const char *text, size_t size, Verdict not_json);
/* The most objects and arrays that are open at once. Test it first: cJSON recurses. */
size_t json_depth(const char *text, size_t size);

/* NULL when the field is missing, or `object` is no object. */
const cJSON *json_field(const cJSON *object, const char *name);
/* `names` ends in NULL. */
bool json_has_only(const cJSON *object, const char *const *names);
bool json_is_whole(const cJSON *value);

/* The codes that one kind of document gives for each kind of fault. */
typedef struct {
    Verdict missing, unknown, type, range, count;
} Codes;

/* Keeps the first fault, so that a document can be read straight through and judged once. After a
 * fault each function still returns something harmless: a number in range, or "". A value of NULL
 * is a missing field. */
typedef struct {
    const Codes *codes;
    Verdict verdict;
} Reader;

/* Returns `holds`. */
bool require(Reader *reader, bool holds, Verdict otherwise);

bool read_object(Reader *reader, const cJSON *value);
bool read_object_of(Reader *reader, const cJSON *value, const char *const *names);
/* The array's length; 0 after a fault. */
int read_array(Reader *reader, const cJSON *value);
bool read_bool(Reader *reader, const cJSON *value);
const char *read_string(Reader *reader, const cJSON *value);
/* The string's index in `names`, which ends in NULL. */
int read_name(Reader *reader, const cJSON *value, const char *const *names);
int32_t read_int(Reader *reader, const cJSON *value, int32_t low, int32_t high);
uint32_t read_u32(Reader *reader, const cJSON *value);
/* A string of digits with no leading zero. */
uint64_t read_decimal(Reader *reader, const cJSON *value, uint64_t low, uint64_t high);
/* An array of exactly `count` numbers from -`limit` to `limit`. */
void read_ints(Reader *reader, const cJSON *value, int32_t *out, int count, int32_t limit);
Point read_point(Reader *reader, const cJSON *value, int32_t limit);
Screen read_screen(Reader *reader, const cJSON *value);

#ifdef __cplusplus
}
#endif

#endif
