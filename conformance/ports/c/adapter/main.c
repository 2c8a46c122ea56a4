/* The transport on a computer: standard input and output. A board replaces only this file. */
#include <stdio.h>
#include <string.h>

#include "session.h"

#define MAX_LINE (4 * 1048576)
/* Above the specification's limit, so that the engine is the one to refuse an egg for its size. */
#define MAX_EGG (32 * 1048576)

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
