/* The levels egg and egg-runs: PROTO-2, PROTO-3. */
#include <stdlib.h>
#include <string.h>

#include "base64.h"
#include "crc32.h"
#include "description.h"
#include "frames.h"
#include "ops.h"

static bool add_chunk(Session *session, const char *base64, uint32_t times) {
    uint8_t *first = session->file + session->received;
    int32_t count = from_base64(first, (session->file_size - session->received) / times, base64);
    if (count < 0) return false;
    uint32_t size = (uint32_t)count;
    for (uint32_t i = 1; i < times; i++) memcpy(first + i * size, first, size);
    session->received += times * size;
    return true;
}

Verdict op_egg(Call *call) {
    Session *session = call->session;
    Reader *reader = &call->reader;
    uint32_t size = (uint32_t)read_int(reader, argument(call, "size"), 0, session->max_egg);
    uint32_t at = read_u32(reader, argument(call, "at"));
    const char *data = read_string(reader, argument(call, "data"));
    const cJSON *repeat = optional_argument(call, "times");
    int32_t times = repeat ? read_int(reader, repeat, 1, session->max_egg) : 1;
    if (is_bad_call(call)) return ACCEPTED;
    if (at == 0) {
        session_clear(session);
        /* Not a byte to spare, so that a sanitizer sees any read past the end. */
        session->file = malloc(size > 0 ? size : 1);
        if (!session->file) return NO_MEMORY;
        session->file_size = size;
    }
    if (!require(reader, at == session->received, "the chunk is out of order")) return ACCEPTED;
    require(reader, add_chunk(session, data, (uint32_t)times), "the chunk is bad or too long");
    return ACCEPTED;
}

static uint32_t anim_crc32(const Anim *anim) {
    uint32_t crc = 0;
    FrameReader reader;
    frame_open(&reader, anim, 0);
    for (int32_t number = 0; number < anim_frames(anim); number++) {
        if (number > 0) frame_open_next(&reader);
        Rect box = anim_box(anim, number);
        uint8_t line[MAX_FRAME_SIDE];
        for (int32_t y = 0; y < anim->h; y++) {
            memset(line, 0, (size_t)anim->w);
            if (y >= box.top && y < box.bottom && box.left < box.right) {
                memcpy(line + box.left, frame_read_line(&reader), (size_t)(box.right - box.left));
            }
            crc = crc32_add(crc, line, (size_t)anim->w);
        }
    }
    return crc;
}

/* What is missing is left out, which the protocol reads as null. */
static void write_marker(Writer to, const char *name, int32_t frame) {
    if (frame != NO_MARKER) write_int(to, name, frame);
}

static void write_picture(Writer to, const char *name, Picture picture) {
    if (picture.data)
        write_hash(to, name, crc32_add(0, picture.data, (size_t)(picture.w * picture.h)));
}

static void write_anim(Writer to, const Anim *anim) {
    write_string(to, "name", anim->name);
    write_int(to, "w", anim->w);
    write_int(to, "h", anim->h);
    write_int(to, "rows", anim->row_count);
    write_int(to, "frames", anim->frame_count);
    Writer durations = write_array(to, "durations");
    for (int32_t i = 0; i < anim->frame_count; i++) write_int(durations, NULL, anim->durations[i]);
    write_marker(to, "rush", anim->rush);
    write_marker(to, "hit", anim->hit);
    write_marker(to, "return", anim->back);
    write_bool(to, "dash", anim->dash);
    write_hash(to, "crc32", anim_crc32(anim));
}

/* Returns the place for the pictures of a workspot or a swish. */
static Writer write_overlay(Writer to, Point corner, Picture size) {
    write_int(to, "x", corner.x);
    write_int(to, "y", corner.y);
    write_int(to, "w", size.w);
    write_int(to, "h", size.h);
    return write_object(to, "pictures");
}

static void write_scene(Writer to, const Scene *scene) {
    write_int(to, "w", scene->w);
    write_int(to, "h", scene->h);
    write_int(to, "scale", scene->scale);
    Writer pictures = write_object(to, "pictures");
    write_picture(pictures, "day", scene->backdrops.day);
    write_picture(pictures, "morning", scene->backdrops.morning);
    write_picture(pictures, "afternoon", scene->backdrops.afternoon);
    write_picture(pictures, "evening", scene->backdrops.evening);
    write_picture(pictures, "night", scene->backdrops.night);
    write_points(to, "floor", scene->floor, scene->corners);
    if (scene->has_home) write_point(to, "home", scene->home);
    if (scene->has_target) write_point(to, "target", scene->target);
    if (scene->has_keep) {
        const Point *keep = scene->keep;
        write_rect(to, "keep", (Rect){keep[0].x, keep[0].y, keep[1].x, keep[1].y});
    }
    if (scene->has_workspot) {
        pictures =
            write_overlay(write_object(to, "workspot"), scene->workspot.corner, scene->workspot.on);
        write_picture(pictures, "on", scene->workspot.on);
        write_picture(pictures, "off", scene->workspot.off);
        write_picture(pictures, "night", scene->workspot.night);
    }
    if (scene->has_swish) {
        pictures = write_overlay(write_object(to, "swish"), scene->swish.corner, scene->swish.day);
        write_picture(pictures, "day", scene->swish.day);
        write_picture(pictures, "night", scene->swish.night);
    }
}

static void write_text(Writer to, const Egg *egg, const char *name) {
    write_string(to, name, cJSON_GetStringValue(json_field(egg->description, name)));
}

/* EXT-2 */
static void write_fields_in_play(Writer to, const Egg *egg) {
    for (int i = 0; HAS_EXTENDED && field_names[i]; i++) {
        if (PLAYS(egg, 1u << i)) write_string(to, NULL, field_names[i]);
    }
}

static void write_facts(Writer to, const Egg *egg) {
    write_string(to, "layout", layout_names[egg->layout]);
    write_text(to, egg, "name");
    for (const char *const *name = description_texts; *name; name++) write_text(to, egg, *name);
    const cJSON *notes = json_field(egg->description, "notes");
    write_item(to, "notes", notes ? cJSON_Duplicate(notes, true) : cJSON_CreateObject());
    write_bool(to, "private", egg->is_private);
    write_int(to, "feet", egg->feet);
    write_int(to, "tall", egg->tall);
    write_int(to, "scale", egg->scale);
    Writer palette = write_array(to, "palette");
    for (int32_t i = 0; i < egg->colors; i++) write_int(palette, NULL, egg->palette[i]);
    Writer anims = write_array(to, "anims");
    for (int i = 0; i < egg->anim_count; i++) write_anim(write_object(anims, NULL), &egg->anims[i]);
    if (egg->has_scene) write_scene(write_object(to, "scene"), &egg->scene);
    write_fields_in_play(write_array(to, "extended"), egg);
}

Verdict op_load(Call *call) {
    Session *session = call->session;
    bool is_whole = session->file && session->received == session->file_size;
    if (!require(&call->reader, is_whole, "no whole egg was sent")) return ACCEPTED;
    if (!session->has_egg) {
        Verdict verdict = egg_load(&session->egg, session->file, session->file_size);
        if (verdict != ACCEPTED) return verdict;
        session->has_egg = true;
    }
    if (!cJSON_IsTrue(argument(call, "brief"))) write_facts(call->reply, &session->egg);
    return ACCEPTED;
}
