#include "coordinate.h"

#include <limits.h>
#include <string.h>

#define HAS_EXPONENT INT_MIN

typedef struct {
    const char *at, *end;
} Text;

static bool is_at(const Text *text, const char *characters) {
    return text->at < text->end && *text->at != '\0' && strchr(characters, *text->at);
}

static void skip_to_number(Text *text) {
    for (bool in_string = false; in_string || !is_at(text, "-0123456789"); text->at++) {
        if (text->at >= text->end) return;
        if (*text->at == '"') in_string = !in_string;
        else if (*text->at == '\\') text->at++;
    }
}

static void cut_fraction(cJSON *number, Text *text) {
    skip_to_number(text);
    bool is_negative = is_at(text, "-");
    int32_t whole = 0;
    for (text->at += is_negative; is_at(text, "0123456789"); text->at++) {
        whole = min32(10 * whole + (*text->at - '0'), MAX_COORDINATE + 1);
    }
    if (is_at(text, ".")) number->valueint = is_negative ? -whole : whole;
    while (is_at(text, ".0123456789")) text->at++;
    if (is_at(text, "eE")) number->valueint = HAS_EXPONENT;
    while (is_at(text, "eE+-0123456789")) text->at++;
}

/* cJSON keeps every value, in the order of the text. */
static void cut_each(cJSON *json, Text *text) {
    if (cJSON_IsNumber(json)) cut_fraction(json, text);
    for (cJSON *child = json->child; child; child = child->next) cut_each(child, text);
}

void cut_fractions(cJSON *json, const char *text, size_t size) {
    cut_each(json, &(Text){text, text + size});
}

int32_t read_coordinate(Reader *reader, const cJSON *value) {
    if (!cJSON_IsNumber(value) || value->valueint == HAS_EXPONENT) {
        return read_int(reader, value, -MAX_COORDINATE, MAX_COORDINATE);
    }
    bool in_range = abs32(value->valueint) <= MAX_COORDINATE;
    return require(reader, in_range, reader->codes->range) ? value->valueint : 0;
}

void read_coordinates(Reader *reader, const cJSON *value, Point *out, int count) {
    require(reader, read_array(reader, value) == 2 * count, reader->codes->count);
    for (int i = 0; i < count; i++) {
        out[i].x = read_coordinate(reader, cJSON_GetArrayItem(value, 2 * i));
        out[i].y = read_coordinate(reader, cJSON_GetArrayItem(value, 2 * i + 1));
    }
}

Point read_position(Reader *reader, const cJSON *value) {
    Point position;
    read_coordinates(reader, value, &position, 1);
    return position;
}
