#include "probe/step.h"

#include <math.h>

struct step step_find(const struct curve_point *points, size_t count, double ratio)
{
    double best = INFINITY;
    for (size_t i = 0; i + 1 < count; i++) {
        best = fmin(best, points[i].y);
        size_t slow = i + 1;
        while (slow < count && points[slow].y >= ratio * best)
            slow++;
        if (slow == count)
            return (struct step){true, i, best};
    }
    return (struct step){0};
}

bool step_is_sharp(const struct curve_point *points, size_t count, struct step step, double ratio)
{
    double before = points[step.last_fast].y, after = points[step.last_fast + 1].y;
    double position = points[step.last_fast].x;
    for (size_t i = 0; i < count; i++) {
        if (i < step.last_fast && points[i].x >= 0.9 * position)
            before = fmin(before, points[i].y);
        if (i > step.last_fast && points[i].x <= 1.1 * position)
            after = fmax(after, points[i].y);
    }
    return after >= ratio * before;
}
