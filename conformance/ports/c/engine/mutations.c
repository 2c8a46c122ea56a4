#include "mutations.h"

#include <stdlib.h>
#include <string.h>

#include "bytes.h"
#include "crc32.h"
#include "states.h"

#define MAX_RECORD_BYTES 1048576
#define RECORD_HEAD 13 /* the tick, the kind and the address's length */

const char *const mutation_kinds[] = {"discovered", "destroyed", "placed", "terrain", NULL};

const char *address_name(const char *address, const char *prefix) {
    size_t length = strlen(prefix);
    return strncmp(address, prefix, length) == 0 ? address + length : NULL;
}

static bool is(const char *address, const char *other) { return strcmp(address, other) == 0; }

static bool kind_takes_address(MutationKind kind, const char *address) {
    if (is(address, "scene:floor")) return kind == DISCOVERED || kind == TERRAIN;
    if (is(address, "scene:home")) return kind == DISCOVERED || kind == PLACED;
    if (is(address, "scene:workspot") || is(address, "scene:target")) return kind != TERRAIN;
    const char *state = address_name(address, "state:"), *anim = address_name(address, "anim:");
    return kind == DISCOVERED && ((state && state_named(state) != NO_STATE) || (anim && *anim));
}

void mutation_read(Reader *reader, const cJSON *json, Mutation *mutation) {
    const Codes *codes = reader->codes;
    mutation->kind = (MutationKind)read_name(reader, json_field(json, "kind"), mutation_kinds);
    mutation->address = read_string(reader, json_field(json, "address"));
    require(reader, kind_takes_address(mutation->kind, mutation->address), codes->range);

    const cJSON *data = json_field(json, "data");
    mutation->count = 0;
    if (mutation->kind == PLACED) {
        mutation->positions[mutation->count++] = read_point(reader, data, MAX_COORDINATE);
    } else if (mutation->kind == TERRAIN) {
        int count = read_array(reader, data);
        if (!require(reader, count >= 3 && count <= MAX_CORNERS, codes->count)) return;
        for (const cJSON *corner = data->child; corner; corner = corner->next) {
            mutation->positions[mutation->count++] = read_point(reader, corner, MAX_COORDINATE);
        }
    } else {
        require(reader, !data || cJSON_IsNull(data), codes->type);
    }
}

bool egg_has_address(const Egg *egg, const char *address) {
    const char *anim = address_name(address, "anim:");
    if (anim) return egg_anim(egg, anim) != NULL;
    return !is(address, "scene:target") || egg->scene.has_target;
}

/* MUT-3 to MUT-6 */
void changes_add(Changes *changes, const Mutation *mutation) {
    if (mutation->kind == DISCOVERED) return;
    if (mutation->kind == TERRAIN) {
        changes->corners = mutation->count;
        memcpy(changes->floor, mutation->positions, (size_t)mutation->count * sizeof(Point));
        return;
    }
    Placement *thing = &changes->target;
    if (is(mutation->address, "scene:home")) thing = &changes->home;
    if (is(mutation->address, "scene:workspot")) thing = &changes->workspot;
    if (mutation->kind == PLACED) *thing = (Placement){MOVED, mutation->positions[0]};
    else thing->fate = GONE;
}

static size_t record_size(const Mutation *mutation) {
    return RECORD_HEAD + strlen(mutation->address) + 2 + 4 * (size_t)mutation->count;
}

bool mutations_allow(const Mutations *list, const Mutation *mutation) {
    uint32_t record_bytes = list->size - list->count; /* without the terminators */
    return list->count < MAX_MUTATIONS && record_size(mutation) <= MAX_RECORD_BYTES - record_bytes;
}

/* MUT-9 */
bool mutations_add(Mutations *list, const Mutation *mutation, uint64_t tick) {
    uint32_t size = list->size + (uint32_t)record_size(mutation) + 1;
    if (size > list->capacity) {
        uint8_t *records = realloc(list->records, size + size / 2);
        if (!records) return false;
        list->records = records;
        list->capacity = size + size / 2;
    }
    size_t length = strlen(mutation->address);
    uint8_t *head = list->records + list->size, *tail = head + RECORD_HEAD + length + 1;
    put_le(head, tick, 8);
    put_le(head + 8, mutation->kind, 1);
    put_le(head + 9, length, 4);
    memcpy(head + RECORD_HEAD, mutation->address, length + 1);
    uint8_t *end = put_le(tail, (uint16_t)mutation->count, 2);
    for (int i = 0; i < mutation->count; i++) {
        end = put_le(end, (uint16_t)mutation->positions[i].x, 2);
        end = put_le(end, (uint16_t)mutation->positions[i].y, 2);
    }
    list->crc32 = crc32_add(list->crc32, head, RECORD_HEAD + length);
    list->crc32 = crc32_add(list->crc32, tail, (size_t)(end - tail));
    list->size = size;
    list->count++;
    changes_add(&list->changes, mutation);
    return true;
}

uint32_t mutations_get(const Mutations *list, uint32_t at, Mutation *mutation, uint64_t *tick) {
    const uint8_t *head = list->records + at, *tail = head + RECORD_HEAD + get_u32(head + 9) + 1;
    *tick = get_u64(head);
    mutation->kind = (MutationKind)head[8];
    mutation->address = (const char *)head + RECORD_HEAD;
    mutation->count = get_u16(tail);
    for (int i = 0; i < mutation->count; i++) {
        mutation->positions[i] = point(get_i16(tail + 2 + 4 * i), get_i16(tail + 4 + 4 * i));
    }
    return at + (uint32_t)record_size(mutation) + 1;
}

void mutations_free(Mutations *list) {
    free(list->records);
    *list = (Mutations){0};
}
