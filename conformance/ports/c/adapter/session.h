/* The port protocol (spec/protocol.md) without its transport: a line in, a line out. */
#ifndef NEGG_SESSION_H
#define NEGG_SESSION_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Set the two limits and zero the rest. */
typedef struct {
    int32_t max_line, max_egg;
    uint8_t *file;
    uint32_t file_size, received;
    bool has_egg, has_world;
    Egg egg;
    World world;
} Session;

/* The reply, with no line end, for cJSON_free. NULL for a line that holds no request, or when there
 * is no memory even for a reply. */
char *session_answer(Session *session, const char *line, size_t size);

/* Drops the egg and the world. */
void session_clear(Session *session);

#ifdef __cplusplus
}
#endif

#endif
