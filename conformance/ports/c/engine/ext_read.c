/* Which fields are in play: EXT-1. */
#include <stdlib.h>

#include "ext.h"

#define MAX_POLYGONS 16

const char *const field_names[] = {"pace",  "screen_palette", "throw", "blocked",
                                   "watch", "ambient",        NULL};

/* clamp(floor(parts * number), low, high), where `low` is not negative. */
static int32_t read_in_parts(Reader *reader, const cJSON *json, int parts, int32_t low,
                             int32_t high) {
    if (!require(reader, cJSON_IsNumber(json), reader->codes->type)) return low;
    double scaled = parts * json->valuedouble;
    return scaled < low ? low : scaled > high ? high : (int32_t)scaled;
}

/* EXT-3 */
static void read_pace(Reader *reader, const Egg *egg, const cJSON *json) {
    egg->extended->pace = read_in_parts(reader, json, 16, 320, 1920);
    require(reader, json->valuedouble > 0, reader->codes->range);
}

static void read_polygon(Reader *reader, Polygon *polygon, const cJSON *json) {
    int count = read_array(reader, json);
    if (!require(reader, count >= 3 && count <= MAX_CORNERS, reader->codes->count)) return;
    polygon->corners = malloc((size_t)count * sizeof *polygon->corners);
    if (!require(reader, polygon->corners, NO_MEMORY)) return;
    for (const cJSON *corner = json->child; corner; corner = corner->next) {
        polygon->corners[polygon->count++] = read_position(reader, corner);
    }
}

/* EXT-4 */
static void read_blocked(Reader *reader, const Egg *egg, const cJSON *json) {
    Extended *to = egg->extended;
    int count = read_array(reader, json);
    if (!require(reader, count >= 1 && count <= MAX_POLYGONS, reader->codes->count)) return;
    to->polygons = calloc((size_t)count, sizeof *to->polygons);
    if (!require(reader, to->polygons, NO_MEMORY)) return;
    for (const cJSON *polygon = json->child; polygon; polygon = polygon->next) {
        read_polygon(reader, &to->polygons[to->polygon_count++], polygon);
    }
}

/* EXT-5 */
static void read_watch(Reader *reader, const Egg *egg, const cJSON *json) {
    egg->extended->watch = read_position(reader, json);
    require(reader, egg->extended->watch.x >= 0, reader->codes->range);
}

static const Anim *read_anim_name(Reader *reader, const Egg *egg, const cJSON *json) {
    const char *name = read_string(reader, json);
    require(reader, name[0] != '\0', reader->codes->range);
    return egg_anim(egg, name);
}

static bool can_release_at(const Anim *anim, Point p) {
    return anim->row_count == 1 && p.x >= 0 && p.x < anim->w && p.y >= 0 && p.y < anim->h;
}

/* EXT-7 */
static void read_throw(Reader *reader, const Egg *egg, const cJSON *json) {
    static const char *const flights[] = {"hoop", "splash", "toss", NULL};
    Throw *to = &egg->extended->throwing;
    const cJSON *value;
    *to = (Throw){.flight = HOOP, .typing_fast = true, .catch_height = 64};
    read_object(reader, json);
    to->anim = read_anim_name(reader, egg, json_field(json, "anim"));
    to->item = read_anim_name(reader, egg, json_field(json, "item"));
    if ((value = json_field(json, "catch"))) to->catching = read_anim_name(reader, egg, value);
    if ((value = json_field(json, "flight")))
        to->flight = (Flight)read_name(reader, value, flights);
    if ((value = json_field(json, "typing_fast"))) to->typing_fast = read_bool(reader, value);
    if ((value = json_field(json, "catch_height"))) {
        to->catch_height = read_in_parts(reader, value, 256, 0, 256);
    }
    if ((value = json_field(json, "release"))) {
        to->release = read_position(reader, value);
        to->has_release = true;
        require(reader, !to->anim || can_release_at(to->anim, to->release), reader->codes->range);
    }
}

/* In the order of field_names. */
static const struct {
    bool in_scene;
    void (*read)(Reader *reader, const Egg *egg, const cJSON *json);
} fields[] = {
    {false, read_pace},   {false, read_screen_palette}, {false, read_throw},
    {true, read_blocked}, {true, read_watch},           {true, read_ambient},
};

Verdict extended_read(Egg *egg) {
    static const Codes codes = {"missing", "unknown", "type", "range", "count"};
    const cJSON *scene = json_field(egg->description, "scene");
    for (int i = 0; i < COUNT_OF(fields); i++) {
        const cJSON *json =
            json_field(fields[i].in_scene ? scene : egg->description, field_names[i]);
        if (!json) continue;
        if (!egg->extended) egg->extended = calloc(1, sizeof *egg->extended);
        if (!egg->extended) return NO_MEMORY;
        Reader reader = {&codes, ACCEPTED};
        fields[i].read(&reader, egg, json);
        if (reader.verdict == NO_MEMORY) return NO_MEMORY;
        if (reader.verdict == ACCEPTED) egg->extended->in_play |= 1u << i;
    }
    return ACCEPTED;
}

void extended_free(Extended *extended) {
    if (!extended) return;
    for (int i = 0; i < extended->polygon_count; i++) free(extended->polygons[i].corners);
    free(extended->polygons);
    free(extended->parts);
    free(extended);
}
