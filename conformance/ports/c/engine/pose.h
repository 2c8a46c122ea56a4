/* What shows on the present tick: WORLD-27 to WORLD-36, and spec/hoop.md. */
#ifndef NEGG_POSE_H
#define NEGG_POSE_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    Point feet;
    int facing;
    const Anim *anim;
    int32_t frame;
    Point shift; /* in the pet's own pixels */
    Bubble bubble;
    bool lit, swish, has_ball;
    Point ball;
    const Anim *ball_anim;
    int32_t ball_frame;
    bool splashes;      /* the swish is that of EXT-10 */
    int32_t splash_age; /* in ticks */
} Pose;

Pose world_pose(const World *world);

/* The frame that shows `t` ticks into `count` durations, or the last one. */
int32_t frame_at(const uint16_t *durations, int32_t count, uint64_t t);
/* The same when they repeat, at `speed` percent. */
int32_t looped(const uint16_t *durations, int32_t count, uint64_t t, int32_t speed);

#ifdef __cplusplus
}
#endif

#endif
