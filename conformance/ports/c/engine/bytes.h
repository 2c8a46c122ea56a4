/* Little-endian numbers, whatever the processor's byte order and alignment rules. */
#ifndef NEGG_BYTES_H
#define NEGG_BYTES_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

static inline uint16_t get_u16(const uint8_t *at) { return (uint16_t)(at[0] | at[1] << 8); }

static inline uint32_t get_u32(const uint8_t *at) {
    return get_u16(at) | (uint32_t)get_u16(at + 2) << 16;
}

static inline uint64_t get_u64(const uint8_t *at) {
    return get_u32(at) | (uint64_t)get_u32(at + 4) << 32;
}

static inline int32_t get_i16(const uint8_t *at) { return (get_u16(at) ^ 0x8000) - 0x8000; }

/* Writes the low `size` bytes of `value`, and returns the place after them. */
static inline uint8_t *put_le(uint8_t *at, uint64_t value, int size) {
    for (int i = 0; i < size; i++) *at++ = (uint8_t)(value >> 8 * i);
    return at;
}

#ifdef __cplusplus
}
#endif

#endif
