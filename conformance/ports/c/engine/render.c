#include "render.h"

#include <string.h>

#include "ext_paint.h"
#include "frames.h"
#include "pose.h"

/* RENDER-7 */
static void paint_sprite(Canvas canvas, const Picture *picture, const uint16_t *palette,
                         Point corner, int32_t scale, bool dimmed) {
    Rect rect = covered(canvas, corner, picture->w, picture->h, scale);
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        const uint8_t *indexes = picture_line(picture, (y - corner.y) / scale);
        uint16_t *row = canvas_row(canvas, y);
        for (int32_t x = rect.left; x < rect.right; x++) {
            uint8_t index = indexes[(x - corner.x) / scale];
            if (index != 0)
                row[x - canvas.rect.left] = dimmed ? dim(palette[index]) : palette[index];
        }
    }
}

/* RENDER-8, RENDER-9. Each colour is worked out once, for the first screen pixel that shows it. */
static void paint_scene(Canvas canvas, const Stage *stage, const Light *light) {
    const uint16_t *palette =
        stage->egg->has_scene ? egg_colors(stage->egg) : art_colors(stage->egg);
    const Picture *picture = light->to.picture;
    int32_t scale = stage->scene_scale, width = canvas.rect.right - canvas.rect.left, last_row = -1;
    for (int32_t y = canvas.rect.top; y < canvas.rect.bottom; y++) {
        uint16_t *out = canvas_row(canvas, y);
        int32_t row = clamp32(div_down(y - stage->origin.y, scale), 0, picture->h - 1);
        if (row == last_row) {
            memcpy(out, out - width, (size_t)width * sizeof *out);
            continue;
        }
        last_row = row;
        const uint8_t *from =
            light->fade < FULL_MIX ? picture_line(light->from.picture, row) : NULL;
        const uint8_t *to = picture_line(picture, row);
        int32_t left = canvas.rect.left - stage->origin.x;
        int32_t column = clamp32(div_down(left, scale), 0, picture->w - 1);
        for (int32_t x = 0; x < width; column++) {
            uint16_t color = look_color(light->to, palette, to[column]);
            if (from)
                color = mix(look_color(light->from, palette, from[column]), color, light->fade);
            int32_t end =
                column == picture->w - 1 ? width : min32((column + 1) * scale - left, width);
            while (x < end) out[x++] = color;
        }
    }
}

/* RENDER-12 */
static void paint_desk(Canvas canvas, const Desk *desk, bool lit, int32_t darkness) {
    if (!desk->present) return;
    const Workspot *pictures = desk->pictures;
    Point corner = point(desk->rect.left, desk->rect.top);
    Rect rect = covered(canvas, corner, pictures->on.w, pictures->on.h, desk->scale);
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        int32_t row = (y - corner.y) / desk->scale;
        const uint8_t *off = picture_line(pictures->off.data ? &pictures->off : &pictures->on, row);
        const uint8_t *shown = lit ? picture_line(&pictures->on, row) : off;
        const uint8_t *night = pictures->night.data ? picture_line(&pictures->night, row) : NULL;
        uint16_t *out = canvas_row(canvas, y);
        for (int32_t x = rect.left; x < rect.right; x++) {
            int32_t i = (x - corner.x) / desk->scale;
            if (shown[i] == 0) continue;
            uint16_t color = desk->palette[shown[i]];
            if (shown[i] != off[i]) color = mix(color, dim(color), darkness * 6 / FULL_MIX);
            else if (night && night[i] != 0) color = mix(color, desk->palette[night[i]], darkness);
            else color = mix(color, dim(color), darkness);
            out[x - canvas.rect.left] = color;
        }
    }
}

static Point snapped(Point p, int32_t u) { return point(p.x - mod32(p.x, u), p.y - mod32(p.y, u)); }

/* RENDER-10, RENDER-11. Only the frame's box has pixels that are not transparent. */
static void paint_frame(Canvas canvas, const Stage *stage, const Anim *anim, int facing,
                        int32_t index, Point centre) {
    int32_t number = frame_number(anim, facing, index), u = stage->pet_scale;
    Rect box = anim_box(anim, number);
    Point corner =
        point(centre.x + (box.left - anim->w / 2) * u, centre.y + (box.top - anim->h / 2) * u);
    Rect rect = covered(canvas, corner, box.right - box.left, box.bottom - box.top, u);
    if (rect_is_empty(rect)) return;
    FrameReader reader;
    frame_open(&reader, anim, number);
    for (; corner.y < rect.bottom; corner.y += u) {
        Picture line = {box.right - box.left, 1, frame_read_line(&reader)};
        paint_sprite(canvas, &line, egg_colors(stage->egg), corner, u, false);
    }
}

/* RENDER-13 */
static void paint_swish(Canvas canvas, const Stage *stage, int32_t darkness) {
    const Scene *scene = &stage->egg->scene;
    if (!scene->has_swish) return;
    const Swish *swish = &scene->swish;
    int32_t s = stage->scene_scale;
    Point corner = point(stage->target.x + (swish->corner.x - scene->target.x) * s,
                         stage->target.y + (swish->corner.y - scene->target.y) * s);
    bool dark = darkness == FULL_MIX;
    const Picture *picture = dark && swish->night.data ? &swish->night : &swish->day;
    paint_sprite(canvas, picture, egg_colors(stage->egg), corner, s, dark && !swish->night.data);
}

/* RENDER-14, RENDER-15 */
static void paint_bubble(Canvas canvas, const World *world, Bubble bubble, Point centre) {
    const Picture *glyph = &art_bubbles[bubble];
    const Anim *anim = world->choices[world_state(world)].anim;
    int32_t rise = -anim_reach(anim, world->epoch.facing).top;
    int32_t bob = (int32_t)((world->tick - world->epoch.start) / 20 % 2);
    int32_t left = max32(min32(centre.x + 4, world->stage.screen.w - 2 * glyph->w), 0);
    int32_t top = max32(centre.y - rise * world->stage.pet_scale - 2 - 2 * glyph->h, 2) - 2 * bob;
    paint_sprite(canvas, glyph, art_colors(world->stage.egg), point(left, top), 2, false);
}

/* RENDER-16 */
static void blank_corners(Canvas canvas, Screen screen) {
    Rect rect = canvas.rect;
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        Columns visible = visible_columns(screen, y);
        uint16_t *row = canvas_row(canvas, y);
        for (int32_t x = rect.left; x < min32(visible.left, rect.right); x++)
            row[x - rect.left] = 0;
        for (int32_t x = max32(visible.right, rect.left); x < rect.right; x++)
            row[x - rect.left] = 0;
    }
}

/* RENDER-6 */
void world_paint(const World *world, Rect rect, uint16_t *pixels) {
    const Stage *stage = &world->stage;
    const Egg *egg = stage->egg;
    const Desk *desk = &stage->desk;
    Canvas canvas = {rect, pixels};
    Pose pose = world_pose(world);
    Light light =
        light_at(egg->has_scene ? &egg->scene.backdrops : &art_room, world_time_of_day(world));
    int32_t u = stage->pet_scale;
    Point centre = snapped(pose.feet, u);
    centre.y -= egg->feet * u;
    bool behind_desk = !rect_is_empty(desk->solid) && pose.feet.y < desk->solid.bottom;

    paint_scene(canvas, stage, &light);
    if (PLAYS(egg, AMBIENT)) paint_parts(canvas, world, &light);
    if (!behind_desk) paint_desk(canvas, desk, pose.lit, light.darkness);
    paint_frame(canvas, stage, pose.anim, pose.facing, pose.frame,
                point(centre.x + pose.shift.x * u, centre.y + pose.shift.y * u));
    if (behind_desk) paint_desk(canvas, desk, pose.lit, light.darkness);
    if (pose.has_ball) {
        paint_frame(canvas, stage, pose.ball_anim, DOWN, pose.ball_frame, snapped(pose.ball, u));
    }
    if (pose.swish) paint_swish(canvas, stage, light.darkness);
    if (HAS_EXTENDED && pose.splashes && !egg->scene.has_swish) {
        paint_ripples(canvas, stage->target, pose.splash_age, light.darkness);
    }
    if (pose.bubble != NO_BUBBLE) paint_bubble(canvas, world, pose.bubble, centre);
    if (stage->screen.round) blank_corners(canvas, stage->screen);
    if (PLAYS(egg, SCREEN_PALETTE)) match_canvas(canvas, &egg->extended->palette);
}
