#include "frames.h"

#include <string.h>

#include "bytes.h"

Rect anim_box(const Anim *anim, int32_t number) {
    const uint8_t *box = anim->block + BOX_SIZE * number;
    int32_t x = get_u16(box), y = get_u16(box + 2);
    return (Rect){x, y, x + get_u16(box + 4), y + get_u16(box + 6)};
}

uint32_t anim_codes_offset(const Anim *anim, int32_t number) {
    return get_u32(anim->block + BOX_SIZE * anim_frames(anim) + OFFSET_SIZE * number);
}

Rect anim_reach(const Anim *anim, int facing) {
    int32_t x = anim->w / 2, y = anim->h / 2;
    Rect reach = {x, y, x + 1, y + 1};
    for (int32_t frame = 0; frame < anim->frame_count; frame++) {
        Rect box = anim_box(anim, frame_number(anim, facing, frame));
        if (!rect_is_empty(box)) reach = rect_union(reach, box);
    }
    return (Rect){reach.left - x, reach.top - y, reach.right - x, reach.bottom - y};
}

/* RUN-4 to RUN-7 */
Run run_of_code(uint8_t code) {
    uint32_t k = code & 63;
    switch (code >> 6) {
    case 0: return (Run){CLEAR, k + 1, 0};
    case 1: return (Run){COPY, k + 1, 0};
    case 2: return (Run){FILL, k + 2, 1};
    default: return (Run){LITERAL, k + 1, k + 1};
    }
}

static void open_cursor(Cursor *cursor, const Anim *anim, int32_t number) {
    cursor->box = anim_box(anim, number);
    cursor->next_y = cursor->box.top;
    cursor->run.pixels = 0;
    /* An empty frame's offset may point anywhere. */
    if (anim->layout == RUNS && !rect_is_empty(cursor->box)) {
        cursor->next = anim->block + anim_codes_offset(anim, number);
    }
}

static void open_cursors(FrameReader *reader, int32_t number) {
    reader->number = number;
    open_cursor(&reader->own, reader->anim, number);
    open_cursor(&reader->first, reader->anim, number - number % reader->anim->frame_count);
}

/* In the plain layout, `own.next` stays on the frame's first pixel. */
void frame_open(FrameReader *reader, const Anim *anim, int32_t number) {
    reader->anim = anim;
    reader->own.next = anim->block + BOX_SIZE * anim_frames(anim);
    for (int32_t earlier = 0; anim->layout == PLAIN && earlier < number; earlier++) {
        reader->own.next += box_area(anim_box(anim, earlier));
    }
    open_cursors(reader, number);
}

void frame_open_next(FrameReader *reader) {
    if (reader->anim->layout == PLAIN) reader->own.next += box_area(reader->own.box);
    open_cursors(reader, reader->number + 1);
}

static void decode_line(Cursor *cursor, Cursor *first);

/* RUN-5: what frame 0 has from a place of the whole frame on. */
static void copy_from(Cursor *first, Point from, uint8_t *out, int32_t count) {
    Rect shared = rect_overlap(first->box, (Rect){from.x, from.y, from.x + count, from.y + 1});
    memset(out, 0, (size_t)count);
    if (rect_is_empty(shared)) return;
    while (first->next_y <= from.y) decode_line(first, NULL);
    memcpy(out + (shared.left - from.x), first->line + (shared.left - first->box.left),
           (size_t)(shared.right - shared.left));
}

/* RUN-9: a run carries on into the next line. */
static void decode_line(Cursor *cursor, Cursor *first) {
    Run *run = &cursor->run;
    int32_t width = cursor->box.right - cursor->box.left;
    for (int32_t x = 0; x < width;) {
        if (run->pixels == 0) {
            *run = run_of_code(*cursor->next++);
            cursor->next += run->indexes;
        }
        int32_t count = min32((int32_t)run->pixels, width - x);
        uint8_t *out = cursor->line + x;
        switch (run->kind) {
        case CLEAR: memset(out, 0, (size_t)count); break;
        case COPY: copy_from(first, point(cursor->box.left + x, cursor->next_y), out, count); break;
        case FILL: memset(out, cursor->next[-1], (size_t)count); break;
        case LITERAL: memcpy(out, cursor->next - run->pixels, (size_t)count); break;
        }
        run->pixels -= (uint32_t)count;
        x += count;
    }
    cursor->next_y++;
}

const uint8_t *frame_read_line(FrameReader *reader) {
    Cursor *own = &reader->own;
    if (reader->anim->layout == PLAIN) {
        return own->next + (own->next_y++ - own->box.top) * (own->box.right - own->box.left);
    }
    decode_line(own, &reader->first);
    return own->line;
}
