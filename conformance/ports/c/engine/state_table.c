/* STATE-1 and STATE-5 */
#include "states.h"

#define MOOD false
#define REACTION true

static const Entry wander_list[] = {
    {"Wander", FRONT, 100, 0},
    {"Walk", FRONT, 100, 0},
    {"Idle", FRONT, 100, 0},
};
static const Entry idle_list[] = {
    {"Idle", FRONT, 100, 0},
};
static const Entry working_list[] = {
    {"Working", TO_SCREEN, 100, DESK},
    {"Work", TO_SCREEN, 100, DESK},
    {"Idle", TO_SCREEN, 100, DESK},
};
static const Entry typing_fast_list[] = {
    {"TypingFast", FRONT, 100, DESK},
    {"WorkFast", FRONT, 100, DESK},
    {"Shock", FRONT, 100, DESK | STRIKE},
    {"Emit", FRONT, 100, DESK | STRIKE},
    {"SpAttack", FRONT, 100, DESK | STRIKE},
    {"MultiStrike", FRONT, 100, DESK | STRIKE},
    {"MultiScratch", FRONT, 100, DESK | STRIKE},
    {"QuickStrike", FRONT, 100, DESK | STRIKE},
    {"Strike", FRONT, 100, DESK | STRIKE},
    {"Attack", FRONT, 100, DESK | STRIKE},
    {"Idle", FRONT, 100, 0},
};
static const Entry done_list[] = {
    {"Done", FRONT, 100, 0},
    {"Pose", FRONT, 80, 0},
    {"Hop", FRONT, 80, 0},
    {"Idle", FRONT, 100, 0},
};
static const Entry needs_you_list[] = {
    {"NeedsYou", FRONT, 100, 0},
    {"Alert", FRONT, 100, 0},
    {"Hop", FRONT, 100, 0},
    {"Idle", FRONT, 100, 0},
};
static const Entry error_list[] = {
    {"Error", FRONT, 100, 0},
    {"Cringe", FRONT, 100, 0},
    {"Hurt", FRONT, 100, SHAKE},
    {"Idle", FRONT, 100, 0},
};
static const Entry dizzy_list[] = {
    {"Dizzy", FRONT, 100, 0},
    {"Rotate", FRONT, 100, 0},
    {"Idle", FRONT, 100, 0},
};
static const Entry waking_up_list[] = {
    {"WakingUp", FRONT, 100, 0}, {"DeepBreath", FRONT, 100, 0}, {"Wake", FRONT, 100, 0},
    {"Hop", FRONT, 100, 0},      {"Idle", FRONT, 100, 0},
};
static const Entry asleep_list[] = {
    {"Asleep", FRONT, 100, 0},
    {"Sleep", FRONT, 100, 0},
    {"Idle", FRONT, 100, 0},
};
static const Entry watching_list[] = {
    {"Watching", FRONT, 100, 0},     {"Watch", FRONT, 100, 0},       {"Sit", TO_SCREEN, 20, DESK},
    {"LookUp", TO_SCREEN, 12, DESK}, {"Idle", TO_SCREEN, 100, DESK},
};
static const Entry busy_list[] = {
    {"Busy", FRONT, 100, 0},
    {"Charge", FRONT, 50, DESK},
    {"Idle", FRONT, 100, 0},
};
static const Entry party_list[] = {
    {"Party", FRONT, 100, 0}, {"Dance", FRONT, 70, 0}, {"Twirl", FRONT, 60, 0},
    {"Hop", FRONT, 80, 0},    {"Idle", FRONT, 100, 0},
};
static const Entry dancing_list[] = {
    {"Dancing", FRONT, 100, 0}, {"Dance", FRONT, 60, 0}, {"Twirl", FRONT, 45, 0},
    {"Nod", FRONT, 60, 0},      {"Hop", FRONT, 50, 0},   {"Idle", FRONT, 100, 0},
};
static const Entry fighting_list[] = {
    {"Fighting", FRONT, 100, 0},
    {"MultiStrike", TO_RIGHT, 100, STRIKE},
    {"QuickStrike", TO_RIGHT, 100, STRIKE},
    {"Kick", TO_RIGHT, 100, STRIKE},
    {"Strike", TO_RIGHT, 100, STRIKE},
    {"Attack", TO_RIGHT, 100, STRIKE},
    {"Idle", FRONT, 100, 0},
};
static const Entry eating_list[] = {
    {"Eating", FRONT, 100, 0},
    {"Eat", FRONT, 60, 0},
    {"Charge", FRONT, 35, 0},
    {"Idle", FRONT, 100, 0},
};
static const Entry quiet_list[] = {
    {"Quiet", FRONT, 100, 0},
    {"Sit", FRONT, 50, 0},
    {"Laying", FRONT, 50, 0},
    {"Idle", FRONT, 40, 0},
};
static const Entry down_list[] = {
    {"Down", FRONT, 100, 0},
    {"Pain", FRONT, 50, 0},
    {"Hurt", FRONT, 35, 0},
    {"Idle", FRONT, 100, 0},
};
static const Entry celebrate_list[] = {
    {"Celebrate", FRONT, 100, 0}, {"Dance", FRONT, 75, 0}, {"Twirl", FRONT, 60, 0},
    {"Pose", FRONT, 70, 0},       {"Hop", FRONT, 90, 0},   {"Idle", FRONT, 100, 0},
};
static const Entry noted_list[] = {
    {"Noted", FRONT, 100, 0},
    {"Nod", FRONT, 60, 0},
    {"Idle", FRONT, 100, 0},
};
static const Entry surprised_list[] = {
    {"Surprised", FRONT, 100, 0},
    {"LostBalance", FRONT, 80, 0},
    {"Hop", FRONT, 80, 0},
    {"Idle", FRONT, 100, 0},
};
static const Entry petted_list[] = {
    {"Petted", FRONT, 100, 0}, {"Appeal", FRONT, 60, 0}, {"TailWhip", FRONT, 60, 0},
    {"Nod", FRONT, 60, 0},     {"Hop", FRONT, 60, 0},    {"Idle", FRONT, 100, 0},
};
static const Entry grumpy_list[] = {
    {"Grumpy", FRONT, 100, 0},
    {"RearUp", FRONT, 70, 0},
    {"Charge", FRONT, 50, 0},
    {"Idle", FRONT, 100, 0},
};
static const Entry confused_list[] = {
    {"Confused", FRONT, 100, 0},
    {"Idle", FRONT, 100, 0},
};
static const Entry yawn_list[] = {
    {"Yawn", FRONT, 100, 0},
    {"DeepBreath", FRONT, 70, 0},
    {"Idle", FRONT, 50, 0},
};
static const Entry oops_list[] = {
    {"Oops", FRONT, 100, 0}, {"Trip", FRONT, 75, 0},  {"Cringe", FRONT, 70, 0},
    {"Hurt", FRONT, 60, 0},  {"Idle", FRONT, 100, 0},
};

const StateRow state_table[STATE_COUNT] = {
    {"wander", MOOD, PLACE_ROAM, NO_BUBBLE, wander_list},
    {"idle", MOOD, PLACE_ROAM, NO_BUBBLE, idle_list},
    {"working", MOOD, PLACE_HOME, NO_BUBBLE, working_list},
    {"typing_fast", MOOD, PLACE_HOME, NO_BUBBLE, typing_fast_list},
    {"done", REACTION, PLACE_HERE, HEART, done_list},
    {"needs_you", MOOD, PLACE_HERE, ALERT, needs_you_list},
    {"error", REACTION, PLACE_HERE, CROSS, error_list},
    {"dizzy", REACTION, PLACE_HERE, NO_BUBBLE, dizzy_list},
    {"waking_up", REACTION, PLACE_HERE, NO_BUBBLE, waking_up_list},
    {"asleep", MOOD, PLACE_HOME, ZZZ, asleep_list},
    {"watching", MOOD, PLACE_WATCH, DOTS, watching_list},
    {"busy", MOOD, PLACE_HOME, DOTS, busy_list},
    {"party", MOOD, PLACE_HERE, NO_BUBBLE, party_list},
    {"dancing", MOOD, PLACE_HERE, NOTE, dancing_list},
    {"fighting", MOOD, PLACE_HERE, NO_BUBBLE, fighting_list},
    {"eating", MOOD, PLACE_HOME, NO_BUBBLE, eating_list},
    {"quiet", MOOD, PLACE_HOME, NO_BUBBLE, quiet_list},
    {"down", MOOD, PLACE_HERE, NO_BUBBLE, down_list},
    {"celebrate", REACTION, PLACE_HERE, HEART, celebrate_list},
    {"noted", REACTION, PLACE_HERE, NO_BUBBLE, noted_list},
    {"surprised", REACTION, PLACE_HERE, SHOCK, surprised_list},
    {"petted", REACTION, PLACE_HERE, HEART, petted_list},
    {"grumpy", REACTION, PLACE_HERE, ANGRY, grumpy_list},
    {"confused", REACTION, PLACE_HERE, QUESTION, confused_list},
    {"yawn", REACTION, PLACE_HERE, NO_BUBBLE, yawn_list},
    {"oops", REACTION, PLACE_HERE, NO_BUBBLE, oops_list},
};
