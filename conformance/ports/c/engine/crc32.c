#include "crc32.h"

#include "bytes.h"

/* table[n][b] is what byte `b` adds when `n` more bytes follow, so four go at a time. */
static uint32_t table[4][256];

static void fill_table(void) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte;
        for (int n = 0; n < 4; n++) {
            for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320u : 0);
            table[n][byte] = crc;
        }
    }
}

uint32_t crc32_add(uint32_t crc, const uint8_t *data, size_t size) {
    if (table[3][255] == 0) fill_table();
    crc = ~crc;
    for (; size >= 4; size -= 4, data += 4) {
        crc ^= get_u32(data);
        crc = table[3][crc & 255] ^ table[2][crc >> 8 & 255] ^ table[1][crc >> 16 & 255] ^
              table[0][crc >> 24];
    }
    for (; size > 0; size--) crc = crc >> 8 ^ table[0][(crc ^ *data++) & 255];
    return ~crc;
}
