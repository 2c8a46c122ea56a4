#include "canonical.h"

#include "bytes.h"
#include "crc32.h"
#include "pose.h"

static uint8_t *put_point(uint8_t *at, Point p) {
    return put_le(put_le(at, (uint16_t)p.x, 2), (uint16_t)p.y, 2);
}

void world_canonical(const World *world, uint8_t bytes[CANONICAL_SIZE]) {
    uint8_t *at = put_le(bytes, world->seed, 8);
    at = put_le(at, world->tick, 8);
    at = put_le(at, (uint32_t)world->clock, 4);
    *at++ = world->base;
    *at++ = world->reaction;
    for (int i = 0; i < MAX_TIMERS; i++) {
        Timer timer = i < world->timer_count ? world->timers[i] : (Timer){NO_STATE, 0};
        *at++ = timer.mood;
        at = put_le(at, timer.until, 8);
    }

    const Epoch *epoch = &world->epoch;
    *at++ = (uint8_t)epoch->activity;
    at = put_le(at, epoch->start, 8);
    at = put_point(at, epoch->from);
    at = put_point(at, epoch->to);
    *at++ = (uint8_t)epoch->faced;
    *at++ = (uint8_t)epoch->facing;
    at = put_le(at, world->mutations.count, 4);
    at = put_le(at, world->mutations.crc32, 4);

    Pose pose = world_pose(world);
    at = put_point(at, pose.feet);
    *at++ = (uint8_t)pose.facing;
    at = put_le(at, (uint16_t)(pose.anim - world->stage.egg->anims), 2);
    *at++ = (uint8_t)pose.frame;
    *at++ = (uint8_t)pose.shift.x;
    *at++ = (uint8_t)pose.shift.y;
    *at++ = pose.lit;
    *at++ = (uint8_t)pose.bubble;
    *at++ = pose.swish;
    *at++ = pose.has_ball;
    *at++ = (uint8_t)pose.ball_frame;
    put_point(at, pose.ball);
}

uint32_t canonical_crc32(uint32_t crc, const World *world) {
    uint8_t bytes[CANONICAL_SIZE];
    world_canonical(world, bytes);
    return crc32_add(crc, bytes, sizeof bytes);
}
