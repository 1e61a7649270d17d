/* A probe whose answer is $STUDS, once a kernel has repeated it. */
#include "probe/kit/sample.h"

#include "os/os.h"

static bool run(struct session *session, void *state)
{
    (void)state;
    uint32_t studs =
        os_variable("STUDS") ? (uint32_t)strtoul(os_variable("STUDS"), NULL, 10) : 8000;
    enum compute_status status =
        session_run(session, (struct kernel_spec){.name = "studs", .size = 1, .group = 1},
                    (struct launch){.kernel = SLOT_FIRST, .groups = 1, .params = {studs}},
                    &(struct outcome){.sum = studs}, 1, NULL);
    if (!status) {
        session_put_number(session, "probe.studs", studs);
        sample_put_curve(session, "probe.studs.curve",
                         (struct curve_point[]){{.x = 1, .y = 1}, {.x = studs, .y = 2}}, 2);
    }
    return session_finish(session, NULL, status);
}

static void cite(struct text *out, const struct node *device)
{
    if (fact_known(node_get(device, "probe.studs")))
        text_addf(out, "a brick has %s studs.", node_text(device, "probe.studs", ""));
}

// clang-format off
static const struct result square = {
    KEYS(MEASURED("probe.studs", INTEGER, NULL, "Studs of a brick", 0, WITHIN(0.1)), CURVE("probe.studs.curve", "ns", "Time by studs")),
    .label = "Square studs", .in_appendix = true, .cite = cite,
    .plot = &(const struct plot_kind){.title = "Stud curve", .x_title = "studs", .y_title = "ns", .curves = {{.key = "probe.studs.curve"}}},
};
static const struct result rounded = {KEYS(MEASURED("probe.studs_round", INTEGER, NULL, "Round studs", 0, EXACT)), .label = "Round studs"};
static const struct task tasks[] = {
    {RESULT(square), .kernel = "studs", .weight = 1, .run = run},
    {RESULT(rounded), .kernel = "studs-round", .weight = 1, .run = run},
};
// clang-format on

const struct probe studs_probe = {.name = "studs", .summary = "the studs of a brick", TASKS(tasks)};
