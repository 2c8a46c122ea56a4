/* Reads frames line by line, in either layout and with no frame buffer: spec/frames.md. */
#ifndef NEGG_FRAMES_H
#define NEGG_FRAMES_H

#include "egg.h"

#ifdef __cplusplus
extern "C" {
#endif

#define BOX_SIZE 8
#define OFFSET_SIZE 4

/* A frame's `number` counts through all the rows (FRAME-1). */
static inline int32_t anim_frames(const Anim *anim) { return anim->row_count * anim->frame_count; }

static inline int32_t frame_number(const Anim *anim, int facing, int32_t frame) {
    return (anim->row_count == 1 ? 0 : facing) * anim->frame_count + frame;
}

static inline uint32_t box_area(Rect box) {
    return (uint32_t)((box.right - box.left) * (box.bottom - box.top));
}

/* In the whole frame (FRAME-1). */
Rect anim_box(const Anim *anim, int32_t number);
/* In the runs layout only, counted from the block's start (RUN-1). */
uint32_t anim_codes_offset(const Anim *anim, int32_t number);
/* The rectangle around the centre pixel and every box of one direction, counted from the centre. */
Rect anim_reach(const Anim *anim, int facing);

typedef struct {
    enum { CLEAR, COPY, FILL, LITERAL } kind;
    uint32_t pixels;  /* that it gives */
    uint32_t indexes; /* that follow its code */
} Run;

Run run_of_code(uint8_t code);

typedef struct {
    Rect box;
    int32_t next_y; /* in the whole frame */
    const uint8_t *next;
    Run run; /* what is left of it */
    uint8_t line[MAX_FRAME_SIDE];
} Cursor;

typedef struct {
    const Anim *anim;
    int32_t number;
    Cursor own, first; /* the frame, and frame 0 of its row for copies */
} FrameReader;

void frame_open(FrameReader *reader, const Anim *anim, int32_t number);
/* Opens the frame after the one that is open, without adding up the earlier boxes again. */
void frame_open_next(FrameReader *reader);
/* The indexes of the next line of the box, which is not empty. */
const uint8_t *frame_read_line(FrameReader *reader);

#ifdef __cplusplus
}
#endif

#endif
