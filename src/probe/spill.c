/* How many values a work-item can keep live before its run time steps up. */
#include "probe/sample.h"
#include "probe/step.h"

#include "base/mem.h"

#include <string.h>

enum {
    UNROLLED = 512,
    INPUT_WORDS = UNROLLED + 64,
    QUICK_ROUNDS = 5,
    FINAL_ROUNDS = 15,
    MAX_ITERATIONS = 60000
};
static const double step_ratio = 1.2, launch_seconds = 0.5e-3;
static const uint32_t cpu_ladder[] = {12, 16, 24, 32, 48, 64, 128, 0};
static const uint32_t gpu_ladder[] = {32, 64, 128, 192, 256, 288, 384, 512, 0};

struct spill {
    uint32_t group, width, iterations;
    unsigned rounds; /* behind the present curve */
    size_t count;
    struct curve_point points[MAX_POINTS];
    struct sampled {
        uint32_t slot;
        struct kernel_stats stats;
    } kernels[MAX_POINTS]; /* beside the points */
};

/* Small enough that every sum stays exact in a float. */
static uint32_t input_word(uint32_t index)
{
    return (index * 2654435761U) >> 23;
}

/* A pass moves each value one place down; the first is lost, and the others go round. */
static uint32_t expected_sum(uint32_t values, uint32_t lane, uint32_t iterations)
{
    uint64_t passes = (uint64_t)iterations * (UNROLLED / values);
    uint32_t sum = 0;
    for (uint32_t i = 0; i < values; i++)
        sum += input_word(lane + 1 + (uint32_t)((i + passes - 1) % (values - 1))) *
               (i % 16 + 1 + (i == 0));
    return sum;
}

static enum compute_status run_point(struct session *session, void *context, size_t index,
                                     uint32_t iterations, struct timing *timing, double *operations)
{
    const struct spill *spill = context;
    uint32_t values = (uint32_t)spill->points[index].x, slot = spill->kernels[index].slot,
             seed = session_seed(session);
    struct outcome expected[64];
    for (uint32_t item = 0; item < spill->group; item++) {
        expected[item] = (struct outcome){seed, iterations};
        for (uint32_t lane = 0; lane < spill->width; lane++)
            expected[item].sum += expected_sum(values, item + lane, iterations);
    }
    *operations = (double)iterations * (UNROLLED - UNROLLED % values);
    enum compute_status status = compute_build(
        session->compute, slot, &(struct kernel_spec){"spill", values, spill->group, spill->width});
    return status ? status
                  : session_run(session, &(struct launch){slot, 1, {iterations, 0, seed}, 0}, seed,
                                expected, spill->group, timing);
}

/* A CPU holds one vector in a register. Its driver either lets a kernel use vectors, or fills them
 * from neighbouring work-items. */
static void choose_shape(const struct session *session, struct spill *spill)
{
    uint64_t native =
        session->software ? session_number(session, "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT", 1) : 1;
    spill->width = native >= 8 ? 8 : native >= 4 ? 4 : 1;
    spill->group = spill->width > 1 ? 1 : session->software ? 4 : 32;
    spill->group = (uint32_t)MAX(MIN(spill->group, session_number(session, "group.max", 1)), 1);
}

/* The next number of values to sample, or 0 when the curve says all that it can. */
static uint32_t next_values(const struct session *session, const struct spill *spill)
{
    struct step step = step_find(spill->points, spill->count, step_ratio);
    if (spill->count == MAX_POINTS)
        return 0;
    if (step.found) {
        uint32_t fast = (uint32_t)spill->points[step.last_fast].x,
                 slow = (uint32_t)spill->points[step.last_fast + 1].x;
        if (slow > fast + 1)
            return (fast + slow) / 2;
        /* One slow point alone may be an accident of scheduling. */
        return step.last_fast + 2 == spill->count && slow < UNROLLED
                   ? MIN(slow + MAX(slow / 12, 2), UNROLLED)
                   : 0;
    }
    const uint32_t *rung = session->software ? cpu_ladder : gpu_ladder;
    while (*rung && spill->count && *rung <= spill->points[spill->count - 1].x)
        rung++;
    return *rung;
}

static enum compute_status add_point(struct session *session, struct spill *spill,
                                     const struct workload *workload, uint32_t values)
{
    size_t at = spill->count;
    for (; at && spill->points[at - 1].x > values; at--) {
        spill->points[at] = spill->points[at - 1];
        spill->kernels[at] = spill->kernels[at - 1];
    }
    spill->points[at] = (struct curve_point){.x = values};
    spill->kernels[at].slot = SLOT_FIRST + (uint32_t)spill->count++;
    session_progress(session, "register spills, %u values", values);
    double operations;
    enum compute_status status =
        spill->iterations
            ? run_point(session, spill, at, 1, &(struct timing){0}, &operations)
            : sample_calibrate(session, workload, at, launch_seconds, &spill->iterations);
    status = status ? status
                    : compute_stats(session->compute, spill->kernels[at].slot,
                                    &spill->kernels[at].stats);
    return status ? status
                  : sample_points(session, workload, spill->iterations, QUICK_ROUNDS, spill->points,
                                  spill->count);
}

/* Each decision is drawn anew from the whole curve, so a noisy round costs a point, not the result.
 */
static enum compute_status measure(struct session *session, struct spill *spill)
{
    uint32_t input[INPUT_WORDS];
    for (uint32_t i = 0; i < INPUT_WORDS; i++)
        input[i] = input_word(i);
    const struct workload workload = {run_point, spill, MAX_ITERATIONS};
    enum compute_status status = compute_write(session->compute, BUFFER_SRC, input, sizeof input);
    while (!status) {
        uint32_t values = next_values(session, spill);
        if (!values && spill->rounds == FINAL_ROUNDS)
            break;
        struct spill before = *spill;
        spill->rounds = values ? QUICK_ROUNDS : FINAL_ROUNDS;
        status = values ? add_point(session, spill, &workload, values)
                        : sample_points(session, &workload, spill->iterations, FINAL_ROUNDS,
                                        spill->points, spill->count);
        if (status)
            *spill = before;
    }
    return status;
}

static void put_stat(struct session *session, const char *key, int64_t value)
{
    if (value == STAT_UNKNOWN)
        node_put_unknown(session->device, key_about(key), FACT_UNSUPPORTED,
                         "the compiler does not say");
    else
        session_put_number(session, key, (uint64_t)value);
}

static int64_t spilled_bytes(const struct kernel_stats *stats)
{
    int64_t registers = stats->value[STAT_SPILLED_REGISTERS];
    return registers == STAT_UNKNOWN ? stats->value[STAT_SPILL_BYTES] : 4 * registers;
}

/* Scratch counts only where it grows: PoCL names the same figure for every kernel. */
static void put_compiler_view(struct session *session, const struct spill *spill, struct step step)
{
    const struct kernel_stats *first = &spill->kernels[0].stats,
                              *last = &spill->kernels[spill->count - 1].stats;
    if (step.found) {
        put_stat(session, "probe.spill.registers",
                 spill->kernels[step.last_fast].stats.value[STAT_REGISTERS]);
        put_stat(session, "probe.spill.spilled",
                 spilled_bytes(&spill->kernels[step.last_fast + 1].stats));
        put_stat(session, "probe.spill.scratch",
                 spill->kernels[step.last_fast + 1].stats.value[STAT_SCRATCH_BYTES]);
    }
    for (size_t i = 0; i < spill->count; i++) {
        const struct kernel_stats *stats = &spill->kernels[i].stats;
        if (spilled_bytes(stats) > 0 ||
            stats->value[STAT_SCRATCH_BYTES] > first->value[STAT_SCRATCH_BYTES] ||
            stats->value[STAT_LOCAL_BYTES] > first->value[STAT_LOCAL_BYTES]) {
            session_put_number(session, "probe.spill.compiler_at", (uint64_t)spill->points[i].x);
            return;
        }
    }
    bool silent =
        spilled_bytes(last) == STAT_UNKNOWN && last->value[STAT_SCRATCH_BYTES] == STAT_UNKNOWN;
    node_put_unknown(session->device, key_about("probe.spill.compiler_at"), FACT_UNSUPPORTED,
                     silent ? "the compiler does not say"
                            : "the compiler tells of none at any sampled size");
}

static void put_results(struct session *session, const struct spill *spill,
                        enum compute_status status)
{
    struct step step = step_find(spill->points, spill->count, step_ratio);
    bool refined =
        step.found && spill->points[step.last_fast + 1].x == spill->points[step.last_fast].x + 1;
    bool creeps = refined && !step_is_sharp(spill->points, spill->count, step, step_ratio);
    step.found &= !creeps;
    if (spill->count) {
        sample_put_curve(session, "probe.spill.curve", spill->points, spill->count);
        session_put_number(session, "probe.spill.samples", spill->rounds);
        session_put_number(session, "probe.spill.width", spill->width);
    }
    if (step.found) {
        session_put_number(session, "probe.spill.values",
                           (uint64_t)spill->points[step.last_fast].x);
        session_put_number(session, "probe.spill.slow_at",
                           (uint64_t)spill->points[step.last_fast + 1].x);
        session_put_real(session, "probe.spill.slowdown",
                         spill->points[step.last_fast + 1].y / step.level);
    } else if (status) {
        session_put_failure(session, "spill", "", status);
    } else {
        session_put_missing(session, "spill", "", FACT_UNSUPPORTED,
                            "no clear step up to %.0f values", spill->points[spill->count - 1].x);
    }
    if (spill->count)
        put_compiler_view(session, spill, step);
}

static bool run(struct session *session, void *state)
{
    struct spill *spill = state;
    choose_shape(session, spill);
    session_reset(session, "spill");
    enum compute_status status = measure(session, spill);
    put_results(session, spill, status);
    return status != COMPUTE_BUDGET;
}

const struct task spill_task = {"spill", 10, sizeof(struct spill), run};
