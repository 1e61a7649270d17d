/* The largest local (shared) memory per work-group. */
#include "probe/kit/array.h"

enum { GROUP = 64 };
static const uint64_t usual_cap = 4 * MIB, exhaustive_cap = 64 * MIB;

static enum compute_status trial(struct session *session, const struct limit *limit, uint32_t size)
{
    return array_trial(session, limit, size, session_group(session, GROUP),
                       str_ends(limit->kernel, "-arg"));
}

// clang-format off
static const struct result declared_result = {
    KEYS(LIMIT("probe.local", "B", "Largest declared local array, per work-group")),
    .label = "Local array, per work-group", .claim = "mem.local", .section = SECTION_LIMITS, .word = word_limit, .in_appendix = true,
    .limit_sentence = &(const struct limit_sentence){
        .before = "a kernel can declare", .unit = "bytes", .after = " of local (shared) memory per work-group",
        .method = "array that one group filled and read back"},
};
static const struct result argument_result = {
    KEYS(LIMIT("probe.local_arg", "B", "Largest __local argument, per work-group")),
    .needs = CAN_LOCAL_ARGUMENT, .needed = "__local arguments",
    .label = "Local argument, per work-group", .claim = "mem.local", .section = SECTION_LIMITS, .word = word_limit, .in_appendix = true,
    .limit_sentence = &(const struct limit_sentence){
        .before = "a kernel argument can hold", .unit = "bytes", .after = " of local memory per work-group",
        .method = "array that one group filled and read back"},
};
enum { DECLARED, ARGUMENT };
static const struct limit limits[] = {
    [DECLARED] = {.result = &declared_result, .title = "local array", .step = 4, .trial = trial, .kernel = "local"},
    [ARGUMENT] = {.result = &argument_result, .title = "local argument", .step = 4, .trial = trial, .kernel = "local-arg"},
};
// clang-format on

static bool run(struct session *session, void *state)
{
    const struct limit *limit = &limits[session->task->variant];
    /* An argument's size needs no new build, so that search goes first and gives the hint. */
    uint64_t hint = limit == &limits[DECLARED] ? limit_found(session, &limits[ARGUMENT]) : 0;
    uint64_t cap = MAX(session->options->exhaustive ? exhaustive_cap : usual_cap,
                       4 * MIN(session_number(session, "mem.local", 0), exhaustive_cap));
    return limit_run_from_report(session, limit, state, session_number(session, "mem.local", 0),
                                 hint, cap);
}

// clang-format off
static const struct task tasks[] = {
    {RESULT(declared_result), .variant = DECLARED, .stage = STAGE_LIMITS, .weight = 3, .state_size = sizeof(struct limit_state), .run = run},
    {RESULT(argument_result), .variant = ARGUMENT, .stage = STAGE_HINTS, .weight = 5, .state_size = sizeof(struct limit_state), .run = run},
};
// clang-format on

const struct probe local_probe = {.name = "local",
                                  .summary = "largest local (shared) memory per work-group",
                                  .by_default = true,
                                  TASKS(tasks)};
