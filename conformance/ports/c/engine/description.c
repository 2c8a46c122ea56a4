#include "description.h"

#include <stdlib.h>

#include "blocks.h"
#include "bytes.h"

#define MAX_ANIMS 4096

const char *const description_texts[] = {"theme", "personality", "style",   "about",
                                         "color", "credit",      "license", NULL};
const char *const layout_names[] = {"plain", "runs", NULL};

static const Codes codes = {
    .missing = "egg.missing", .type = "egg.type", .range = "egg.range", .count = "egg.count"};

int32_t optional_int(Reader *reader, const cJSON *value, int32_t low, int32_t high,
                     int32_t otherwise) {
    return value ? read_int(reader, value, low, high) : otherwise;
}

/* EGG-5, EGG-6 */
const uint8_t *read_block(Reader *reader, const Egg *egg, const cJSON *offset, uint32_t size) {
    uint32_t at = read_u32(reader, offset);
    bool inside = at >= egg->blocks_start && at <= egg->size && size <= egg->size - at;
    return require(reader, inside, "egg.block") ? egg->file + at : NULL;
}

/* DESC-13, EGG-8 */
static void read_palette(Reader *reader, Egg *egg, const cJSON *json) {
    read_object(reader, json);
    egg->colors = read_int(reader, json_field(json, "count"), 1, MAX_COLORS);
    const uint8_t *block =
        read_block(reader, egg, json_field(json, "at"), 2 * (uint32_t)egg->colors);
    for (int32_t i = 0; block && i < egg->colors; i++) egg->palette[i] = get_u16(block + 2 * i);
}

/* What the pictures of the scene, the workspot or the swish have in common. */
typedef struct {
    int32_t w, h;
    const cJSON *offsets;
} PictureSet;

static PictureSet read_picture_set(Reader *reader, const cJSON *json, int32_t max_side,
                                   const char *required) {
    PictureSet set = {.offsets = json_field(json, "pictures")};
    read_object(reader, json);
    set.w = read_int(reader, json_field(json, "w"), 1, max_side);
    set.h = read_int(reader, json_field(json, "h"), 1, max_side);
    read_object(reader, set.offsets);
    require(reader, json_field(set.offsets, required), "egg.missing");
    return set;
}

/* EGG-9, EGG-10 */
static Picture read_picture(Reader *reader, const Egg *egg, PictureSet set, const char *name) {
    const cJSON *offset = json_field(set.offsets, name);
    if (!offset) return (Picture){0};
    uint32_t size = (uint32_t)(set.w * set.h);
    const uint8_t *data = read_block(reader, egg, offset, size);
    if (data) require(reader, blocks_indexes_fit(egg, data, size), "egg.index");
    return (Picture){set.w, set.h, data};
}

static Point read_corner(Reader *reader, const cJSON *json) {
    int32_t x = read_coordinate(reader, json_field(json, "x"));
    return point(x, read_coordinate(reader, json_field(json, "y")));
}

/* DESC-21 */
static void read_workspot(Reader *reader, Egg *egg, const cJSON *json) {
    PictureSet set = read_picture_set(reader, json, 1024, "on");
    egg->scene.has_workspot = true;
    egg->scene.workspot.corner = read_corner(reader, json);
    egg->scene.workspot.on = read_picture(reader, egg, set, "on");
    egg->scene.workspot.off = read_picture(reader, egg, set, "off");
    egg->scene.workspot.night = read_picture(reader, egg, set, "night");
}

/* DESC-22 */
static void read_swish(Reader *reader, Egg *egg, const cJSON *json) {
    PictureSet set = read_picture_set(reader, json, 256, "day");
    egg->scene.has_swish = true;
    egg->scene.swish.corner = read_corner(reader, json);
    egg->scene.swish.day = read_picture(reader, egg, set, "day");
    egg->scene.swish.night = read_picture(reader, egg, set, "night");
}

/* DESC-17, DESC-33, LIMIT-5 */
static void read_floor(Reader *reader, Scene *scene, const cJSON *json) {
    if (cJSON_IsNull(json)) return;
    int count = read_array(reader, json);
    if (!require(reader, count <= MAX_CORNERS, "egg.limit")) return;
    for (const cJSON *corner = json->child; scene->corners < count; corner = corner->next) {
        scene->floor[scene->corners++] = read_position(reader, corner);
    }
}

/* DESC-14 to DESC-20 */
static void read_scene(Reader *reader, Egg *egg, const cJSON *json) {
    Scene *scene = &egg->scene;
    PictureSet set = read_picture_set(reader, json, 1024, "day");
    egg->has_scene = true;
    scene->w = set.w;
    scene->h = set.h;
    scene->scale = optional_int(reader, json_field(json, "scale"), 1, 4, 1);
    scene->backdrops.day = read_picture(reader, egg, set, "day");
    scene->backdrops.morning = read_picture(reader, egg, set, "morning");
    scene->backdrops.afternoon = read_picture(reader, egg, set, "afternoon");
    scene->backdrops.evening = read_picture(reader, egg, set, "evening");
    scene->backdrops.night = read_picture(reader, egg, set, "night");

    const cJSON *value;
    if ((value = json_field(json, "floor"))) read_floor(reader, scene, value);
    if ((value = json_field(json, "home"))) {
        scene->home = read_position(reader, value);
        scene->has_home = !same_point(scene->home, point(-1, -1));
    }
    if ((value = json_field(json, "keep"))) {
        read_coordinates(reader, value, scene->keep, 2);
        scene->has_keep = true;
    }
    if ((value = json_field(json, "target"))) {
        scene->target = read_position(reader, value);
        scene->has_target = true;
    }
    if ((value = json_field(json, "workspot"))) read_workspot(reader, egg, value);
    if ((value = json_field(json, "swish"))) read_swish(reader, egg, value);
}

/* DESC-28 */
static void read_durations(Reader *reader, Anim *anim, const cJSON *json) {
    if (!require(reader, read_array(reader, json) == anim->frame_count, "egg.count")) return;
    anim->durations = malloc((size_t)anim->frame_count * sizeof *anim->durations);
    if (!require(reader, anim->durations, NO_MEMORY)) return;
    uint16_t *duration = anim->durations;
    for (const cJSON *value = json->child; value; value = value->next) {
        *duration = (uint16_t)read_int(reader, value, 1, UINT16_MAX);
        anim->total += *duration++;
    }
}

static int32_t read_marker(Reader *reader, const Anim *anim, const cJSON *value) {
    return optional_int(reader, value, NO_MARKER, anim->frame_count - 1, NO_MARKER);
}

/* DESC-24 to DESC-31, FRAME-1 */
static void read_anim(Reader *reader, const Egg *egg, Anim *anim, const cJSON *json) {
    read_object(reader, json);
    anim->name = read_string(reader, json_field(json, "name"));
    require(reader, anim->name[0] != '\0', "egg.range");
    anim->w = read_int(reader, json_field(json, "w"), 1, MAX_FRAME_SIDE);
    anim->h = read_int(reader, json_field(json, "h"), 1, MAX_FRAME_SIDE);
    anim->row_count = optional_int(reader, json_field(json, "rows"), 1, DIRECTIONS, 1);
    require(reader, anim->row_count == 1 || anim->row_count == DIRECTIONS, "egg.range");
    anim->frame_count = read_int(reader, json_field(json, "frames"), 1, 256);
    read_durations(reader, anim, json_field(json, "durations"));
    anim->rush = read_marker(reader, anim, json_field(json, "rush"));
    anim->hit = read_marker(reader, anim, json_field(json, "hit"));
    anim->back = read_marker(reader, anim, json_field(json, "return"));
    require(reader, anim->back == NO_MARKER || anim->rush <= anim->back, "egg.range");
    anim->dash = optional_int(reader, json_field(json, "dash"), 0, 1, 0);
    uint32_t boxes_size = (uint32_t)(BOX_SIZE * anim->row_count * anim->frame_count);
    anim->block = read_block(reader, egg, json_field(json, "at"), boxes_size);
}

/* DESC-23, DESC-32, DESC-33, LIMIT-4 */
static void read_anims(Reader *reader, Egg *egg, const cJSON *json) {
    int count = read_array(reader, json);
    if (!require(reader, count <= MAX_ANIMS, "egg.limit")) return;
    if (!require(reader, count > 0, "egg.essential")) return;
    egg->anims = calloc((size_t)count, sizeof *egg->anims);
    if (!require(reader, egg->anims, NO_MEMORY)) return;
    for (const cJSON *anim = json->child; anim; anim = anim->next) {
        read_anim(reader, egg, &egg->anims[egg->anim_count++], anim);
    }
    egg->idle = egg_anim(egg, "Idle");
    egg->walk = egg_anim(egg, "Walk");
    require(reader, egg->idle, "egg.essential");
    require(reader, egg->walk && egg->walk->row_count == DIRECTIONS, "egg.essential");
}

/* DESC-7 to DESC-9 */
static void check_texts(Reader *reader, const cJSON *json) {
    read_string(reader, json_field(json, "name"));
    for (const char *const *name = description_texts; *name; name++) {
        if (json_field(json, *name)) read_string(reader, json_field(json, *name));
    }
    const cJSON *notes = json_field(json, "notes");
    if (!notes || !read_object(reader, notes)) return;
    for (const cJSON *note = notes->child; note; note = note->next) read_string(reader, note);
}

Verdict description_read(Egg *egg) {
    Reader reader = {&codes, ACCEPTED};
    const cJSON *json = egg->description, *value;
    read_object(&reader, json);
    check_texts(&reader, json);
    if ((value = json_field(json, "private"))) egg->is_private = read_bool(&reader, value);
    egg->feet = optional_int(&reader, json_field(json, "feet"), 0, 512, 0);
    egg->tall = optional_int(&reader, json_field(json, "tall"), 0, 512, 0);
    egg->scale = optional_int(&reader, json_field(json, "scale"), 0, 4, 0);
    if ((value = json_field(json, "layout"))) {
        egg->layout = (Layout)read_name(&reader, value, layout_names);
        egg->layout_is_named = true;
    }
    read_palette(&reader, egg, json_field(json, "palette"));
    if ((value = json_field(json, "scene"))) read_scene(&reader, egg, value);
    read_anims(&reader, egg, json_field(json, "anims"));
    return reader.verdict;
}
