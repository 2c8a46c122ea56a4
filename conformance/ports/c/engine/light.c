#include "light.h"

#include "world.h"

#define AT(hour, minute) (((hour) * 60 + (minute)) * 60 * TICKS_PER_SECOND)
#define FADE_TICKS 90

enum { MORNING, AFTERNOON, EVENING, NIGHT, PERIODS };

/* RENDER-3 */
static const int32_t period_starts[PERIODS] = {AT(6, 0), AT(12, 0), AT(18, 0), AT(20, 30)};

/* RENDER-4 */
static Look look_of(const Backdrops *has, int period) {
    if (period == MORNING && has->morning.data) return (Look){&has->morning, false, 0};
    if (period == AFTERNOON && has->afternoon.data) return (Look){&has->afternoon, false, 0};
    if (period == MORNING || period == AFTERNOON) return (Look){&has->day, false, 0};
    if (period == EVENING && has->evening.data) return (Look){&has->evening, false, 13};
    if (has->night.data) return (Look){&has->night, false, FULL_MIX};
    return (Look){&has->day, true, FULL_MIX};
}

/* RENDER-5 */
Light light_at(const Backdrops *backdrops, int32_t time_of_day) {
    int period = NIGHT;
    for (int p = 0; p < PERIODS; p++) {
        if (period_starts[p] <= time_of_day) period = p;
    }
    int32_t since = mod32(time_of_day - period_starts[period], TICKS_PER_DAY);
    Light light = {.from = look_of(backdrops, mod32(period - 1, PERIODS)),
                   .to = look_of(backdrops, period)};
    light.fade = since < FADE_TICKS ? (FULL_MIX * since + FADE_TICKS / 2) / FADE_TICKS : FULL_MIX;
    light.darkness =
        (light.from.darkness * (FULL_MIX - light.fade) + light.to.darkness * light.fade) / FULL_MIX;
    return light;
}
