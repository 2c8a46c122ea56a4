/* The bytes whose CRC-32 is the state hash: WORLD-37. */
#ifndef NEGG_CANONICAL_H
#define NEGG_CANONICAL_H

#include "world.h"

#define CANONICAL_SIZE 104

void world_canonical(const World *world, uint8_t bytes[CANONICAL_SIZE]);

#endif
