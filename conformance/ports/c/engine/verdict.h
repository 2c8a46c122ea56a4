/* What comes of an egg, a request or a save. */
#ifndef NEGG_VERDICT_H
#define NEGG_VERDICT_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ACCEPTED, NO_MEMORY, or the code of a refusal, such as "egg.range". */
typedef const char *Verdict;

extern const char verdict_no_memory[];

#define ACCEPTED NULL
/* The input may well be good, so this is no refusal. */
#define NO_MEMORY verdict_no_memory

#ifdef __cplusplus
}
#endif

#endif
