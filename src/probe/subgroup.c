/* The subgroup size, from how far apart two work-items must be to stop sharing an instruction
 * stream. */
#include "probe/kit/sample.h"
#include "probe/kit/step.h"

#include "base/mem.h"

enum { MIXER = 0x2545, ROUNDS = 9, MOST_POINTS = 8 };

struct divergence {
    uint32_t group;
    struct curve_point points[MOST_POINTS]; /* x is the second work-item */
};

static enum compute_status run_point(struct session *session, void *context, size_t index,
                                     uint32_t iterations, struct timing *timing, double *operations)
{
    const struct divergence *divergence = context;
    uint32_t other = (uint32_t)divergence->points[index].x, first = 1, second = 1;
    for (uint32_t step = 0; step < 16 * iterations; step++) {
        first = session_next_random(first) ^ MIXER;
        second = session_next_random(second ^ MIXER);
    }
    struct outcome expected[1 << MOST_POINTS];
    for (uint32_t item = 0; item <= other; item++)
        expected[item] =
            item && item < other
                ? (struct outcome){1, 0}
                : (struct outcome){item && !session->software ? second : first, iterations};
    *operations = 16.0 * iterations;
    return session_run(session,
                       (struct kernel_spec){"diverge", 1, divergence->group, session->software},
                       (struct launch){SLOT_FIRST, 1, .params = {iterations, other, 0, MIXER}},
                       expected, other + 1, timing);
}

static bool run(struct session *session, void *state)
{
    struct divergence *divergence = state;
    divergence->group = session_group(session, session->software ? 64 : 1 << MOST_POINTS);
    size_t count = 0;
    for (uint32_t other = 1; other < divergence->group; other *= 2)
        divergence->points[count++].x = other;
    const struct workload workload = {run_point, divergence, SAFE_ITERATIONS};
    uint32_t iterations;
    session_progress(session, "subgroup size");
    enum compute_status status =
        count ? sample_calibrate(session, &workload, 0, 0.5e-3, &iterations) : COMPUTE_OK;
    status = status || !count
                 ? status
                 : sample_points(session, &workload, iterations, ROUNDS, divergence->points, count);
    if (status)
        return session_finish(session, "probe.subgroup", status);
    sample_put_curve(session, "probe.subgroup.curve", divergence->points, count);
    session_put_number(session, "probe.subgroup.samples", ROUNDS);
    /* On a GPU the time steps down, so its inverse steps up. */
    for (size_t i = 0; !session->software && i < count; i++)
        divergence->points[i].y = 1 / divergence->points[i].y;
    struct step step = step_find(divergence->points, count, 1.4);
    if (step.found)
        session_put_number(session, "probe.subgroup",
                           (uint64_t)divergence->points[step.last_fast + 1].x);
    session_put_missing(session, NULL, "probe.subgroup", FACT_UNSUPPORTED,
                        "two work-items take the same time however far apart they are");
    return true;
}

const struct task subgroup_task = {"lanes", 2, sizeof(struct divergence), run};
