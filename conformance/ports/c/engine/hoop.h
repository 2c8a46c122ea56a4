/* The hoop shot: spec/hoop.md. A throw is one with other animations and ends: EXT-9 to EXT-11. */
#ifndef NEGG_HOOP_H
#define NEGG_HOOP_H

#include "pose.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Fills in the animation, the frame, the ball and the swish of a pose that has its feet. */
void pose_hoop_shot(Pose *pose, const Stage *stage, uint64_t elapsed);

#ifdef __cplusplus
}
#endif

#endif
