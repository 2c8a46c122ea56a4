#include "paths.h"

#define MAX_CHAIN 128

int32_t path_steps(Point a, Point b) { return max32(abs32(b.x - a.x), abs32(b.y - a.y)); }

static int32_t between(int32_t a, int32_t b, int32_t part, int32_t whole) {
    return a + div_down(2 * (b - a) * part + whole, 2 * whole);
}

/* PATH-1 */
Point path_toward(Point a, Point b, int32_t part, int32_t whole) {
    if (whole == 0) return a;
    return point(between(a.x, b.x, part, whole), between(a.y, b.y, part, whole));
}

/* PATH-2 */
bool path_is_clear(const Area *area, Point a, Point b) {
    int32_t steps = path_steps(a, b);
    for (int32_t i = 0; i <= steps; i++) {
        if (area_find(area, path_toward(a, b, i, steps)) == NO_SPAN) return false;
    }
    return true;
}

/* PATH-4, PATH-5 */
Point path_next_leg(const Area *area, Point from, Point spot) {
    if (path_is_clear(area, from, spot)) return spot;

    Point gates[MAX_CHAIN];
    int length = 0;
    for (int32_t i = area_find(area, from);; i = area->spans[i].parent) {
        gates[length++] = point(area->spans[i].gate_x, area->spans[i].gate_y);
        if (area->spans[i].parent == i || length == MAX_CHAIN) break;
    }

    Point best = point(gates[0].x, from.y);
    for (int seen = 0, hidden = length; seen < hidden;) {
        int middle = (seen + hidden) / 2;
        if (path_is_clear(area, from, gates[middle])) {
            best = gates[middle];
            seen = middle + 1;
        } else {
            hidden = middle;
        }
    }
    return best;
}
