#include "states.h"

#include <string.h>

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

/* STATE-2, STATE-6 */
Choice state_choose(State state, const Egg *egg, bool has_target) {
    static const Entry hoop_shot = {"Shoot", TO_TARGET, 100, DESK};
    if (state == STATE_TYPING_FAST && has_target && can_shoot(egg) &&
        !egg_anim(egg, "TypingFast")) {
        return (Choice){egg_anim(egg, hoop_shot.anim), &hoop_shot, true};
    }
    const Entry *entry = state_table[state].entries;
    while (!egg_anim(egg, entry->anim)) entry++;
    return (Choice){egg_anim(egg, entry->anim), entry, false};
}
