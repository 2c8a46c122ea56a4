/* The levels egg, egg-runs and states. */
#include <stdlib.h>
#include <string.h>

#include "adapter.h"
#include "base64.h"

NeggResult on_egg(Exchange *exchange) {
    Port *port = exchange->port;
    Reader *reader = &exchange->reader;
    uint32_t at = read_u32(reader, given(exchange, "at"));
    if (at == 0) {
        negg_open(&port->egg, NULL, 0); /* closes it, and its worlds */
        free(port->file);
        port->file_size = (uint32_t)read_int(reader, given(exchange, "size"), 0, MAX_EGG);
        port->file = allocate(port->file_size);
        port->received = 0;
    }
    if (!require(reader, at == port->received, "the chunk is out of order")) return DONE;
    const cJSON *repeat = given(exchange, "times");
    const char *data = read_string(reader, given(exchange, "data"));
    for (int32_t times = repeat ? read_int(reader, repeat, 1, MAX_EGG) : 1; times > 0; times--) {
        uint8_t *end = port->file + port->received;
        int32_t size = from_base64(end, port->file_size - port->received, data);
        if (!require(reader, size >= 0, "the chunk is bad or too long")) break;
        port->received += (uint32_t)size;
    }
    return DONE;
}

/* The caller deletes `*facts`. */
static NeggResult inspect(const NeggEgg *egg, cJSON **facts) {
    NeggResult asked = negg_inspect_egg(egg, NULL, 0);
    char *text = allocate(asked.size);
    NeggResult result = negg_inspect_egg(egg, text, asked.size);
    *facts = result.status == NEGG_OK ? cJSON_Parse(text) : NULL;
    free(text);
    return result;
}

NeggResult on_load(Exchange *exchange) {
    static const char *const read[] = {"name",  "layout",  "private", "feet",  "tall",
                                       "scale", "palette", "anims",   "scene", "extended"};
    /* The library checks these, and leaves them in the file. */
    static const char *const words[] = {"theme", "personality", "style",   "about",
                                        "color", "credit",      "license", "notes"};
    Port *port = exchange->port;
    TRY(negg_open(&port->egg, port->file, port->received));
    if (cJSON_IsTrue(given(exchange, "brief"))) return DONE;
    cJSON *facts;
    TRY(inspect(&port->egg, &facts));
    cJSON *description = cJSON_GetObjectItemCaseSensitive(facts, "description");
    for (int i = 0; i < COUNT_OF(read); i++) pass_on(exchange, facts, read[i]);
    for (int i = 0; i < COUNT_OF(words); i++) pass_on(exchange, description, words[i]);
    cJSON_Delete(facts);
    return DONE;
}

NeggResult on_states(Exchange *exchange) {
    cJSON *facts;
    TRY(inspect(&exchange->port->egg, &facts));
    pass_on(exchange, facts, "states");
    cJSON_Delete(facts);
    return DONE;
}
