#include "stage.h"

#include "art.h"
#include "frames.h"
#include "paths.h"

static int32_t along(Point p, bool vertical) { return vertical ? p.y : p.x; }

/* STAGE-3 to STAGE-6, for one axis. */
static int32_t scene_origin(const Scene *scene, Screen screen, bool vertical) {
    int32_t side = vertical ? screen.h : screen.w;
    int32_t excess = (vertical ? scene->h : scene->w) * scene->scale - side;
    if (excess <= 0) return -excess / 2;

    int32_t cut = excess / 2;
    if (scene->has_keep) {
        int32_t one = along(scene->keep[0], vertical), other = along(scene->keep[1], vertical);
        int32_t margin = screen.round ? (side - min32(screen.w, screen.h) * 181 / 256) / 2 : 0;
        int32_t least = max32(one, other) * scene->scale - side + margin;
        int32_t most = min32(one, other) * scene->scale - margin;
        cut = least <= most ? clamp32(cut, least, most) : div_down(least + most, 2);
    } else if (scene->has_home) {
        cut = along(scene->home, vertical) * scene->scale - side / 2;
    }
    return -clamp32(cut, 0, excess);
}

static int32_t horizon(Screen screen) { return screen.h * 36 / 100; }

Point stage_origin(const Egg *egg, Screen screen) {
    if (!egg->has_scene) return point(0, horizon(screen) - 5);
    return point(scene_origin(&egg->scene, screen, false), scene_origin(&egg->scene, screen, true));
}

/* STAGE-7, STAGE-8 */
Point stage_place(const Stage *stage, Point position) {
    if (!stage->egg->has_scene) return position;
    return point(stage->origin.x + position.x * stage->scene_scale,
                 stage->origin.y + position.y * stage->scene_scale);
}

/* STAGE-9 */
static Point own_home(const Stage *stage) {
    if (stage->egg->scene.has_home) return stage_place(stage, stage->egg->scene.home);
    return point(stage->screen.w / 2, stage->screen.h * 7 / 10);
}

/* STAGE-10, MUT-6 */
static void plan_floor(AreaPlan *plan, const Stage *stage, const Changes *changes) {
    const Scene *scene = &stage->egg->scene;
    const Point *floor = changes->corners > 0 ? changes->floor : scene->floor;
    plan->corners = changes->corners > 0 ? changes->corners : scene->corners;
    if (plan->corners >= 3) {
        for (int i = 0; i < plan->corners; i++) plan->floor[i] = stage_place(stage, floor[i]);
        return;
    }
    int32_t left = min32(stage->screen.w / 4, 36), right = stage->screen.w - left;
    int32_t top = horizon(stage->screen) + 6 * stage->pet_scale;
    int32_t bottom = stage->screen.h - 4 * stage->pet_scale;
    plan->corners = 4;
    plan->floor[0] = point(left, top);
    plan->floor[1] = point(right, top);
    plan->floor[2] = point(right, bottom);
    plan->floor[3] = point(left, bottom);
}

/* EXT-4 */
static void plan_blocked(AreaPlan *plan, const Stage *stage) {
    plan->blocked_count = stage->egg->extended->polygon_count;
    plan->blocked = stage->egg->extended->polygons;
    plan->origin = stage->origin;
    plan->scale = stage->scene_scale;
}

/* The rectangle around the pixels whose index is not 0; empty if there is none. */
static Rect opaque_part(const Picture *picture) {
    Rect part = {picture->w, picture->h, 0, 0};
    for (int32_t y = 0; y < picture->h; y++) {
        const uint8_t *line = picture_line(picture, y);
        for (int32_t x = 0; x < picture->w; x++) {
            if (line[x] != 0) part = rect_union(part, (Rect){x, y, x + 1, y + 1});
        }
    }
    return part;
}

/* STAGE-11 to STAGE-13, STAGE-21, MUT-4 */
static Desk place_desk(const Stage *stage, Placement placement) {
    if (placement.fate == GONE) return (Desk){0};
    const Egg *egg = stage->egg;
    Desk desk = {.present = true};
    Point corner;
    if (egg->scene.has_workspot) {
        desk.pictures = &egg->scene.workspot;
        desk.palette = egg_colors(egg);
        desk.scale = stage->scene_scale;
        corner = stage_place(stage, egg->scene.workspot.corner);
    } else {
        Point home = own_home(stage);
        desk.pictures = &art_desk;
        desk.palette = art_colors(egg);
        desk.scale = stage->pet_scale;
        corner = point(home.x + 2 * desk.scale, home.y - 27 * desk.scale);
    }
    if (placement.fate == MOVED) corner = stage_place(stage, placement.position);

    int32_t z = desk.scale, w = desk.pictures->on.w * z, h = desk.pictures->on.h * z;
    Rect solid = opaque_part(&desk.pictures->on);
    desk.rect = (Rect){corner.x, corner.y, corner.x + w, corner.y + h};
    desk.solid = (Rect){corner.x + solid.left * z, corner.y + solid.top * z,
                        corner.x + solid.right * z, corner.y + solid.bottom * z};
    desk.monitor = point(corner.x + w / 2, corner.y + h * 35 / 100);
    return desk;
}

/* STAGE-13 */
static Rect desk_foot(const Stage *stage) {
    Rect solid = stage->desk.solid;
    if (rect_is_empty(solid)) return (Rect){0};
    int32_t margin = (stage->body.right - stage->body.left) / 4;
    return (Rect){solid.left - margin, solid.bottom - (solid.bottom - solid.top) / 4,
                  solid.right + margin, solid.bottom + 2};
}

/* STAGE-14 */
static Rect body(const Egg *egg, int32_t u) {
    Rect reach = {0, 0, 1, 1};
    for (int row = 0; row < DIRECTIONS; row++) {
        reach = rect_union(reach, anim_reach(egg->idle, row));
        reach = rect_union(reach, anim_reach(egg->walk, row));
    }
    return (Rect){reach.left * u - (u - 1), (reach.top - egg->feet) * u - (u - 1), reach.right * u,
                  (reach.bottom - egg->feet) * u};
}

/* STAGE-21 */
static Point watch_spot(const Stage *stage) {
    Point home = stage->area.home;
    bool desk_on_left = stage->desk.present && stage->desk.monitor.x < home.x;
    Point spot = point(home.x + (desk_on_left ? 14 : -14), home.y + 6);
    return path_is_clear(&stage->area, home, spot) ? spot : home;
}

/* EXT-5 */
static void take_own_watch(Stage *stage) {
    Point spot = stage_place(stage, stage->egg->extended->watch);
    stage->has_own_watch = area_find(&stage->area, spot) != NO_SPAN;
    if (stage->has_own_watch) stage->watch = spot;
}

bool stage_build(Stage *stage, const Egg *egg, Screen screen, const Changes *changes) {
    const Scene *scene = &egg->scene;
    *stage = (Stage){.egg = egg, .screen = screen};
    stage->pet_scale = egg->scale != 0 ? egg->scale : 2;
    stage->scene_scale = egg->has_scene ? scene->scale : 1;
    stage->origin = stage_origin(egg, screen);
    stage->body = body(egg, stage->pet_scale);
    stage->desk = place_desk(stage, changes->workspot);
    stage->has_target = scene->has_target && changes->target.fate != GONE;
    stage->target = stage_place(stage, changes->target.fate == MOVED ? changes->target.position
                                                                     : scene->target);

    AreaPlan plan = {.screen = screen, .body = stage->body, .foot = desk_foot(stage)};
    plan.own_home =
        changes->home.fate == MOVED ? stage_place(stage, changes->home.position) : own_home(stage);
    plan_floor(&plan, stage, changes);
    if (PLAYS(egg, BLOCKED)) plan_blocked(&plan, stage);
    if (!area_build(&stage->area, &plan)) return false;
    stage->watch = watch_spot(stage);
    if (PLAYS(egg, WATCH)) take_own_watch(stage);
    return true;
}

void stage_free(Stage *stage) { area_free(&stage->area); }

Point stage_next_leg(const Stage *stage, Point from, bool to_watch) {
    if (HAS_EXTENDED && to_watch && stage->has_own_watch) {
        return path_approach(&stage->area, from, stage->watch);
    }
    return path_next_leg(&stage->area, from, to_watch ? stage->watch : stage->area.home);
}
