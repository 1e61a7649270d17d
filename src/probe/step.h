/* Finds where a timed curve steps up. Pure. Points are sorted by x, and each y is the least of its
 * samples, so noise can only have raised it. */
#pragma once

#include "model/fact.h"

struct step {
    bool found;
    size_t last_fast; /* index; the point after it is the first slow one */
    double level;     /* the time before the step */
};

/* The first place from which on every point is at least `ratio` times slower than the best before
 * it. */
struct step step_find(const struct curve_point *points, size_t count, double ratio);
/* Whether the time rises by `ratio` within a tenth of the step's position, or from one point to the
 * next. A curve that merely creeps past the threshold has no step worth naming. */
bool step_is_sharp(const struct curve_point *points, size_t count, struct step step, double ratio);
