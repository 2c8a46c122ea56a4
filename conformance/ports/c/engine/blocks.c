#include "blocks.h"

#define MAX_WHOLE_PIXELS (UINT32_C(1) << 30)
#define MAX_BOX_PIXELS (UINT32_C(1) << 26)

bool blocks_indexes_fit(const Egg *egg, const uint8_t *indexes, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (indexes[i] >= egg->colors) return false;
    }
    return true;
}

static uint32_t bytes_from(const Egg *egg, const uint8_t *at) {
    return (uint32_t)(egg->file + egg->size - at);
}

static uint32_t run_tables_size(const Anim *anim) {
    return (uint32_t)((BOX_SIZE + OFFSET_SIZE) * anim_frames(anim));
}

/* FRAME-7 */
static Layout guess_layout(const Egg *egg) {
    const Anim *idle = egg->idle;
    uint32_t room = bytes_from(egg, idle->block), least = UINT32_MAX;
    if (run_tables_size(idle) > room) return PLAIN;
    for (int32_t number = 0; number < anim_frames(idle); number++) {
        if (rect_is_empty(anim_box(idle, number))) continue;
        uint32_t offset = anim_codes_offset(idle, number);
        if (offset >= room) return PLAIN;
        if (offset < least) least = offset;
    }
    return least == run_tables_size(idle) ? RUNS : PLAIN;
}

/* FRAME-2. Adds up the boxes' areas too. */
static bool boxes_fit(const Anim *anim, uint32_t *pixels) {
    *pixels = 0;
    for (int32_t number = 0; number < anim_frames(anim); number++) {
        Rect box = anim_box(anim, number);
        if (box.right > anim->w || box.bottom > anim->h) return false;
        *pixels += box_area(box);
    }
    return true;
}

/* FRAME-5 */
static Verdict check_plain(const Egg *egg, const Anim *anim, uint32_t pixels) {
    const uint8_t *indexes = anim->block + BOX_SIZE * anim_frames(anim);
    if (pixels > bytes_from(egg, indexes)) return "egg.block";
    return blocks_indexes_fit(egg, indexes, pixels) ? ACCEPTED : "egg.index";
}

/* RUN-8 to RUN-12. A copy gives only what frame 0 has, so it needs no decoding here. */
static Verdict check_codes(const Egg *egg, const uint8_t *codes, uint32_t pixels, bool may_copy) {
    while (pixels > 0) {
        if (bytes_from(egg, codes) == 0) return "egg.run.truncated";
        Run run = run_of_code(*codes++);
        if (run.kind == COPY && !may_copy) return "egg.run.copy";
        if (run.pixels > pixels) return "egg.run.overshoot";
        if (run.indexes > bytes_from(egg, codes)) return "egg.run.truncated";
        if (!blocks_indexes_fit(egg, codes, run.indexes)) return "egg.index";
        codes += run.indexes;
        pixels -= run.pixels;
    }
    return ACCEPTED;
}

/* RUN-1 to RUN-3 */
static Verdict check_runs(const Egg *egg, const Anim *anim) {
    uint32_t room = bytes_from(egg, anim->block);
    if (run_tables_size(anim) > room) return "egg.block";
    for (int32_t number = 0; number < anim_frames(anim); number++) {
        uint32_t pixels = box_area(anim_box(anim, number)),
                 offset = anim_codes_offset(anim, number);
        if (pixels == 0) continue;
        if (offset < run_tables_size(anim) || offset >= room) return "egg.run.offset";
        Verdict verdict =
            check_codes(egg, anim->block + offset, pixels, number % anim->frame_count != 0);
        if (verdict != ACCEPTED) return verdict;
    }
    return ACCEPTED;
}

Verdict blocks_check_anim(const Egg *egg, const Anim *anim, uint32_t *box_pixels) {
    uint32_t pixels;
    if (!boxes_fit(anim, &pixels)) return "egg.box";
    *box_pixels += pixels;
    if (*box_pixels > MAX_BOX_PIXELS) return "egg.limit"; /* LIMIT-7 */
    return anim->layout == PLAIN ? check_plain(egg, anim, pixels) : check_runs(egg, anim);
}

Verdict blocks_check_anims(Egg *egg) {
    if (!egg->layout_is_named) egg->layout = guess_layout(egg);
    uint32_t whole_pixels = 0, box_pixels = 0;
    for (int i = 0; i < egg->anim_count; i++) {
        Anim *anim = &egg->anims[i];
        anim->layout = egg->layout;
        whole_pixels += (uint32_t)(anim->w * anim->h * anim_frames(anim));
        if (whole_pixels > MAX_WHOLE_PIXELS) return "egg.limit"; /* LIMIT-6 */
        Verdict verdict = blocks_check_anim(egg, anim, &box_pixels);
        if (verdict != ACCEPTED) return verdict;
    }
    return ACCEPTED;
}
