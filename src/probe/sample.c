#include "probe/sample.h"

#include "base/mem.h"
#include "probe/step.h"

#include <math.h>

static double chosen_time(const struct session *session, struct timing timing)
{
    bool plausible = timing.device_ns > 0 && timing.device_ns <= 1.05 * timing.host_ns;
    if (session->timer == TIMER_DEVICE && plausible)
        return timing.device_ns;
    return fmax(timing.host_ns - session->launch_ns, timing.host_ns / 2);
}

static enum compute_status best_of(struct session *session, const struct workload *workload,
                                   size_t index, uint32_t iterations, struct timing *best)
{
    *best = (struct timing){.host_ns = INFINITY};
    for (int i = 0; i < 3; i++) {
        struct timing timing;
        double operations;
        enum compute_status status =
            workload->run(session, workload->context, index, iterations, &timing, &operations);
        if (status)
            return status;
        if (timing.host_ns < best->host_ns)
            *best = timing;
    }
    return COMPUTE_OK;
}

enum compute_status sample_calibrate(struct session *session, const struct workload *workload,
                                     size_t index, double seconds, uint32_t *iterations)
{
    struct timing idle, busy;
    enum compute_status status = best_of(session, workload, index, 1, &idle);
    if (status)
        return status;
    if (session->launch_ns == 0 || idle.host_ns < session->launch_ns)
        session->launch_ns = idle.host_ns;
    /* Long enough that the cost of a launch hardly counts, and reached in steps short enough for
     * a GPU that also drives a display. */
    double target = fmax(seconds * 1e9, fmin(8 * idle.host_ns, 4 * seconds * 1e9));
    for (busy = idle, *iterations = 1;
         busy.host_ns < target && *iterations < workload->max_iterations;) {
        double growth = fmin(8, 1.2 * target / fmax(busy.host_ns - idle.host_ns, 1));
        *iterations = (uint32_t)fmin(ceil(*iterations * growth), workload->max_iterations);
        status = best_of(session, workload, index, *iterations, &busy);
        if (status)
            return status;
    }
    /* A timer is believed if it saw the added work take as long as the host did. */
    double agreement = (busy.device_ns - idle.device_ns) / (busy.host_ns - idle.host_ns);
    if (session->timer != TIMER_DEVICE)
        session->timer = agreement > 0.85 && agreement < 1.15 ? TIMER_DEVICE : TIMER_HOST;
    return COMPUTE_OK;
}

enum compute_status sample_points(struct session *session, const struct workload *workload,
                                  uint32_t iterations, unsigned rounds, struct curve_point *points,
                                  size_t count)
{
    double times[MAX_POINTS * MAX_ROUNDS];
    for (unsigned round = 0; round < rounds; round++) {
        for (size_t i = 0; i < count; i++) {
            struct timing timing;
            double operations;
            enum compute_status status =
                workload->run(session, workload->context, i, iterations, &timing, &operations);
            if (status)
                return status;
            times[round * count + i] = fmax(chosen_time(session, timing), 1) / operations;
        }
    }
    step_estimate(times, rounds, points, count);
    return COMPUTE_OK;
}

void sample_put_curve(struct session *session, const char *key, const struct curve_point *points,
                      size_t count)
{
    char *text = curve_format(points, count);
    node_put_value(session->device, key_about(key), "%s", text);
    free(text);
}
