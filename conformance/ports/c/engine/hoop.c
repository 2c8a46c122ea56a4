#include "hoop.h"

#include "paths.h"

/* By Flight: HOOP-1, EXT-9. */
static const int32_t flight_ticks[] = {76, 100, 36};

static Throw throw_of(const Egg *egg) {
    if (PLAYS(egg, THROW)) return egg->extended->throwing;
    return (Throw){.anim = egg_anim(egg, "Shoot"),
                   .item = egg_anim(egg, "Ball"),
                   .catching = egg_anim(egg, "Catch"),
                   .flight = HOOP,
                   .catch_height = 64};
}

/* HOOP-4 */
static Point hop(Point a, Point b, int32_t height, int32_t i, int32_t n) {
    Point centre = path_toward(a, b, i, n);
    centre.y -= 4 * height * i * (n - i) / (n * n);
    return centre;
}

/* HOOP-5, EXT-9 */
static Point hand_of(const Stage *stage, const Throw *shot, Point feet) {
    int32_t u = stage->pet_scale;
    if (!shot->has_release) return point(feet.x, feet.y - stage->egg->tall * u);
    return point(feet.x + (shot->release.x - shot->anim->w / 2) * u,
                 feet.y + (shot->release.y - shot->anim->h / 2 - stage->egg->feet) * u);
}

/* HOOP-5 */
static int32_t arc_height(Point hand, Point target) {
    int32_t apex = max32(min32(hand.y, target.y) - 28, 8);
    return max32(div_down(hand.y + target.y, 2) - apex, 0);
}

/* HOOP-4, HOOP-6, EXT-9 to EXT-11 */
static Point ball_centre(const Stage *stage, const Throw *shot, Point feet, int32_t flown) {
    Point target = stage->target, hand = hand_of(stage, shot, feet);
    int32_t tall = stage->egg->tall * stage->pet_scale;
    Point paws = point(feet.x, feet.y - tall * shot->catch_height / 256);
    if (shot->flight == TOSS) return hop(hand, paws, clamp32(hand.y - 8, 0, 52), flown, 35);
    if (shot->flight == SPLASH) return hop(hand, target, arc_height(hand, target), flown, 39);
    if (flown < 40) return hop(hand, target, arc_height(hand, target), flown, 40);

    int32_t resting = feet.y - shot->item->h / 2 * stage->pet_scale;
    Point ground = point(target.x, max32(resting, target.y + 20));
    Point bounce = path_toward(ground, point(feet.x, resting), 3, 5);
    if (flown < 50) return hop(target, ground, 0, flown - 40, 10);
    if (flown < 66) return hop(ground, bounce, 20, flown - 50, 16);
    return hop(bounce, paws, 8, flown - 66, 10);
}

void pose_hoop_shot(Pose *pose, const Stage *stage, uint64_t elapsed) {
    Throw shot = throw_of(stage->egg);
    const Anim *shoot = shot.anim, *catching = shot.catching;

    /* HOOP-1 */
    int32_t release = 0;
    for (int32_t frame = 0; frame <= shoot->hit; frame++) release += shoot->durations[frame];
    int32_t caught = max32(shoot->total, release + flight_ticks[shot.flight]);
    int32_t cycle = caught + (catching && catching->row_count == 1 ? catching->total : 0);
    int32_t t = (int32_t)(elapsed % (uint64_t)cycle);

    /* HOOP-2 */
    pose->anim = t < caught ? shoot : catching;
    pose->frame = frame_at(pose->anim->durations, pose->anim->frame_count,
                           (uint64_t)(t < caught ? t : t - caught));

    /* HOOP-3, HOOP-7, EXT-10 */
    int32_t flown = t - release;
    if (flown < 0 || flown >= flight_ticks[shot.flight]) return;
    if (shot.flight == SPLASH && flown >= 40) {
        pose->swish = pose->splashes = true;
        pose->splash_age = flown - 40;
        return;
    }
    pose->has_ball = true;
    pose->ball = ball_centre(stage, &shot, pose->feet, flown);
    pose->ball_anim = shot.item;
    pose->ball_frame = flown / 4 % shot.item->frame_count;
    pose->swish = shot.flight == HOOP && flown >= 36 && flown <= 55;
}
