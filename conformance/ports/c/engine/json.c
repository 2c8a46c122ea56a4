#include "json.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define MAX_DIGITS 60

static bool is_space(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }

static Verdict parse(cJSON **value, const char *text, size_t size, Verdict not_json) {
    const char *end;
    /* cJSON gives NULL for either fault, and a good save must never be taken for a broken one. */
    errno = 0;
    *value = cJSON_ParseWithLengthOpts(text, size, &end, false);
    if (!*value) return errno == ENOMEM ? NO_MEMORY : not_json;
    while (end < text + size && is_space(*end)) end++;
    if (end == text + size) return ACCEPTED;
    cJSON_Delete(*value);
    *value = NULL;
    return not_json;
}

/* Counts the digits of each number past its first MAX_DIGITS, and removes them from `copy` if there
 * is one. A whole number is then still out of every range. */
static size_t cut_numbers(const char *text, size_t size, char *copy) {
    size_t digits = 0, cut = 0;
    bool in_string = false, escaped = false;
    for (size_t i = 0; i < size; i++) {
        char c = text[i];
        if (c == '"' && !escaped) in_string = !in_string;
        escaped = in_string && c == '\\' && !escaped;
        bool is_digit = !in_string && c >= '0' && c <= '9';
        if (c != '.') digits = is_digit ? digits + 1 : 0;
        if (is_digit && digits > MAX_DIGITS) cut++;
        else if (copy) copy[i - cut] = c;
    }
    return cut;
}

/* Many releases of cJSON take a number of over 63 characters for broken JSON. */
Verdict json_parse(cJSON **value, const char *text, size_t size, Verdict not_json) {
    size_t cut = cut_numbers(text, size, NULL);
    if (cut == 0) return parse(value, text, size, not_json);
    *value = NULL;
    char *copy = malloc(size - cut);
    if (!copy) return NO_MEMORY;
    cut_numbers(text, size, copy);
    Verdict verdict = parse(value, copy, size - cut, not_json);
    free(copy);
    return verdict;
}

size_t json_depth(const char *text, size_t size) {
    size_t depth = 0, deepest = 0;
    bool in_string = false;
    for (size_t i = 0; i < size; i++) {
        char c = text[i];
        if (c == '"') in_string = !in_string;
        else if (in_string) i += c == '\\';
        else if (c == '[' || c == '{') depth++;
        else if ((c == ']' || c == '}') && depth > 0) depth--;
        if (depth > deepest) deepest = depth;
    }
    return deepest;
}

const cJSON *json_field(const cJSON *object, const char *name) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, name) : NULL;
}

static int index_of(const char *name, const char *const *names) {
    for (int i = 0; names[i]; i++) {
        if (strcmp(name, names[i]) == 0) return i;
    }
    return -1;
}

bool json_has_only(const cJSON *object, const char *const *names) {
    if (!cJSON_IsObject(object)) return false;
    for (const cJSON *field = object->child; field; field = field->next) {
        if (index_of(field->string, names) < 0) return false;
    }
    return true;
}

bool json_is_whole(const cJSON *value) {
    if (!cJSON_IsNumber(value)) return false;
    double number = value->valuedouble;
    /* A double that is too large to convert has no fraction. */
    return number > 1e18 || number < -1e18 || number == (double)(int64_t)number;
}

bool require(Reader *reader, bool holds, Verdict otherwise) {
    if (!holds && reader->verdict == ACCEPTED) reader->verdict = otherwise;
    return holds;
}

static bool require_type(Reader *reader, const cJSON *value, bool has_type) {
    return require(reader, has_type, value ? reader->codes->type : reader->codes->missing);
}

bool read_object(Reader *reader, const cJSON *value) {
    return require_type(reader, value, cJSON_IsObject(value));
}

bool read_object_of(Reader *reader, const cJSON *value, const char *const *names) {
    return read_object(reader, value) &&
           require(reader, json_has_only(value, names), reader->codes->unknown);
}

int read_array(Reader *reader, const cJSON *value) {
    return require_type(reader, value, cJSON_IsArray(value)) ? cJSON_GetArraySize(value) : 0;
}

bool read_bool(Reader *reader, const cJSON *value) {
    return require_type(reader, value, cJSON_IsBool(value)) && cJSON_IsTrue(value);
}

const char *read_string(Reader *reader, const cJSON *value) {
    return require_type(reader, value, cJSON_IsString(value)) ? value->valuestring : "";
}

int read_name(Reader *reader, const cJSON *value, const char *const *names) {
    int index = index_of(read_string(reader, value), names);
    return require(reader, index >= 0, reader->codes->range) ? index : 0;
}

static double read_whole(Reader *reader, const cJSON *value, double low, double high) {
    if (!require_type(reader, value, json_is_whole(value))) return low;
    double number = value->valuedouble;
    return require(reader, number >= low && number <= high, reader->codes->range) ? number : low;
}

int32_t read_int(Reader *reader, const cJSON *value, int32_t low, int32_t high) {
    return (int32_t)read_whole(reader, value, low, high);
}

uint32_t read_u32(Reader *reader, const cJSON *value) {
    return (uint32_t)read_whole(reader, value, 0, UINT32_MAX);
}

uint64_t read_decimal(Reader *reader, const cJSON *value, uint64_t low, uint64_t high) {
    const char *text = read_string(reader, value);
    bool good = text[0] != '\0' && (text[0] != '0' || text[1] == '\0');
    uint64_t number = 0;
    for (; good && *text; text++) {
        unsigned digit = (unsigned)(*text - '0');
        good = digit <= 9 && number <= (UINT64_MAX - digit) / 10;
        number = number * 10 + digit;
    }
    good = good && number >= low && number <= high;
    return require(reader, good, reader->codes->range) ? number : low;
}

void read_ints(Reader *reader, const cJSON *value, int32_t *out, int count, int32_t limit) {
    require(reader, read_array(reader, value) == count, reader->codes->count);
    for (int i = 0; i < count; i++) {
        out[i] = read_int(reader, cJSON_GetArrayItem(value, i), -limit, limit);
    }
}

Point read_point(Reader *reader, const cJSON *value, int32_t limit) {
    int32_t xy[2];
    read_ints(reader, value, xy, 2, limit);
    return point(xy[0], xy[1]);
}

Screen read_screen(Reader *reader, const cJSON *value) {
    Screen screen;
    screen.w = read_int(reader, json_field(value, "w"), MIN_SCREEN_SIDE, MAX_SCREEN_SIDE);
    screen.h = read_int(reader, json_field(value, "h"), MIN_SCREEN_SIDE, MAX_SCREEN_SIDE);
    screen.round = read_bool(reader, json_field(value, "round"));
    return screen;
}
