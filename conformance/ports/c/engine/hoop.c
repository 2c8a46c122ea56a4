#include "hoop.h"

#include "paths.h"

#define FLIGHT_TICKS 76

/* HOOP-4 */
static Point hop(Point a, Point b, int32_t height, int32_t i, int32_t n) {
    Point centre = path_toward(a, b, i, n);
    centre.y -= 4 * height * i * (n - i) / (n * n);
    return centre;
}

/* HOOP-4 to HOOP-6 */
static Point ball_centre(const Stage *stage, const Anim *ball, Point feet, int32_t flown) {
    Point target = stage->target;
    int32_t tall = stage->egg->tall * stage->pet_scale;
    if (flown < 40) {
        Point hand = point(feet.x, feet.y - tall);
        int32_t apex = max32(min32(hand.y, target.y) - 28, 8);
        return hop(hand, target, max32(div_down(hand.y + target.y, 2) - apex, 0), flown, 40);
    }
    int32_t resting = feet.y - ball->h / 2 * stage->pet_scale;
    Point ground = point(target.x, max32(resting, target.y + 20));
    Point bounce = path_toward(ground, point(feet.x, resting), 3, 5);
    if (flown < 50) return hop(target, ground, 0, flown - 40, 10);
    if (flown < 66) return hop(ground, bounce, 20, flown - 50, 16);
    return hop(bounce, point(feet.x, feet.y - div_down(tall, 4)), 8, flown - 66, 10);
}

void pose_hoop_shot(Pose *pose, const Stage *stage, uint64_t elapsed) {
    const Anim *shoot = egg_anim(stage->egg, "Shoot"), *ball = egg_anim(stage->egg, "Ball");
    const Anim *catching = egg_anim(stage->egg, "Catch");

    /* HOOP-1 */
    int32_t release = 0;
    for (int32_t frame = 0; frame <= shoot->hit; frame++) release += shoot->durations[frame];
    int32_t caught = max32(shoot->total, release + FLIGHT_TICKS);
    int32_t cycle = caught + (catching && catching->row_count == 1 ? catching->total : 0);
    int32_t t = (int32_t)(elapsed % (uint64_t)cycle);

    /* HOOP-2 */
    pose->anim = t < caught ? shoot : catching;
    pose->frame = frame_at(pose->anim->durations, pose->anim->frame_count,
                           (uint64_t)(t < caught ? t : t - caught));

    /* HOOP-3, HOOP-7 */
    int32_t flown = t - release;
    if (flown < 0 || flown >= FLIGHT_TICKS) return;
    pose->has_ball = true;
    pose->ball = ball_centre(stage, ball, pose->feet, flown);
    pose->ball_frame = flown / 4 % ball->frame_count;
    pose->swish = flown >= 36 && flown <= 55;
}
