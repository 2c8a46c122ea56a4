/* Checks every frame once, when the egg is loaded, so that frames.h need check nothing. */
#ifndef NEGG_BLOCKS_H
#define NEGG_BLOCKS_H

#include "frames.h"

#ifdef __cplusplus
extern "C" {
#endif

/* EGG-9 */
bool blocks_indexes_fit(const Egg *egg, const uint8_t *indexes, uint32_t count);

/* Settles the layout too. Each animation's boxes are already known to be inside the file. */
Verdict blocks_check_anims(Egg *egg);
/* One of them, or a strip (EXT-14). Adds its boxes' areas to `box_pixels`. */
Verdict blocks_check_anim(const Egg *egg, const Anim *anim, uint32_t *box_pixels);

#ifdef __cplusplus
}
#endif

#endif
