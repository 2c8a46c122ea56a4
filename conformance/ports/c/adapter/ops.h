/* One function for each op of the protocol. */
#ifndef NEGG_OPS_H
#define NEGG_OPS_H

#include "json_write.h"
#include "session.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    Session *session;
    const cJSON *request;
    Reader reader; /* its verdict is the reply's `error` */
    Writer reply;
} Call;

/* Each returns the engine's verdict. */
typedef Verdict Op(Call *call);

Op op_egg, op_load;
Op op_states, op_stage, op_route;
Op op_new, op_apply, op_advance, op_hash, op_capture, op_restore;
Op op_frame, op_pixels, op_bench;

static inline const cJSON *argument(const Call *call, const char *name) {
    return json_field(call->request, name);
}

/* NULL when it is missing or null, which the protocol treats alike. */
static inline const cJSON *optional_argument(const Call *call, const char *name) {
    const cJSON *value = argument(call, name);
    return cJSON_IsNull(value) ? NULL : value;
}

/* An op returns ACCEPTED at once when this is true, and its reply is the error. */
static inline bool is_bad_call(const Call *call) { return call->reader.verdict != ACCEPTED; }

#ifdef __cplusplus
}
#endif

#endif
