#include "area.h"

#include <stdlib.h>

#include "bytes.h"
#include "crc32.h"

/* STAGE-15 for a whole row. */
static Columns columns_in_view(const AreaPlan *plan, int32_t y) {
    if (y < 0 || y >= plan->screen.h) return (Columns){0, 0};
    Columns head = visible_columns(plan->screen, y + plan->body.top);
    Columns toes = visible_columns(plan->screen, y + plan->body.bottom - 1);
    return (Columns){max32(head.left, toes.left) - plan->body.left,
                     min32(head.right, toes.right) - plan->body.right + 1};
}

int row_crossings(const Point *corners, int corner_count, int32_t y, int32_t *crossings) {
    int count = 0;
    for (int i = 0; i < corner_count; i++) {
        Point one = corners[i], other = corners[(i + 1) % corner_count];
        Point a = one.y <= other.y ? one : other, b = one.y <= other.y ? other : one;
        if (y < a.y || y >= b.y) continue;
        int32_t x = a.x + div_up((y - a.y) * (b.x - a.x), b.y - a.y);
        int at = count++;
        for (; at > 0 && crossings[at - 1] > x; at--) crossings[at] = crossings[at - 1];
        crossings[at] = x;
    }
    return count;
}

/* Appends a run of pixels, joined to the span before it if the two touch. */
static bool add_run(Area *area, int32_t y, int32_t left, int32_t right) {
    if (left >= right) return true;
    Span *last = area->count > 0 ? &area->spans[area->count - 1] : NULL;
    if (last && last->y == y && last->right == left) {
        last->right = (int16_t)right;
        return true;
    }
    if (area->count == area->capacity) {
        int32_t capacity = max32(2 * area->capacity, 256);
        Span *spans = realloc(area->spans, (size_t)capacity * sizeof *spans);
        if (!spans) return false;
        area->spans = spans;
        area->capacity = capacity;
    }
    area->spans[area->count++] = (Span){(int16_t)y, (int16_t)left, (int16_t)right, 0, 0, NO_SPAN};
    return true;
}

/* EXT-4. `blocked` has a bit for each column, or is NULL. */
static bool add_unblocked(Area *area, const uint8_t *blocked, int32_t y, int32_t left,
                          int32_t right) {
    for (int32_t x = left; blocked && x < right; x++) {
        if (!(blocked[x / 8] >> x % 8 & 1)) continue;
        if (!add_run(area, y, left, x)) return false;
        left = x + 1;
    }
    return add_run(area, y, left, right);
}

/* STAGE-17 for a whole row. */
static bool add_free_runs(Area *area, const AreaPlan *plan, int32_t y) {
    Columns view = columns_in_view(plan, y);
    if (view.left >= view.right) return true;
    uint8_t bits[MAX_SCREEN_SIDE / 8] = {0};
    const uint8_t *blocked = NULL;
    if (HAS_EXTENDED && plan->blocked_count > 0) {
        mark_blocked(bits, plan, y, view);
        blocked = bits;
    }
    int32_t crossings[MAX_CORNERS];
    int count = row_crossings(plan->floor, plan->corners, y, crossings);
    bool meets_foot = y >= plan->foot.top && y < plan->foot.bottom;
    for (int i = 0; i + 1 < count; i += 2) {
        int32_t left = max32(crossings[i], view.left), right = min32(crossings[i + 1], view.right);
        if (meets_foot) {
            if (!add_unblocked(area, blocked, y, left, min32(right, plan->foot.left))) return false;
            left = max32(left, plan->foot.right);
        }
        if (!add_unblocked(area, blocked, y, left, right)) return false;
    }
    return true;
}

/* STAGE-20 */
static Point last_resort(const AreaPlan *plan) {
    Columns view = columns_in_view(plan, plan->own_home.y);
    if (plan->own_home.x >= view.left && plan->own_home.x < view.right) return plan->own_home;
    return point(div_down(plan->screen.w - plan->body.left - plan->body.right, 2),
                 div_down(plan->screen.h - plan->body.top - plan->body.bottom, 2));
}

/* The first span that holds the pixel or comes after it. */
static int32_t first_span_from(const Area *area, Point pixel) {
    int32_t low = 0, high = area->count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        const Span *span = &area->spans[middle];
        bool before = span->y < pixel.y || (span->y == pixel.y && span->right <= pixel.x);
        if (before) low = middle + 1;
        else high = middle;
    }
    return low;
}

/* PATH-3. The spans that get a parent are just those that STAGE-19 can reach. */
static void grow_tree(Area *area, int32_t *queue) {
    int32_t root = area_find(area, area->home), queued = 0;
    area->spans[root].parent = root;
    area->spans[root].gate_x = (int16_t)area->home.x;
    area->spans[root].gate_y = (int16_t)area->home.y;
    queue[queued++] = root;
    for (int32_t taken = 0; taken < queued; taken++) {
        const Span *parent = &area->spans[queue[taken]];
        const int32_t rows[2] = {parent->y + 1, parent->y - 1};
        for (int row = 0; row < 2; row++) {
            int32_t i = first_span_from(area, point(parent->left, rows[row]));
            for (; i < area->count; i++) {
                Span *child = &area->spans[i];
                int32_t left = max32(child->left, parent->left);
                int32_t right = min32(child->right, parent->right);
                if (child->y != rows[row] || left >= right) break;
                if (child->parent != NO_SPAN) continue;
                child->parent = queue[taken];
                child->gate_x = (int16_t)clamp32(parent->gate_x, left, right - 1);
                child->gate_y = parent->y;
                queue[queued++] = i;
            }
        }
    }
}

static void drop_unreached(Area *area, int32_t *new_index) {
    int32_t kept = 0;
    for (int32_t i = 0; i < area->count; i++) {
        if (area->spans[i].parent == NO_SPAN) continue;
        new_index[i] = kept;
        area->spans[kept++] = area->spans[i];
    }
    area->count = kept;
    for (int32_t i = 0; i < kept; i++) area->spans[i].parent = new_index[area->spans[i].parent];
}

bool area_build(Area *area, const AreaPlan *plan) {
    *area = (Area){0};
    bool fits = true;
    for (int32_t y = 0; fits && y < plan->screen.h; y++) fits = add_free_runs(area, plan, y);
    if (fits && area->count == 0) {
        Point only = last_resort(plan);
        fits = add_run(area, only.y, only.x, only.x + 1);
    }
    int32_t *scratch = fits ? malloc((size_t)area->count * sizeof *scratch) : NULL;
    if (!scratch) {
        area_free(area);
        return false;
    }
    area->home = area_nearest(area, plan->own_home);
    grow_tree(area, scratch);
    drop_unreached(area, scratch);
    free(scratch);
    return true;
}

void area_free(Area *area) {
    free(area->spans);
    *area = (Area){0};
}

int32_t area_find(const Area *area, Point pixel) {
    int32_t i = first_span_from(area, pixel);
    bool holds = i < area->count && area->spans[i].y == pixel.y && area->spans[i].left <= pixel.x;
    return holds ? i : NO_SPAN;
}

/* STAGE-18. The spans are sorted, so the first of equals has the least y and then the least x. */
Point area_nearest(const Area *area, Point to) {
    Point best = to;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < area->count; i++) {
        const Span *span = &area->spans[i];
        Point pixel = point(clamp32(to.x, span->left, span->right - 1), span->y);
        int32_t dx = pixel.x - to.x, dy = pixel.y - to.y;
        if (dx * dx + dy * dy < least) {
            least = dx * dx + dy * dy;
            best = pixel;
        }
    }
    return best;
}

uint32_t area_crc32(const Area *area) {
    uint32_t crc = 0;
    for (int32_t i = 0; i < area->count; i++) {
        uint8_t bytes[6];
        put_le(bytes, (uint16_t)area->spans[i].y, 2);
        put_le(bytes + 2, (uint16_t)area->spans[i].left, 2);
        put_le(bytes + 4, (uint16_t)area->spans[i].right, 2);
        crc = crc32_add(crc, bytes, sizeof bytes);
    }
    return crc;
}
