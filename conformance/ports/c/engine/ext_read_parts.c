/* Reads and checks the moving scenery: EXT-13, EXT-14. */
#include <stdlib.h>

#include "blocks.h"
#include "description.h"
#include "ext.h"

#define MAX_PARTS 12
#define MAX_PART_SIDE 256

static void read_strips(Reader *reader, const Egg *egg, Part *part, const cJSON *json) {
    static const char *const keys[LOOK_KEYS] = {"day", "morning", "afternoon", "evening", "night"};
    bool has_one = false;
    for (int key = 0; key < LOOK_KEYS; key++) {
        const cJSON *offset = json_field(json, keys[key]);
        if (!offset) continue;
        part->strips[key] = read_block(reader, egg, offset, BOX_SIZE * (uint32_t)part->frame_count);
        has_one = true;
    }
    require(reader, has_one, reader->codes->missing);
}

static void read_durations(Reader *reader, Part *part, const cJSON *json) {
    if (json) require(reader, read_array(reader, json) == part->frame_count, reader->codes->count);
    for (int i = 0; i < part->frame_count; i++) {
        part->durations[i] = (uint16_t)optional_int(reader, cJSON_GetArrayItem(json, i), 1, 255, 1);
    }
}

static void read_part(Reader *reader, const Egg *egg, Part *part, const cJSON *json) {
    static const char *const cues[] = {"loop", "once", NULL};
    const cJSON *value;
    read_object(reader, json);
    part->w = read_int(reader, json_field(json, "w"), 1, MAX_PART_SIDE);
    part->h = read_int(reader, json_field(json, "h"), 1, MAX_PART_SIDE);
    part->frame_count = read_int(reader, json_field(json, "frames"), 1, MAX_PART_FRAMES);
    read_strips(reader, egg, part, json_field(json, "pictures"));
    if ((value = json_field(json, "x"))) part->corner.x = read_coordinate(reader, value);
    if ((value = json_field(json, "y"))) part->corner.y = read_coordinate(reader, value);
    read_durations(reader, part, json_field(json, "durations"));
    part->cue = (value = json_field(json, "cue")) ? (Cue)read_name(reader, value, cues) : NO_CUE;
    const char *name = (value = json_field(json, "name")) ? read_string(reader, value) : "";
    require(reader, part->cue == NO_CUE || name[0] != '\0', reader->codes->missing);
    part->during = (value = json_field(json, "during")) ? read_string(reader, value) : "";
    part->fill = (uint8_t)optional_int(reader, json_field(json, "fill"), 0, egg->colors - 1, 0);
}

void read_ambient(Reader *reader, const Egg *egg, const cJSON *json) {
    Extended *to = egg->extended;
    int count = read_array(reader, json);
    if (!require(reader, count >= 1 && count <= MAX_PARTS, reader->codes->count)) return;
    to->parts = calloc((size_t)count, sizeof *to->parts);
    if (!require(reader, to->parts, NO_MEMORY)) return;
    uint32_t box_pixels = 0;
    for (const cJSON *entry = json->child; entry; entry = entry->next) {
        Part *part = &to->parts[to->part_count++];
        read_part(reader, egg, part, entry);
        for (int key = 0; key < LOOK_KEYS && reader->verdict == ACCEPTED; key++) {
            Anim strip = part_strip(part, key);
            if (strip.block) reader->verdict = blocks_check_anim(egg, &strip, &box_pixels);
        }
    }
}
