#include "pose.h"

#include "epoch.h"
#include "hoop.h"
#include "paths.h"

/* WORLD-27 */
int32_t frame_at(const uint16_t *durations, int32_t count, uint64_t t) {
    uint64_t sum = 0;
    for (int32_t frame = 0; frame < count; frame++) {
        sum += durations[frame];
        if (sum > t) return frame;
    }
    return count - 1;
}

int32_t looped(const uint16_t *durations, int32_t count, uint64_t t, int32_t speed) {
    uint64_t sum = 0;
    for (int32_t frame = 0; frame < count; frame++) sum += durations[frame];
    return frame_at(durations, count, t % (100 * sum) * (uint64_t)speed / 100 % sum);
}

static void show_looped(Pose *pose, const Anim *anim, uint64_t t, int32_t speed) {
    pose->anim = anim;
    pose->frame = looped(anim->durations, anim->frame_count, t, speed);
}

static void show_played(Pose *pose, const Anim *anim, uint64_t t, int32_t speed) {
    pose->anim = anim;
    pose->frame = frame_at(anim->durations, anim->frame_count, t * (uint64_t)speed / 100);
}

/* WORLD-29 */
static void pose_walk(Pose *pose, const World *world, int32_t elapsed) {
    const Epoch *epoch = &world->epoch;
    State state = world_state(world);
    int32_t steps = path_steps(epoch->from, epoch->to);
    const Anim *anim = state == STATE_WANDER ? world->choices[state].anim : world->stage.egg->walk;
    pose->feet = path_toward(epoch->from, epoch->to, steps * elapsed / epoch->length, steps);
    show_looped(pose, anim, world->tick, walking_pace(state));
}

/* WORLD-30, WORLD-31 */
static void pose_rest(Pose *pose, const World *world, int32_t elapsed) {
    static const int glances[4] = {1, 0, 7, 0};
    const Egg *egg = world->stage.egg;
    show_looped(pose, egg->idle, (uint64_t)elapsed, 100);
    if (world_state(world) != STATE_IDLE || elapsed < 150) return;
    if (elapsed < 366) {
        pose->facing = glances[(elapsed - 150) / 54];
        return;
    }
    const Anim *nod = egg_anim(egg, "Nod");
    if (nod && elapsed - 366 < ticks_to_play_once(nod, 50)) {
        show_played(pose, nod, (uint64_t)(elapsed - 366), 50);
    }
}

/* WORLD-34 */
static int32_t dash_reach(const Anim *anim, int32_t frame) {
    if (frame < anim->rush || frame > anim->back) return 0;
    int32_t peak = anim->hit == NO_MARKER ? anim->back : clamp32(anim->hit, anim->rush, anim->back);
    if (frame <= peak) return 4 * (frame - anim->rush + 1) / (peak - anim->rush + 1);
    return 4 * (anim->back - frame + 1) / (anim->back - peak + 1);
}

/* WORLD-32 to WORLD-35 */
static void pose_play(Pose *pose, const Choice *choice, bool is_reaction, uint64_t elapsed) {
    const Anim *anim = choice->anim;
    const Entry *entry = choice->entry;
    bool has_strike = anim->rush != NO_MARKER && anim->back != NO_MARKER;
    if (entry->marks & STRIKE && has_strike) {
        int32_t count = anim->back - anim->rush + 1;
        pose->anim = anim;
        pose->frame =
            anim->rush + looped(anim->durations + anim->rush, count, elapsed, entry->speed);
    } else if (is_reaction) {
        show_played(pose, anim, elapsed, entry->speed);
    } else {
        show_looped(pose, anim, elapsed, entry->speed);
    }
    if (anim->dash && has_strike) {
        Point step = direction_steps[pose->facing];
        int32_t reach = dash_reach(anim, pose->frame);
        pose->shift = point(step.x * reach, step.y * reach);
    }
    int phase = (int)(elapsed % 72);
    if (entry->marks & SHAKE && phase < 27) pose->shift.x += phase / 4 % 2 == 0 ? 1 : -1;
}

Pose world_pose(const World *world) {
    const Epoch *epoch = &world->epoch;
    const Egg *egg = world->stage.egg;
    const StateRow *row = &state_table[world_state(world)];
    const Choice *choice = &world->choices[world_state(world)];
    Pose pose = {.feet = epoch->from, .facing = epoch->facing, .bubble = NO_BUBBLE};
    uint64_t age = world->tick - epoch->start;

    if (epoch->activity == PLAY) { /* WORLD-36 */
        pose.bubble = row->bubble;
        pose.lit = choice->entry->marks & DESK;
    }
    if (age < (uint64_t)epoch->turn) { /* WORLD-28 */
        int32_t rows = sign32(epoch_turn_rows(epoch)) * (1 + (int32_t)age / epoch_row_ticks(egg));
        pose.facing = mod32(epoch->faced + rows, DIRECTIONS);
        show_looped(&pose, egg->walk, world->tick, 100);
        return pose;
    }

    /* Only a play can last longer than 32 bits of ticks. */
    uint64_t elapsed = age - (uint64_t)epoch->turn;
    if (epoch->activity == WALK) pose_walk(&pose, world, (int32_t)elapsed);
    else if (epoch->activity != PLAY) pose_rest(&pose, world, (int32_t)elapsed);
    else if (choice->is_hoop_shot) pose_hoop_shot(&pose, &world->stage, elapsed);
    else pose_play(&pose, choice, row->is_reaction, elapsed);
    return pose;
}
