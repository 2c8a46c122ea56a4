/* Blocked polygons, and the way to the egg's own watch spot: EXT-4, EXT-6. */
#include "paths.h"

void mark_blocked(uint8_t *bits, const AreaPlan *plan, int32_t y, Columns columns) {
    Point corners[MAX_CORNERS];
    int32_t crossings[MAX_CORNERS];
    for (int p = 0; p < plan->blocked_count; p++) {
        const Polygon *polygon = &plan->blocked[p];
        for (int i = 0; i < polygon->count; i++) {
            corners[i].x = plan->origin.x + polygon->corners[i].x * plan->scale;
            corners[i].y = plan->origin.y + polygon->corners[i].y * plan->scale;
        }
        int count = row_crossings(corners, polygon->count, y, crossings);
        for (int i = 0; i + 1 < count; i += 2) {
            int32_t right = min32(crossings[i + 1], columns.right);
            for (int32_t x = max32(crossings[i], columns.left); x < right; x++) {
                bits[x / 8] |= (uint8_t)(1 << x % 8);
            }
        }
    }
}

/* The approach is walked again for each leg, since keeping it would take memory of any size. */
Point path_approach(const Area *area, Point from, Point spot) {
    while (!path_is_clear(area, from, spot)) {
        if (same_point(spot, area->home)) return path_next_leg(area, from, area->home);
        spot = path_next_leg(area, spot, area->home);
    }
    return spot;
}
