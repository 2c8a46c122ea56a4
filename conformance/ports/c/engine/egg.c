#include "egg.h"

#include <stdlib.h>
#include <string.h>

#include "blocks.h"
#include "bytes.h"
#include "description.h"
#include "ext.h"

#define HEADER_SIZE 8
#define MAX_FILE_SIZE 16777216
#define MAX_DESCRIPTION_SIZE 2097152

/* EGG-1 to EGG-3, LIMIT-1 to LIMIT-3 */
static Verdict open_file(Egg *egg, const uint8_t *file, size_t size) {
    if (size > MAX_FILE_SIZE) return "egg.limit";
    if (size < HEADER_SIZE) return "egg.truncated";
    if (memcmp(file, "NEGG", 4) != 0) return "egg.magic";
    uint32_t length = get_u32(file + 4);
    if (length > size - HEADER_SIZE) return "egg.truncated";
    const char *text = (const char *)file + HEADER_SIZE;
    if (length > MAX_DESCRIPTION_SIZE) return "egg.limit";
    if (json_depth(text, length) > MAX_JSON_DEPTH) return "egg.limit";

    egg->file = file;
    egg->size = (uint32_t)size;
    egg->blocks_start = HEADER_SIZE + length;
    Verdict verdict = json_parse(&egg->description, text, length, "egg.json");
    if (verdict == ACCEPTED) cut_fractions(egg->description, text, length);
    return verdict;
}

Verdict egg_load(Egg *egg, const uint8_t *file, size_t size) {
    *egg = (Egg){0};
    Verdict verdict = open_file(egg, file, size);
    if (verdict == ACCEPTED) verdict = description_read(egg);
    if (verdict == ACCEPTED) verdict = blocks_check_anims(egg);
    if (HAS_EXTENDED && verdict == ACCEPTED) verdict = extended_read(egg);
    if (verdict != ACCEPTED) egg_free(egg);
    return verdict;
}

void egg_free(Egg *egg) {
    for (int i = 0; i < egg->anim_count; i++) free(egg->anims[i].durations);
    free(egg->anims);
    if (HAS_EXTENDED) extended_free(egg->extended);
    cJSON_Delete(egg->description);
    *egg = (Egg){0};
}

const Anim *egg_anim(const Egg *egg, const char *name) {
    for (int i = 0; i < egg->anim_count; i++) {
        if (strcmp(egg->anims[i].name, name) == 0) return &egg->anims[i];
    }
    return NULL;
}
