/* Multiply-adds of 32-bit integers per second. */
#include "probe/kit/sample.h"

enum { CHAINS = 12, ROUNDS_PER_ITERATION = 16, STEP = 2 };

struct integers {
    struct kernel_spec spec;
    uint32_t sum, sum_iterations; /* kept: the host takes as long to work it out */
};

static uint32_t first_sum(uint32_t width, uint32_t iterations)
{
    uint32_t sum = 0, x[CHAINS];
    for (uint32_t lane = 0; lane < width; lane++) {
        for (uint32_t k = 0; k < CHAINS; k++)
            x[k] = (k + lane) * STEP + 3;
        for (uint32_t round = 0; round < ROUNDS_PER_ITERATION * iterations; round++)
            for (uint32_t k = 0; k < CHAINS; k++)
                x[k] = x[k] * x[k + 1 < CHAINS ? k + 1 : 0] + 2;
        for (uint32_t k = 0; k < CHAINS; k++)
            sum += x[k];
    }
    return sum;
}

static enum compute_status run_kernel(struct session *session, void *context, size_t index,
                                      uint32_t iterations, struct timing *timing,
                                      double *operations)
{
    (void)index;
    struct integers *self = context;
    uint32_t groups = session_filling_groups(session);
    if (self->sum_iterations != iterations)
        self->sum = first_sum(self->spec.mode, iterations);
    self->sum_iterations = iterations;
    *operations = 2.0 * CHAINS * ROUNDS_PER_ITERATION * iterations * self->spec.mode *
                  self->spec.group * groups;
    return session_run(
        session, self->spec,
        (struct launch){.kernel = SLOT_FIRST, .groups = groups, .params = {iterations, STEP}},
        &(struct outcome){self->sum, iterations}, 1, timing);
}

static bool run(struct session *session, void *state)
{
    (void)state;
    uint32_t width = session_cpu_vector(session);
    struct integers self = {.spec = {.name = "integers",
                                     .size = 1,
                                     .group = session_group(session, width > 1           ? 1
                                                                     : session->software ? 16
                                                                                         : 256),
                                     .mode = width}};
    session_progress(session, "integers");
    return session_finish(session, NULL,
                          sample_rate(session,
                                      &(struct workload){.run = run_kernel,
                                                         .context = &self,
                                                         .max_iterations = SAFE_ITERATIONS},
                                      "probe.ops.int32", NULL));
}

// clang-format off
static const struct result result = {
    KEYS(TIMED("probe.ops.int32", "OP/s", "Rate of 32-bit integers; a multiply-add counts twice", 0.1)),
    .label = "Peak int32", .compared_as = "Peak int32",
};
static const struct task tasks[] = {{RESULT(result), .stage = STAGE_RATES, .weight = 2, .run = run}};
// clang-format on

const struct probe integers_probe = {.name = "peak", .is_timed = true, TASKS(tasks)};
