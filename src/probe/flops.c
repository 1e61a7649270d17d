/* Multiply-adds per second, and from them the lanes of a compute unit. */
#include "probe/kit/sample.h"

#include "base/mem.h"

#include <math.h>
#include <stdio.h>

enum { CHAINS = 12, ROUNDS_PER_ITERATION = 16 };

struct flops {
    struct kernel_spec spec;
    uint32_t width, groups;
};

static enum compute_status run_kernel(struct session *session, void *context, size_t index,
                                      uint32_t iterations, struct timing *timing,
                                      double *operations)
{
    (void)index;
    const struct flops *flops = context;
    struct outcome expected[8];
    /* An odd number of steps leaves 3 - x in each chain. */
    for (uint32_t item = 0; item < COUNT_OF(expected); item++)
        expected[item] = (struct outcome){
            4096 + flops->width * (CHAINS * (3 - item) - CHAINS * (CHAINS - 1) / 2), iterations};
    *operations = 2.0 * CHAINS * flops->width * (ROUNDS_PER_ITERATION * (double)iterations + 1) *
                  flops->spec.group * flops->groups;
    return session_run(session, flops->spec,
                       (struct launch){SLOT_FIRST, flops->groups, .params = {iterations, 1}},
                       expected, MIN(flops->spec.group, COUNT_OF(expected)), timing);
}

static enum compute_status measure(struct session *session, const char *kernel, unsigned bytes,
                                   const char *key, double *rate)
{
    /* One vector register's worth on a CPU; GPUs compute halves in pairs. */
    uint32_t vector = session_cpu_vector(session);
    uint32_t width = vector > 1 ? MIN(vector * 4 / bytes, 16) : bytes == 2 ? 2 : 1;
    struct flops flops = {{"", 1,
                           session_group(session, vector > 1          ? 1
                                                  : session->software ? 16
                                                                      : 256),
                           width},
                          width,
                          session_filling_groups(session)};
    snprintf(flops.spec.name, sizeof flops.spec.name, "%s", kernel);
    session_progress(session, "arithmetic, %u bits", 8 * bytes);
    return sample_rate(session, &(struct workload){run_kernel, &flops, SAFE_ITERATIONS}, key, rate);
}

static bool run_fp32(struct session *session, void *state)
{
    (void)state;
    return session_finish(session, "probe.flops.fp32",
                          measure(session, "flops", 4, "probe.flops.fp32", &session->flops));
}

static bool run_optional(struct session *session, const char *feature, unsigned bytes)
{
    char *key = str_format("probe.flops.%s", feature), *kernel = str_format("flops-%s", feature);
    bool claimed = fact_is_true(node_get(session->device, feature));
    if (!claimed)
        session_put_missing(session, NULL, key, FACT_UNSUPPORTED, "the device does not claim %s",
                            feature);
    bool finished =
        !claimed || session_finish(session, key, measure(session, kernel, bytes, key, NULL));
    free(kernel);
    free(key);
    return finished;
}

static bool run_fp64(struct session *session, void *state)
{
    (void)state;
    return run_optional(session, "fp64", 8);
}

static bool run_fp16(struct session *session, void *state)
{
    (void)state;
    return run_optional(session, "fp16", 2);
}

/* Lanes come in these numbers. A rate that is near none of them tells of a clock other than the
 * reported one. */
static void put_lanes(struct session *session, double per_clock)
{
    static const unsigned counts[] = {4, 8, 16, 32, 64, 128, 192, 256};
    session_put_real(session, "probe.lanes.per_clock", per_clock);
    for (size_t i = 0; !session->busy && i < COUNT_OF(counts); i++)
        if (per_clock > 0.85 * counts[i] && per_clock < 1.15 * counts[i])
            session_put_number(session, "probe.lanes", counts[i]);
    session_put_missing(
        session, NULL, "probe.lanes", FACT_ERROR, "%s: %.1f multiply-adds per clock and unit %s",
        compute_status_names[COMPUTE_UNSTEADY], per_clock,
        session->busy ? "say little on a busy or throttled device"
                      : "is near no number of lanes: the device may be throttled or boosted");
}

static bool run_lanes(struct session *session, void *state)
{
    (void)state;
    uint64_t units = session_number(session, "units", 0),
             megahertz = session_number(session, "clock", 0);
    if (session->software || !units || !megahertz) {
        session_put_missing(
            session, NULL, "probe.lanes", session->software ? FACT_UNSUPPORTED : FACT_SKIPPED,
            session->software ? "a CPU's threads share their lanes and have no fixed clock"
                              : "no API that was loaded tells this GPU's compute units and clock");
        return true;
    }
    enum compute_status status =
        session->flops > 0 ? COMPUTE_OK : measure(session, "flops", 4, NULL, &session->flops);
    if (!status)
        put_lanes(session, session->flops / 2 / (double)units / ((double)megahertz * 1e6));
    return session_finish(session, "probe.lanes", status);
}

const struct task fp32_task = {"peak", 2, 0, run_fp32}, fp64_task = {"peak", 2, 0, run_fp64},
                  fp16_task = {"peak", 2, 0, run_fp16};
const struct task lanes_task = {"lanes", 2, 0, run_lanes};
