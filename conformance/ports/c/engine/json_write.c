#include "json_write.h"

Writer write_item(Writer to, const char *name, cJSON *item) {
    if (name ? cJSON_AddItemToObjectCS(to.json, name, item) : cJSON_AddItemToArray(to.json, item)) {
        return (Writer){item, to.failed};
    }
    cJSON_Delete(item);
    *to.failed = true;
    return (Writer){NULL, to.failed};
}

Writer write_object(Writer to, const char *name) {
    return write_item(to, name, cJSON_CreateObject());
}

Writer write_array(Writer to, const char *name) {
    return write_item(to, name, cJSON_CreateArray());
}

void write_bool(Writer to, const char *name, bool value) {
    write_item(to, name, cJSON_CreateBool(value));
}

void write_int(Writer to, const char *name, int32_t value) {
    write_item(to, name, cJSON_CreateNumber(value));
}

void write_string(Writer to, const char *name, const char *text) {
    write_item(to, name, text ? cJSON_CreateString(text) : cJSON_CreateNull());
}

void write_decimal(Writer to, const char *name, uint64_t value) {
    char text[sizeof "18446744073709551615"] = {0}, *first = text + sizeof text - 1;
    do *--first = (char)('0' + value % 10);
    while ((value /= 10) > 0);
    write_string(to, name, first);
}

void to_hex(char *text, const uint8_t *bytes, size_t size) {
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < size; i++) {
        *text++ = digits[bytes[i] >> 4];
        *text++ = digits[bytes[i] & 15];
    }
    *text = '\0';
}

void write_hash(Writer to, const char *name, uint32_t hash) {
    const uint8_t bytes[4] = {(uint8_t)(hash >> 24), (uint8_t)(hash >> 16), (uint8_t)(hash >> 8),
                              (uint8_t)hash};
    char text[2 * sizeof bytes + 1];
    to_hex(text, bytes, sizeof bytes);
    write_string(to, name, text);
}

void write_point(Writer to, const char *name, Point p) {
    Writer list = write_array(to, name);
    write_int(list, NULL, p.x);
    write_int(list, NULL, p.y);
}

void write_points(Writer to, const char *name, const Point *points, int count) {
    Writer list = write_array(to, name);
    for (int i = 0; i < count; i++) write_point(list, NULL, points[i]);
}

void write_rect(Writer to, const char *name, Rect rect) {
    Writer list = write_array(to, name);
    write_int(list, NULL, rect.left);
    write_int(list, NULL, rect.top);
    write_int(list, NULL, rect.right);
    write_int(list, NULL, rect.bottom);
}
