/* The clock that the op `bench` reads. main.c has a computer's, and a board supplies its own. */
#ifndef NEGG_CLOCK_H
#define NEGG_CLOCK_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Nanoseconds since any fixed moment. It never goes back, so widen a counter that wraps. */
uint64_t clock_ns(void);

#ifdef __cplusplus
}
#endif

#endif
