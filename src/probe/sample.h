/* Timing that can be trusted: verified launches, checked against the host's clock, interleaved. */
#pragma once

#include "probe/task.h"

enum { MAX_POINTS = COMPUTE_KERNEL_SLOTS - SLOT_FIRST, MAX_ROUNDS = 31 };

/* Something that can be timed at several points. */
struct workload {
    /* Launches point `index` for that many iterations, verifies it, and says how many operations
     * that was. */
    enum compute_status (*run)(struct session *session, void *context, size_t index,
                               uint32_t iterations, struct timing *timing, double *operations);
    void *context;
    uint32_t max_iterations;
};

/* Finds how many iterations of a point take about that long, and whether the device's timer can be
 * trusted. */
enum compute_status sample_calibrate(struct session *session, const struct workload *workload,
                                     size_t index, double seconds, uint32_t *iterations);
/* Times each point once per round, so that a passing disturbance touches all of them alike. Sets
 * y, in ns per operation, and the spread; on failure it changes no point. */
enum compute_status sample_points(struct session *session, const struct workload *workload,
                                  uint32_t iterations, unsigned rounds, struct curve_point *points,
                                  size_t count);
void sample_put_curve(struct session *session, const char *key, const struct curve_point *points,
                      size_t count);
