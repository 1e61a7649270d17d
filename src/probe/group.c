/* The largest work-group that really runs, and the size that runs best. */
#include "probe/kit/limit.h"
#include "probe/kit/sample.h"

#include <math.h>
#include <string.h>

enum { SMALLEST = 16, LARGEST_TIMED = 1024, ROUNDS = 9, CHECKED = 16 };
static const uint64_t group_cap = 16384;
static const double tie = 1.05;

/* ROCm reports the size that it prefers, and allows a kernel that declares its size as much as one
 * dimension may have. */
static bool needs_declaring(const struct session *session, uint32_t size)
{
    return session_can(session, CAN_GROUP_AT_LAUNCH) &&
           size > session_number(session, "group.max", UINT64_MAX) &&
           size <= session_number(session, "group.max.x", 0);
}

static enum compute_status check_own_limit(struct session *session, const struct kernel_spec *spec)
{
    struct kernel_stats stats;
    TRY(compute_build(session->compute, SLOT_FIRST, spec));
    TRY(compute_stats(session->compute, SLOT_FIRST, &stats));
    if (stats.value[STAT_GROUP_MAX] >= spec->group)
        return COMPUTE_OK;
    return compute_fail(session->compute, COMPUTE_BUILD_ERROR,
                        "the driver does not allow this kernel the group that it declares");
}

static enum compute_status try_group(struct session *session, const struct limit *limit,
                                     uint32_t size)
{
    (void)limit;
    struct outcome expected[CHECKED];
    for (size_t i = 0; i < CHECKED; i++)
        expected[i] = (struct outcome){size * (size + 1) / 2, 0};
    bool declared = needs_declaring(session, size),
         one_build = session_can(session, CAN_GROUP_AT_LAUNCH) && !declared;
    const struct kernel_spec spec = {
        .name = "group", .size = 1, .group = one_build ? 1 : size, .mode = declared};
    enum compute_status status = declared ? check_own_limit(session, &spec) : COMPUTE_OK;
    if (status)
        return status;
    return session_run(
        session, spec,
        (struct launch){.kernel = SLOT_FIRST, .groups = 1, .group = one_build ? size : 0}, expected,
        MIN(size, CHECKED), NULL);
}

static void put_compiler_view(struct session *session)
{
    struct kernel_stats stats;
    if (try_group(session, NULL, 1) || compute_stats(session->compute, SLOT_FIRST, &stats))
        return;
    session_put_stat(session, "probe.group.kernel_max", stats.value[STAT_GROUP_MAX]);
    session_put_stat(session, "probe.group.multiple", stats.value[STAT_GROUP_MULTIPLE]);
}

static bool run_max(struct session *session, void *state)
{
    const struct limit limit = {
        .result = session->task->results, .title = "work-group", .step = 1, .trial = try_group};
    put_compiler_view(session);
    uint64_t most = session_number(session, "group.max", 0),
             widest = session_number(session, "group.max.x", 0);
    bool by_width = widest < most || needs_declaring(session, (uint32_t)MIN(widest, group_cap));
    return limit_run_from_report(session, &limit, state, by_width ? widest : most,
                                 MIN(most, widest), group_cap);
}

/* The same number of work-items in all, in groups of each size. */
static enum compute_status run_size(struct session *session, void *context, size_t index,
                                    uint32_t iterations, struct timing *timing, double *operations)
{
    uint32_t group = (uint32_t)((const struct curve_point *)context)[index].x;
    uint32_t items =
        MIN(session_filling_groups(session) * (session->software ? 128 : 512), 65535 * SMALLEST) /
        LARGEST_TIMED * LARGEST_TIMED;
    *operations = (double)items * iterations;
    return sample_spin(
        session, SLOT_FIRST + (session_can(session, CAN_GROUP_AT_LAUNCH) ? 0 : (uint32_t)index),
        group, items / group, iterations, timing);
}

static void put_best(struct session *session, struct curve_point *points, size_t count)
{
    double best = INFINITY;
    for (size_t i = 0; i < count; i++)
        best = fmin(best, points[i].y);
    struct text good = {0};
    for (size_t i = 0; i < count; i++) {
        if (points[i].y <= tie * best && !good.length)
            session_put_number(session, "probe.group.best", (uint64_t)points[i].x);
        if (points[i].y <= tie * best)
            text_join(&good, " ", "%.0f", points[i].x);
        points[i].y /= best;
    }
    node_put_value(session->device, key_about("probe.group.best.ties"), "%s", text_string(&good));
    text_free(&good);
    sample_put_curve(session, "probe.group.best.curve", points, count);
    session_put_number(session, "probe.group.best.samples", ROUNDS);
}

static bool run_best(struct session *session, void *state)
{
    (void)state;
    struct curve_point points[16];
    const struct workload workload = {
        .run = run_size, .context = points, .max_iterations = SAFE_ITERATIONS};
    uint32_t most = session_group(session, LARGEST_TIMED), iterations;
    size_t count = 0;
    enum compute_status status = COMPUTE_OK;
    for (uint32_t group = SMALLEST; !status && group <= most; group *= 2) {
        session_progress(session, "best work-group, %u", group);
        points[count].x = group;
        status = run_size(session, points, count, 1, &(struct timing){0}, &(double){0});
        count += !status;
    }
    if (most < 2 * SMALLEST) {
        session_put_missing(session, NULL, FACT_UNSUPPORTED,
                            "the device has no choice of sizes from %d up", SMALLEST);
        return true;
    }
    /* This kernel may not run at the device's largest size. */
    if (status == COMPUTE_LAUNCH_ERROR && count > 1)
        status = COMPUTE_OK;
    if (!status)
        status = sample_calibrate(session, &workload, count / 2, session->software ? 4e-3 : 2e-3,
                                  &iterations);
    if (!status)
        status = sample_points(session, &workload, iterations, ROUNDS, points, count);
    if (!status)
        put_best(session, points, count);
    return session_finish(session, NULL, status);
}

static void word_group_max(struct measurement *row, const struct node *device)
{
    const char *key = result_key(row->result);
    word_limit(row, device);
    if (fact_known(node_sibling(device, key, "kernel_max")))
        text_addf(&row->note, "; for this kernel the driver reports %s",
                  word_of(node_sibling(device, key, "kernel_max")));
}

static void word_group_best(struct measurement *row, const struct node *device)
{
    const char *key = result_key(row->result);
    word_number(row, device);
    if (strchr(word_of(node_getf(device, "%s.ties", key)), ' '))
        text_addf(&row->note, "a tie of %s", word_of(node_getf(device, "%s.ties", key)));
    if (fact_known(node_sibling(device, key, "multiple")))
        text_join(&row->note, "; ", "the driver prefers multiples of %s",
                  word_of(node_sibling(device, key, "multiple")));
}

// clang-format off
static const struct result largest = {
    KEYS(LIMIT("probe.group", NULL, "Most work-items of a group that really runs"),
         COMPILER("probe.group.kernel_max", NULL, "The largest group that the driver reports for that kernel", EXACT),
         COMPILER("probe.group.multiple", NULL, "The multiple that the driver prefers for that kernel", EXACT)),
    .label = "Largest work-group", .claim = "group.max", .section = SECTION_LIMITS, .word = word_group_max, .in_appendix = true,
    .limit_sentence = &(const struct limit_sentence){
        .before = "a kernel can run", .unit = "work-items", .after = " per work-group", .method = "group whose members all counted themselves"},
};
static const struct result fastest = {
    KEYS(MEASURED("probe.group.best", INTEGER, NULL, "Smallest group size within 5% of the fastest", FACT_VARIES, WITHIN(ANY_VALUE)),
         MEASURED("probe.group.best.ties", NUMBERS, NULL, "All sizes within 5% of the fastest", FACT_VARIES, DETAIL),
         CURVE("probe.group.best.curve", NULL, "Time as a multiple of the best, by group size"), SAMPLES("probe.group.best")),
    .label = "Best work-group", .section = SECTION_LIMITS, .word = word_group_best,
    .plot = &(const struct plot_kind){
        .title = "Work-group size", .x_title = "work-items per group", .y_title = "time against the best", .x_logarithmic = true,
        .curves = {{.key = "probe.group.best.curve"}}, .marks = {{"probe.group.best", "best from"}}},
};
static const struct task tasks[] = {
    {RESULT(largest), .stage = STAGE_RISKY, .weight = 3, .state_size = sizeof(struct limit_state), .run = run_max},
    {RESULT(fastest), .stage = STAGE_SHAPES, .weight = 5, .run = run_best},
};
// clang-format on

const struct probe group_probe = {.name = "group",
                                  .summary = "the largest work-group that runs, and the best",
                                  .is_timed = true,
                                  TASKS(tasks)};
