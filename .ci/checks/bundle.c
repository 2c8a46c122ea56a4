/* Prints each bundled pet's name and then its egg. */
#include <stdio.h>

#include "eggs.h"

int main(void) {
    int count = 0;
    for (const struct negg_bundled_egg *egg = negg_eggs; egg->name; egg++, count++) {
        fputs(egg->name, stdout);
        fwrite(egg->bytes, 1, egg->size, stdout);
    }
    return count != NEGG_EGG_COUNT;
}
