/* The bytes whose CRC-32 is the state hash: WORLD-37. */
#ifndef NEGG_CANONICAL_H
#define NEGG_CANONICAL_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

#define CANONICAL_SIZE 104

void world_canonical(const World *world, uint8_t bytes[CANONICAL_SIZE]);
/* Carries `crc` on over those bytes. From 0 it gives the state hash. */
uint32_t canonical_crc32(uint32_t crc, const World *world);

#ifdef __cplusplus
}
#endif

#endif
