/* A computer's transport and clock. A board replaces only this file. */
#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "clock.h"
#include "session.h"

#define MAX_LINE (4 * 1048576)
/* Above the specification's limit, so that the engine is the one to refuse an egg for its size. */
#define MAX_EGG (32 * 1048576)

uint64_t clock_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

int main(void) {
    static Session session = {.max_line = MAX_LINE, .max_egg = MAX_EGG};
    static char line[MAX_LINE + 1];
    while (fgets(line, sizeof line, stdin)) {
        char *reply = session_answer(&session, line, strlen(line));
        if (!reply) continue;
        puts(reply);
        fflush(stdout);
        cJSON_free(reply);
    }
    session_clear(&session);
    return 0;
}
