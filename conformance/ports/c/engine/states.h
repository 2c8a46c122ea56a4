/* The states, the events, and which animation an egg plays for a state: spec/states.md. */
#ifndef NEGG_STATES_H
#define NEGG_STATES_H

#include "egg.h"

#ifdef __cplusplus
extern "C" {
#endif

#define STATE_COUNT 26

/* A number of STATE-1. The engine needs only these few by name. */
typedef uint8_t State;
enum { STATE_WANDER = 0, STATE_IDLE = 1, STATE_TYPING_FAST = 3, NO_STATE = 255 };

typedef enum { PLACE_HERE, PLACE_ROAM, PLACE_HOME, PLACE_WATCH } Place;
typedef enum { FRONT, TO_SCREEN, TO_RIGHT, TO_TARGET } Facing;
typedef enum {
    HEART,
    ALERT,
    CROSS,
    ZZZ,
    DOTS,
    NOTE,
    SHOCK,
    ANGRY,
    QUESTION,
    NO_BUBBLE = 255
} Bubble;
enum { DESK = 1, STRIKE = 2, SHAKE = 4 };

typedef struct {
    const char *anim; /* NULL for a hoop shot or a throw */
    Facing facing;
    int32_t speed;
    unsigned marks;
} Entry;

typedef struct {
    const char *name;
    bool is_reaction;
    Place place;
    Bubble bubble;
    const Entry *entries; /* the last is Idle */
} StateRow;

typedef struct {
    bool clears_timers;
    State mood;
    int32_t seconds; /* 0 makes the mood the base */
    State reaction;
} Event;

typedef struct {
    const Anim *anim;
    const Entry *entry;
    bool is_hoop_shot; /* or a throw */
} Choice;

extern const StateRow state_table[STATE_COUNT];

/* NO_STATE and false for a name that is not known. */
State state_named(const char *name);
bool event_named(const char *name, Event *event);

Choice state_choose(State state, const Egg *egg, bool has_target);

#ifdef __cplusplus
}
#endif

#endif
