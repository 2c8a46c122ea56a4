#include "base64.h"

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void to_base64(char *text, const uint8_t *bytes, size_t size) {
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) group = group << 8 | (at + i < size ? bytes[at + i] : 0u);
        for (size_t i = 0; i < 4; i++)
            *text++ = at + i <= size ? digits[group >> (18 - 6 * i) & 63] : '=';
    }
    *text = '\0';
}

static int digit_value(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (c >= '0' && c <= '9') return c - '0' + 52;
    return c == '+' ? 62 : c == '/' ? 63 : -1;
}

int32_t from_base64(uint8_t *bytes, uint32_t room, const char *text) {
    uint32_t size = 0, pending = 0;
    for (int bits = 0; *text != '\0' && *text != '='; text++) {
        int value = digit_value(*text);
        if (value < 0) return -1;
        pending = pending << 6 | (uint32_t)value;
        bits += 6;
        if (bits < 8) continue;
        if (size == room) return -1;
        bits -= 8;
        bytes[size++] = (uint8_t)(pending >> bits);
    }
    return (int32_t)size;
}
