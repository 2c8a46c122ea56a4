/* The egg's JSON: spec/description.md. */
#ifndef NEGG_DESCRIPTION_H
#define NEGG_DESCRIPTION_H

#include "egg.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The optional texts of DESC-8, ending in NULL. */
extern const char *const description_texts[];
/* By Layout, ending in NULL. */
extern const char *const layout_names[];

/* Fills in an egg from its parsed description, and checks everything but the frames. */
Verdict description_read(Egg *egg);

#ifdef __cplusplus
}
#endif

#endif
