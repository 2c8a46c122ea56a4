#include "states.h"

#include <string.h>

#include "ext.h"

/* WORLD-9 */
static const struct {
    const char *name;
    bool clears_timers;
    const char *mood;
    int32_t seconds;
    const char *reaction;
} events[] = {
    {"tap", false, "", 0, "petted"},           {"shake", false, "", 0, "dizzy"},
    {"typing", false, "working", 0, ""},       {"typing_fast", false, "typing_fast", 0, ""},
    {"stopped", false, "wander", 0, ""},       {"away", false, "asleep", 0, "yawn"},
    {"back", false, "wander", 0, "waking_up"}, {"working", false, "watching", 900, ""},
    {"asking", false, "needs_you", 3600, ""},  {"failing", false, "down", 3600, ""},
    {"quiet", false, "quiet", 3600, ""},       {"done", true, "", 0, "celebrate"},
    {"failed", true, "down", 8, ""},           {"over", true, "", 0, ""},
};

State state_named(const char *name) {
    for (State state = 0; state < STATE_COUNT; state++) {
        if (strcmp(state_table[state].name, name) == 0) return state;
    }
    return NO_STATE;
}

bool event_named(const char *name, Event *event) {
    for (int i = 0; i < COUNT_OF(events); i++) {
        if (strcmp(events[i].name, name) != 0) continue;
        *event = (Event){events[i].clears_timers, state_named(events[i].mood), events[i].seconds,
                         state_named(events[i].reaction)};
        return true;
    }
    return false;
}

/* STATE-6, but for the target. */
static bool can_shoot(const Egg *egg) {
    const Anim *shoot = egg_anim(egg, "Shoot"), *ball = egg_anim(egg, "Ball");
    if (!shoot || shoot->row_count != DIRECTIONS || shoot->hit == NO_MARKER) return false;
    return ball && ball->row_count == 1;
}

/* EXT-8, but for TypingFast. */
static bool can_throw(const Throw *throwing, bool has_target) {
    if (!throwing->typing_fast || !throwing->anim || throwing->anim->hit == NO_MARKER) return false;
    if (!throwing->item || throwing->item->row_count != 1) return false;
    return throwing->flight == TOSS || has_target;
}

/* STATE-2, STATE-6, EXT-8 */
Choice state_choose(State state, const Egg *egg, bool has_target) {
    static const Entry at_target = {NULL, TO_TARGET, 100, DESK}, toss = {NULL, FRONT, 100, DESK};
    if (state == STATE_TYPING_FAST && !egg_anim(egg, "TypingFast")) {
        if (PLAYS(egg, THROW)) {
            const Throw *throwing = &egg->extended->throwing;
            const Entry *entry = throwing->flight == TOSS ? &toss : &at_target;
            if (can_throw(throwing, has_target)) return (Choice){throwing->anim, entry, true};
        } else if (has_target && can_shoot(egg)) {
            return (Choice){egg_anim(egg, "Shoot"), &at_target, true};
        }
    }
    const Entry *entry = state_table[state].entries;
    while (!egg_anim(egg, entry->anim)) entry++;
    return (Choice){egg_anim(egg, entry->anim), entry, false};
}
