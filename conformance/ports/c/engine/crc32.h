/* The CRC-32 of zlib. A board with one in ROM can use that instead. */
#ifndef NEGG_CRC32_H
#define NEGG_CRC32_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The CRC of the bytes that gave `crc`, followed by `data`. Start with 0. */
uint32_t crc32_add(uint32_t crc, const uint8_t *data, size_t size);

#ifdef __cplusplus
}
#endif

#endif
