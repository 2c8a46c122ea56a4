/* Paints the moving scenery: EXT-15 to EXT-18.
 *
 * A fade needs both looks' indexes, after all the parts. Until then each pixel of the canvas holds
 * the two in its two bytes, so one frame is open at a time and no picture is copied. */
#include <string.h>

#include "ext_paint.h"
#include "frames.h"
#include "pose.h"

#define HIDDEN (-1)

enum { TO_BYTE, FROM_BYTE };

/* EXT-16 */
static const char *cue_word(State state) {
    static const char *const words[][2] = {
        {"working", "type"},  {"typing_fast", "type_fast"},
        {"done", "happy"},    {"needs_you", "alert"},
        {"error", "sad"},     {"waking_up", "wake"},
        {"asleep", "sleep"},  {"watching", "watch"},
        {"dancing", "dance"}, {"fighting", "fight"},
        {"eating", "eat"},    {"quiet", "sit"},
        {"down", "slump"},    {"noted", "nod"},
    };
    const char *name = state_table[state].name;
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (strcmp(words[i][0], name) == 0) return words[i][1];
    }
    return name;
}

/* EXT-15, EXT-16 */
static int32_t part_frame(const Part *part, const World *world) {
    if (part->cue == NO_CUE) return looped(part->durations, part->frame_count, world->tick, 100);
    const Epoch *epoch = &world->epoch;
    uint64_t age = world->tick - epoch->start;
    if (epoch->activity != PLAY || age < (uint64_t)epoch->turn) return HIDDEN;
    if (strcmp(part->during, cue_word(world_state(world))) != 0) return HIDDEN;
    uint64_t elapsed = age - (uint64_t)epoch->turn;
    if (part->cue == CUE_ONCE) return frame_at(part->durations, part->frame_count, elapsed);
    return looped(part->durations, part->frame_count, elapsed, 100);
}

/* EXT-17 */
static int look_key(const Backdrops *has, Look look) {
    const Picture *pictures[LOOK_KEYS] = {&has->day, &has->morning, &has->afternoon, &has->evening,
                                          &has->night};
    int key = 0;
    while (pictures[key]->data != look.picture->data) key++;
    return key;
}

static Rect part_rect(Canvas canvas, const Stage *stage, const Part *part) {
    Rect rect =
        covered(canvas, stage_place(stage, part->corner), part->w, part->h, stage->scene_scale);
    const Scene *scene = &stage->egg->scene;
    return rect_overlap(rect, covered(canvas, stage->origin, scene->w, scene->h, scene->scale));
}

static uint8_t *index_at(Canvas canvas, int32_t x, int32_t y, int byte) {
    return (uint8_t *)(canvas_row(canvas, y) + (x - canvas.rect.left)) + byte;
}

/* EXT-18 */
static void lay_part(Canvas canvas, const World *world, const Part *part, int key, int byte) {
    Anim strip = part_strip(part, key);
    Rect rect = part_rect(canvas, &world->stage, part);
    int32_t frame = part_frame(part, world), s = world->stage.scene_scale;
    if (!strip.block || frame == HIDDEN || rect_is_empty(rect)) return;
    Rect box = anim_box(&strip, frame);
    if (rect_is_empty(box)) return;

    Point corner = stage_place(&world->stage, part->corner);
    FrameReader reader;
    frame_open(&reader, &strip, frame);
    const uint8_t *line = NULL;
    for (int32_t y = rect.top, unread = box.top; y < rect.bottom; y++) {
        int32_t row = (y - corner.y) / s;
        bool meets_box = row >= box.top && row < box.bottom;
        for (; meets_box && unread <= row; unread++) line = frame_read_line(&reader);
        for (int32_t x = rect.left; x < rect.right; x++) {
            int32_t column = (x - corner.x) / s;
            bool in_box = meets_box && column >= box.left && column < box.right;
            uint8_t index = in_box ? line[column - box.left] : 0;
            if (index == 0) index = part->fill;
            if (index != 0) *index_at(canvas, x, y, byte) = index;
        }
    }
}

/* `rect` is inside the picture, and around every part that shows. */
static void lay_look(Canvas canvas, Rect rect, const World *world, Look look, int byte) {
    const Stage *stage = &world->stage;
    const Extended *extended = stage->egg->extended;
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        const uint8_t *line =
            picture_line(look.picture, (y - stage->origin.y) / stage->scene_scale);
        for (int32_t x = rect.left; x < rect.right; x++) {
            *index_at(canvas, x, y, byte) = line[(x - stage->origin.x) / stage->scene_scale];
        }
    }
    int key = look_key(&stage->egg->scene.backdrops, look);
    for (int i = 0; i < extended->part_count; i++) {
        lay_part(canvas, world, &extended->parts[i], key, byte);
    }
}

static Rect around_parts(Canvas canvas, const World *world) {
    const Extended *extended = world->stage.egg->extended;
    Rect around = {canvas.rect.right, canvas.rect.bottom, canvas.rect.left, canvas.rect.top};
    for (int i = 0; i < extended->part_count; i++) {
        const Part *part = &extended->parts[i];
        Rect rect = part_rect(canvas, &world->stage, part);
        if (rect_is_empty(rect) || part_frame(part, world) == HIDDEN) continue;
        around = rect_union(around, rect);
    }
    return around;
}

void paint_parts(Canvas canvas, const World *world, const Light *light) {
    const uint16_t *palette = egg_colors(world->stage.egg);
    Rect rect = around_parts(canvas, world);
    if (rect_is_empty(rect)) return;
    bool fades = light->fade < FULL_MIX;
    lay_look(canvas, rect, world, light->to, TO_BYTE);
    if (fades) lay_look(canvas, rect, world, light->from, FROM_BYTE);
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        for (int32_t x = rect.left; x < rect.right; x++) {
            uint16_t color = look_color(light->to, palette, *index_at(canvas, x, y, TO_BYTE));
            if (fades) {
                uint8_t from = *index_at(canvas, x, y, FROM_BYTE);
                color = mix(look_color(light->from, palette, from), color, light->fade);
            }
            canvas_row(canvas, y)[x - canvas.rect.left] = color;
        }
    }
}
