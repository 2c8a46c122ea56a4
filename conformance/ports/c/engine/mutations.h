/* Departures from what the egg gives, and the list of them: spec/mutations.md. */
#ifndef NEGG_MUTATIONS_H
#define NEGG_MUTATIONS_H

#include "stage.h"

#ifdef __cplusplus
extern "C" {
#endif

#define MAX_MUTATIONS 20000

typedef enum { DISCOVERED, DESTROYED, PLACED, TERRAIN } MutationKind;

/* By MutationKind, ending in NULL. */
extern const char *const mutation_kinds[];

typedef struct {
    MutationKind kind;
    const char *address;
    int count;
    Point positions[MAX_CORNERS];
} Mutation;

typedef struct {
    /* The records of MUT-9, but with a 0 after each address, which makes it a C string. */
    uint8_t *records;
    uint32_t size, capacity;
    uint32_t count, crc32;
    Changes changes;
} Mutations;

/* What follows `prefix` in an address such as "anim:Idle", or NULL if it does not start so. */
const char *address_name(const char *address, const char *prefix);

/* MUT-1, but for its test of other keys. The address stays in `json`. */
void mutation_read(Reader *reader, const cJSON *json, Mutation *mutation);
/* MUT-2 */
bool egg_has_address(const Egg *egg, const char *address);
void changes_add(Changes *changes, const Mutation *mutation);

/* MUT-10 */
bool mutations_allow(const Mutations *list, const Mutation *mutation);
/* False, and no change, when memory runs out. */
bool mutations_add(Mutations *list, const Mutation *mutation, uint64_t tick);
/* Reads the record at `at`, and returns the place of the next. */
uint32_t mutations_get(const Mutations *list, uint32_t at, Mutation *mutation, uint64_t *tick);
void mutations_free(Mutations *list);

#ifdef __cplusplus
}
#endif

#endif
