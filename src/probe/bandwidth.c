/* Bytes per second: from global memory, from local memory, and to and from the host. */
#include "probe/kit/sample.h"
#include "probe/kit/step.h"

#include <math.h>

enum { VECTOR_BYTES = 16, LOADS_PER_ITERATION = 16, CHECKED = 4 };

struct reading {
    uint32_t group, groups, loops;
};

static enum compute_status read_global(struct session *session, void *context, size_t index,
                                       uint32_t iterations, struct timing *timing,
                                       double *operations)
{
    (void)iterations;
    const struct reading *reading = context;
    uint32_t loads = LOADS_PER_ITERATION * reading->loops,
             first = (reading->groups - 1) * reading->group * loads;
    struct outcome expected[CHECKED];
    for (uint32_t item = 0; item < CHECKED; item++) {
        expected[item] = (struct outcome){0, reading->loops};
        for (uint32_t word = 0; word < 4 * loads; word++)
            expected[item].sum += session_data_word(
                4 * first + (index ? item + word * reading->group
                                   : 4 * (item + word / 4 * reading->group) + word % 4));
    }
    *operations = (double)VECTOR_BYTES * loads * reading->group * reading->groups;
    return session_run(
        session,
        (struct kernel_spec){
            .name = "read", .size = 1, .group = reading->group, .mode = (uint32_t)index},
        (struct launch){.kernel = SLOT_FIRST + 1 + (uint32_t)index,
                        .groups = reading->groups,
                        .params = {reading->loops}},
        expected, MIN(reading->group, CHECKED), timing);
}

/* The buffer is many times the cache, which would otherwise pass for memory. */
static bool run_global(struct session *session, void *state)
{
    (void)state;
    enum { ROUNDS = 11 };
    uint64_t cache = session_number(session, session->device->api->native.cache_bytes, 0);
    uint64_t bytes = session_affordable(
        session, session->software ? MIN(MAX(256 * MIB, 8 * cache), 2 * GIB) : 2 * GIB);
    struct reading reading = {session_group(session, session_cpu_vector(session) > 1 ? 1
                                                     : session->software             ? 8
                                                                                     : 256),
                              0, session->software ? 64 : 1};
    uint64_t per_loop = (uint64_t)VECTOR_BYTES * LOADS_PER_ITERATION * reading.group;
    reading.loops = (uint32_t)MAX(reading.loops, bytes / per_loop / 65535 + 1);
    reading.groups = (uint32_t)(bytes / per_loop / reading.loops);
    if (bytes < 64 * MIB) {
        session_put_missing(session, NULL, FACT_SKIPPED,
                            "too little memory is free to get past the caches");
        return true;
    }
    session_progress(session, "global bandwidth");
    enum compute_status status = session_fill(session, (uint32_t)(bytes / 4));
    if (!status)
        status = sample_check_timer(session);
    struct curve_point modes[2];
    if (!status)
        status = sample_points(
            session,
            &(struct workload){.run = read_global, .context = &reading, .max_iterations = 1}, 1,
            ROUNDS, modes, COUNT_OF(modes));
    if (!status) {
        struct curve_point best = modes[modes[1].y < modes[0].y];
        sample_put_value(session, "probe.bandwidth.global", 1e9 / best.y, best, ROUNDS);
    }
    return session_finish(session, NULL, status);
}

static enum compute_status read_local(struct session *session, void *context, size_t index,
                                      uint32_t iterations, struct timing *timing,
                                      double *operations)
{
    (void)index;
    const struct reading *reading = context;
    struct outcome expected[CHECKED];
    /* A work-item reads the four vectors (id, k, k, 1) of its mirror image, each four times an
     * iteration. */
    for (uint32_t item = 0; item < CHECKED; item++)
        expected[item] = (struct outcome){
            4 * iterations * (4 * (reading->group - 1 - item) + 2 * (0 + 1 + 2 + 3) + 4),
            iterations};
    *operations =
        (double)VECTOR_BYTES * LOADS_PER_ITERATION * iterations * reading->group * reading->groups;
    return session_run(
        session,
        (struct kernel_spec){
            .name = "read_local", .size = 4 * reading->group, .group = reading->group},
        (struct launch){.kernel = SLOT_FIRST, .groups = reading->groups, .params = {iterations}},
        expected, MIN(reading->group, CHECKED), timing);
}

static bool run_local(struct session *session, void *state)
{
    (void)state;
    struct reading reading = {session_group(session, session->software ? 8 : 128),
                              session_filling_groups(session), 0};
    session_progress(session, "local bandwidth");
    return session_finish(session, NULL,
                          sample_rate(session,
                                      &(struct workload){.run = read_local,
                                                         .context = &reading,
                                                         .max_iterations = SAFE_ITERATIONS},
                                      "probe.bandwidth.local", NULL));
}

static bool run_transfer(struct session *session, void *state)
{
    (void)state;
    enum { ROUNDS = 5 };
    static const char *const keys[] = {"probe.bandwidth.upload", "probe.bandwidth.download"};
    size_t bytes = session_affordable(session, 64 * MIB);
    double times[2][ROUNDS];
    enum compute_status status = COMPUTE_OK;
    session_progress(session, "transfers");
    for (size_t round = 0; !status && round < ROUNDS; round++) {
        struct transfer_times taken = {0};
        status = compute_transfer(session->compute, bytes, false, &taken);
        times[0][round] = fmax(taken.upload_ns, 1);
        times[1][round] = fmax(taken.download_ns, 1);
    }
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        struct curve_point point;
        if (status) {
            session_put_failure(session, NULL, status);
        } else {
            step_estimate(times[i], ROUNDS, &point, 1);
            sample_put_value(session, keys[i], (double)bytes * 1e9 / point.y, point, ROUNDS);
        }
    }
    return status != COMPUTE_BUDGET;
}

// clang-format off
static const struct result global = {
    KEYS(TIMED("probe.bandwidth.global", "B/s", "Reading global memory", 0.1)),
    .label = "Bandwidth, global", .compared_as = "Global reads", .in_appendix = true, .in_headline = true,
};
static const struct result local = {
    KEYS(TIMED("probe.bandwidth.local", "B/s", "Reading local memory, on all units together", 0.1)),
    .label = "Bandwidth, local", .compared_as = "Local reads",
};
/* These vary with the memory that the host happens to give. */
static const struct result transfers[] = {
    {KEYS(TIMED("probe.bandwidth.upload", "B/s", "Copying from ordinary host memory", 1)), .label = "Upload", .compared_as = "Upload"},
    {KEYS(TIMED("probe.bandwidth.download", "B/s", "Copying to ordinary host memory", 1)), .label = "Download", .compared_as = "Download"},
};
static const struct task tasks[] = {
    {RESULT(global), .stage = STAGE_RATES, .weight = 5, .run = run_global},
    {RESULT(local), .stage = STAGE_RATES, .weight = 2, .run = run_local},
    {RESULTS(transfers), .stage = STAGE_RATES, .weight = 2, .run = run_transfer},
};
// clang-format on

const struct probe bandwidth_probe = {.name = "peak", .is_timed = true, TASKS(tasks)};
