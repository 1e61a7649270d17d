/* The banks of local memory: conflicts grow with the stride until it equals their number. */
#include "probe/banks.h"

#include "base/mem.h"

#include <math.h>

enum { TILE_WORDS = 4096, ROUNDS = 11, MOST_STRIDES = 8 };

enum compute_status banks_hop(struct session *session, void *context, size_t index,
                              uint32_t iterations, struct timing *timing, double *operations)
{
    const struct hopping *hopping = context;
    uint32_t stride = (uint32_t)hopping->points[index].x;
    struct outcome expected[BANKS_MAX_GROUP];
    for (uint32_t item = 0; item < hopping->group; item++)
        expected[item] = (struct outcome){item * stride, iterations};
    *operations = 16.0 * iterations;
    return session_run(session, (struct kernel_spec){"banks", TILE_WORDS, hopping->group, 0},
                       (struct launch){SLOT_FIRST, 1, .params = {iterations, stride}}, expected,
                       hopping->group, timing);
}

/* Banks, unlike a cache's sets or lines, make a large odd stride as fast as a stride of 1. */
static void put_results(struct session *session, const struct curve_point *points, size_t count,
                        struct curve_point odd)
{
    double slowest = 0;
    for (size_t i = 0; i < count; i++)
        slowest = fmax(slowest, points[i].y);
    size_t knee = 0;
    while (points[knee].y < 0.9 * slowest)
        knee++;
    sample_put_curve(session, "probe.banks.curve", points, count);
    session_put_number(session, "probe.banks.samples", ROUNDS);
    bool conflicts = slowest > 1.5 * points[0].y && odd.y < 1.2 * points[0].y,
         levels_off = knee + 1 < count && points[count - 1].y >= 0.9 * slowest;
    if (conflicts && levels_off) {
        session_put_number(session, "probe.banks", (uint64_t)points[knee].x);
        session_put_real(session, "probe.banks.slowdown", points[knee].y / points[0].y);
    }
    session_put_missing(session, "banks", "", FACT_UNSUPPORTED,
                        conflicts ? "the time does not level off up to a stride of %.0f"
                                  : "no stride up to %.0f shows bank conflicts",
                        points[count - 1].x);
}

static bool run(struct session *session, void *state)
{
    (void)state;
    struct curve_point points[MOST_STRIDES + 1] = {{.x = 1}};
    struct hopping hopping = {
        session_group(session,
                      session_number(session, "subgroup.size", 0) > 32 ? BANKS_MAX_GROUP : 32),
        points};
    size_t count = 0;
    for (uint32_t stride = 1; count < MOST_STRIDES && stride * hopping.group <= TILE_WORDS;
         stride *= 2)
        points[count++].x = stride;
    points[count].x = points[count - 1].x - 1;
    const struct workload workload = {banks_hop, &hopping, SAFE_ITERATIONS};
    uint32_t iterations;
    session_progress(session, "banks");
    enum compute_status status = sample_calibrate(session, &workload, 0, 0.5e-3, &iterations);
    status =
        status ? status : sample_points(session, &workload, iterations, ROUNDS, points, count + 1);
    if (!status)
        put_results(session, points, count, points[count]);
    return session_finish(session, "probe.banks", status);
}

const struct task banks_task = {"banks", 2, 0, run};
