#include "probe/task.h"

#include "base/mem.h"
#include "base/os.h"

#include <math.h>

const struct probe_info probes[] = {
    {"local", "largest local (shared) memory per work-group", true},
    {"private", "largest private array per work-item", true},
    {"spill", "live values per work-item before registers spill", true},
};
const size_t probe_count = COUNT_OF(probes);

/* Tasks that can use up any amount of time come last, and get what the others left. */
static const struct task *const tasks[] = {&local_argument_task, &local_task, &spill_task,
                                           &private_task, &private_vec4_task};

/* Kept back from the budget for ending the worker. */
static const double closing_seconds = 0.1;
enum { MAX_TURNS = 3 };

unsigned probe_bit(const char *name)
{
    for (size_t i = 0; i < probe_count; i++)
        if (str_equal_nocase(probes[i].name, name))
            return 1U << i;
    return 0;
}

unsigned probe_defaults(void)
{
    unsigned chosen = 0;
    for (size_t i = 0; i < probe_count; i++)
        chosen |= (unsigned)probes[i].by_default << i;
    return chosen;
}

unsigned probe_all(void)
{
    return (1U << probe_count) - 1;
}

void probe_add_inputs(struct strings *keys)
{
    strings_split(keys,
                  "compute software units group.max group.max.x mem.local mem.global mem.free "
                  "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT",
                  " ");
}

static void run_tasks(struct session *session, unsigned chosen, double deadline)
{
    void *states[COUNT_OF(tasks)];
    bool pending[COUNT_OF(tasks)];
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        states[i] = mem_zeroed(1, tasks[i]->state_size);
        pending[i] = chosen & probe_bit(tasks[i]->probe);
    }
    for (unsigned turn = 0; turn < MAX_TURNS; turn++) {
        unsigned weight_left = 0;
        for (size_t i = 0; i < COUNT_OF(tasks); i++)
            weight_left += pending[i] ? tasks[i]->weight : 0;
        for (size_t i = 0; i < COUNT_OF(tasks); i++) {
            double now = os_now();
            if (!pending[i] || (turn && now >= deadline))
                continue;
            session->compute->deadline = now + (deadline - now) * tasks[i]->weight / weight_left;
            weight_left -= tasks[i]->weight;
            pending[i] = !tasks[i]->run(session, states[i]);
        }
    }
    for (size_t i = 0; i < COUNT_OF(tasks); i++)
        free(states[i]);
}

/* A device that cannot run the plain kernel gets no value at all. */
static bool prepare(struct session *session, unsigned chosen)
{
    bool able = !fact_is_false(node_get(session->device, "compute"));
    session_progress(session, "starting");
    enum compute_status status = able ? session_check_health(session) : COMPUTE_OK;
    if (status && status != COMPUTE_BUDGET)
        node_add_finding(session->device, SEVERITY_WARNING, "cannot-compute",
                         "It cannot run a plain kernel (%s): %s.", compute_status_names[status],
                         session->compute->error);
    for (size_t i = 0; i < probe_count; i++) {
        if (!(chosen >> i & 1))
            continue;
        if (status)
            session_put_failure(session, probes[i].name, "", status);
        else
            session_put_missing(session, probes[i].name, "", able ? FACT_SKIPPED : FACT_UNSUPPORTED,
                                able ? "not measured"
                                     : "the device does not build and run compute kernels");
    }
    return able && !status;
}

void probe_device(struct node *device, struct compute *compute, unsigned chosen,
                  const struct probe_options *options)
{
    struct session session = {.device = device,
                              .compute = compute,
                              .options = options,
                              .api = node_api(device),
                              .software = fact_is_true(node_get(device, "software"))};
    double start = os_now(),
           deadline = start + options->budget - fmin(closing_seconds, options->budget / 10);
    compute->deadline = deadline;
    if (prepare(&session, chosen))
        run_tasks(&session, chosen, deadline);
    compute->deadline = deadline;
    compute_close(compute);
    session_put_real(&session, "probe.seconds", os_now() - start);
}
