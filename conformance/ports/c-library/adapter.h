/* The port protocol over negg.h. It borrows the C port's JSON, base64 and CRC, and none of its
 * engine. */
#ifndef NEGG_ADAPTER_H
#define NEGG_ADAPTER_H

#include "json.h"
#include "json_write.h"
#include "negg.h"

#define MAX_LINE (4 * 1048576)
/* Above the specification's limit, so that the library is the one to refuse an egg for its size. */
#define MAX_EGG (32 * 1048576)

typedef struct {
    NeggWorld world;
    NeggStorage storage;
    NeggScreen screen;
    uint16_t *display; /* what a panel would show; NULL until the first `frame` */
} Pet;

typedef struct {
    uint8_t *file;
    uint32_t file_size, received;
    NeggEgg egg;
    /* The spare is for the ops that must leave the world as it is, or may have to. */
    Pet *pet, *spare;
} Port;

typedef struct {
    Port *port;
    const cJSON *request;
    Reader reader; /* its verdict is the reply's `error` */
    Writer reply;
} Exchange;

/* Each returns the library's result. */
typedef NeggResult Handler(Exchange *exchange);

Handler on_egg, on_load, on_states;
Handler on_stage, on_route, on_new, on_apply, on_advance, on_hash, on_observe;
Handler on_capture, on_restore, on_frame, on_pixels;

#define DONE ((NeggResult){NEGG_OK, "ok", 0, 0})
#define TRY(call)                                                                                  \
    do {                                                                                           \
        NeggResult tried = (call);                                                                 \
        if (tried.status != NEGG_OK) return tried;                                                 \
    } while (0)

/* NULL when it is missing or null. */
const cJSON *given(const Exchange *exchange, const char *name);
/* Exactly `size` bytes, so that a sanitizer sees any access past them. It ends the program if it
 * must. */
void *allocate(size_t size);
/* Moves the field `name` of `from`, if it has one, into the reply. */
void pass_on(Exchange *exchange, cJSON *from, const char *name);

#endif
