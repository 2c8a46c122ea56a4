#include "epoch.h"

#include "paths.h"

const Point direction_steps[DIRECTIONS] = {{0, 1},  {1, 1},   {1, 0},  {1, -1},
                                           {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};

static uint32_t stir(uint32_t h) {
    h = (h ^ h >> 16) * 0x85EBCA6Bu;
    h = (h ^ h >> 13) * 0xC2B2AE35u;
    return h ^ h >> 16;
}

/* WORLD-4 */
static uint32_t random_at(const World *world, uint32_t purpose, uint64_t counter) {
    const uint32_t words[5] = {(uint32_t)world->seed, (uint32_t)(world->seed >> 32), purpose,
                               (uint32_t)counter, (uint32_t)(counter >> 32)};
    uint32_t h = 0x4E454747;
    for (int i = 0; i < 5; i++) h = stir(h ^ words[i]);
    return h;
}

static int32_t below(uint32_t random, int32_t limit) { return (int32_t)(random % (uint32_t)limit); }

/* WORLD-16 */
static int direction(Point a, Point b) {
    int32_t dx = b.x - a.x, dy = b.y - a.y;
    Point step = point(29 * abs32(dy) > 70 * abs32(dx) ? 0 : sign32(dx),
                       29 * abs32(dx) > 70 * abs32(dy) ? 0 : sign32(dy));
    for (int d = 0; d < DIRECTIONS; d++) {
        if (same_point(direction_steps[d], step)) return d;
    }
    return DOWN;
}

/* WORLD-23 */
int epoch_turn_rows(const Epoch *epoch) {
    int rows = mod32(epoch->facing - epoch->faced, DIRECTIONS);
    return rows > 4 || (rows == 4 && epoch->faced < 4) ? rows - DIRECTIONS : rows;
}

int32_t epoch_row_ticks(const Egg *egg) { return clamp32(egg->walk->total / 4, 5, 15); }

int32_t walking_pace(State state) {
    return state == STATE_WANDER ? 100 : state == STATE_IDLE ? 80 : 200;
}

int32_t ticks_to_play_once(const Anim *anim, int32_t speed) {
    return div_up(anim->total * 100, speed);
}

/* EXT-3: in sixteenths of a pixel a second. */
static int32_t walking_speed(const Egg *egg) {
    return PLAYS(egg, PACE) ? egg->extended->pace : 66 * 16;
}

/* WORLD-24 to WORLD-26 */
static int32_t activity_length(const World *world) {
    const Epoch *epoch = &world->epoch;
    State state = world_state(world);
    if (epoch->activity == WAIT) return 72;
    if (epoch->activity == PAUSE) {
        uint32_t random = random_at(world, 0, epoch->start);
        return state == STATE_IDLE ? 240 + below(random, 361) : 42 + below(random, 109);
    }
    if (epoch->activity == WALK) {
        int32_t dx = epoch->to.x - epoch->from.x, dy = epoch->to.y - epoch->from.y;
        int32_t speed = walking_speed(world->stage.egg) * walking_pace(state);
        return div_up(isqrt(dx * dx + dy * dy) * 6000 * 16, speed);
    }
    if (!state_table[state].is_reaction) return ENDLESS;
    const Choice *choice = &world->choices[state];
    return max32(ticks_to_play_once(choice->anim, choice->entry->speed), 90 - epoch->turn);
}

uint64_t epoch_end(const Epoch *epoch) {
    return epoch->length == ENDLESS ? NEVER
                                    : epoch->start + (uint64_t)(epoch->turn + epoch->length);
}

/* WORLD-21 */
static int play_facing(const World *world, Point feet) {
    const Stage *stage = &world->stage;
    const Choice *choice = &world->choices[world_state(world)];
    Point eyes = point(feet.x, feet.y - div_down(stage->egg->tall * stage->pet_scale * 3, 5));
    if (choice->anim->row_count == 1) return DOWN;
    switch (choice->entry->facing) {
    case TO_RIGHT: return RIGHT;
    case TO_SCREEN: return stage->desk.present ? direction(eyes, stage->desk.monitor) : DOWN;
    case TO_TARGET: return direction(eyes, stage->target);
    default: return DOWN;
    }
}

/* WORLD-17. Only a walk goes to a pixel other than `feet`. */
static void start(World *world, Activity activity, Point feet, int faced, Point to) {
    int facing = faced;
    if (activity == WALK) {
        if (path_steps(feet, to) >= 6) facing = direction(feet, to);
    } else if (activity == PLAY) {
        facing = play_facing(world, feet);
    } else if (world_state(world) == STATE_IDLE) {
        facing = DOWN;
    }
    Epoch *epoch = &world->epoch;
    *epoch = (Epoch){activity, world->tick, feet, to, faced, facing, 0, 0};
    epoch->turn = max32(abs32(epoch_turn_rows(epoch)) - 1, 0) * epoch_row_ticks(world->stage.egg);
    epoch->length = activity_length(world);
}

/* WORLD-18 */
void epoch_begin(World *world, Point feet, int faced) {
    const Stage *stage = &world->stage;
    Place place = state_table[world_state(world)].place;
    Point spot = place == PLACE_HOME    ? stage->area.home
                 : place == PLACE_WATCH ? stage->watch
                                        : feet;
    if (same_point(feet, spot)) start(world, place == PLACE_ROAM ? WAIT : PLAY, feet, faced, feet);
    else start(world, WALK, feet, faced, stage_next_leg(stage, feet, place == PLACE_WATCH));
}

/* One try of WORLD-20. */
static Point stroll_candidate(const World *world, Point feet, uint32_t attempt) {
    uint32_t first = random_at(world, 2 * attempt + 1, world->tick);
    uint32_t second = random_at(world, 2 * attempt + 2, world->tick);
    if (world_state(world) == STATE_WANDER) {
        const Span *span = &world->stage.area.spans[below(first, world->stage.area.count)];
        return point(span->left + below(second, span->right - span->left), span->y);
    }
    Point step = direction_steps[below(first, DIRECTIONS)];
    int32_t across = 25 + below(second, 46);
    if (step.x != 0 && step.y != 0) across = across * 7 / 10;
    return point(feet.x + step.x * across, feet.y + step.y * (across * 3 / 5));
}

/* WORLD-19 */
void epoch_after(World *world) {
    Point feet = world->epoch.to;
    int faced = world->epoch.facing;
    if (state_table[world_state(world)].place != PLACE_ROAM) {
        epoch_begin(world, feet, faced);
        return;
    }
    for (uint32_t attempt = 0; world->epoch.activity != WALK && attempt < 8; attempt++) {
        Point goal = stroll_candidate(world, feet, attempt);
        if (path_steps(feet, goal) >= 8 && path_is_clear(&world->stage.area, feet, goal)) {
            start(world, WALK, feet, faced, goal);
            return;
        }
    }
    start(world, PAUSE, feet, faced, feet);
}
