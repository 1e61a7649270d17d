#include "probe/kit/sample.h"
#include "probe/kit/step.h"

#include "base/mem.h"
#include "os/os.h"

#include <math.h>

const struct probe_info probes[] = {
    {"local", "largest local (shared) memory per work-group", true, false},
    {"private", "largest private array per work-item", true, false},
    {"spill", "live values per work-item before registers spill", true, true},
    {"works", "whether each feature gives right results, claimed or not", true, false},
    {"lanes", "lanes per compute unit, and the subgroup size", false, true},
    {"banks", "banks of local memory, and the cost of a conflict", false, true},
    {"cache", "cache sizes, and the latency of each memory", false, true},
    {"peak", "arithmetic, bandwidth and launch time at their best", false, true},
    {"atomics", "from what size a histogram is faster in local memory", false, true},
    {"lookup", "the fastest place for a lookup table", false, true},
    {"group", "the largest work-group that runs, and the best", false, true},
};
const size_t probe_count = COUNT_OF(probes);

/* What may upset a driver comes after the timed tasks. Those that can use up any amount of time
 * come late, and in their further turns get what the others left. */
static const struct task *const tasks[] = {&local_argument_task,
                                           &local_task,
                                           &spill_task,
                                           &fp32_task,
                                           &fp64_task,
                                           &fp16_task,
                                           &global_bandwidth_task,
                                           &local_bandwidth_task,
                                           &transfer_task,
                                           &lanes_task,
                                           &subgroup_task,
                                           &banks_task,
                                           &cache_task,
                                           &atomics_task,
                                           &lookup_task,
                                           &group_best_task,
                                           &group_max_task,
                                           &constant_task,
                                           &private_task,
                                           &private_vec4_task,
                                           &works_task};

/* Kept back from the budget for ending the worker. */
static const double closing_seconds = 0.1;
static const double grace_seconds = 4, busy_launch_ns = 1e6;
enum { MAX_TURNS = 3 };
/* llvmpipe reserves a private array for each of its lanes. The one that runs can then lie beyond
 * a guard page, in another thread's stack, where a size that is too large would pass. */
enum { MOST_CPU_LANES = 16 };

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
    strings_split(
        keys,
        "compute software units clock group.max group.max.x subgroup.size mem.local "
        "mem.global mem.free mem.alloc mem.constant fp16 fp64 int64 host.cores driver.name",
        " ");
    FOR_EACH_API (api) {
        const char *native[] = {api->native.cpu_vector, api->native.has_images,
                                api->native.cache_bytes, api->native.buffer_limits};
        for (size_t i = 0; i < COUNT_OF(native); i++)
            strings_split(keys, native[i], " ");
    }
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
            session->turn_end = now + (deadline - now) * tasks[i]->weight / weight_left;
            /* Killing a worker costs a restart, so a step that is under way gets some grace. */
            session->compute->deadline =
                session->turn_end + fmin(grace_seconds, (deadline - session->turn_end) / 2);
            weight_left -= tasks[i]->weight;
            /* The default probes find limits and shapes, which no clock changes. */
            if (!(probe_bit(tasks[i]->probe) & probe_defaults()))
                session_recover(session, sample_warm_up(session));
            pending[i] = !tasks[i]->run(session, states[i]);
        }
    }
    for (size_t i = 0; i < COUNT_OF(tasks); i++)
        free(states[i]);
}

/* Times launches of the plain kernel. On a GPU, slow ones have waited for another
 * program's turn. */
static enum compute_status time_launches(struct session *session, unsigned chosen)
{
    enum { LAUNCHES = 25 };
    double times[LAUNCHES];
    for (size_t i = 0; i < LAUNCHES; i++) {
        struct timing timing;
        enum compute_status status = session_check_health(session, &timing);
        if (status)
            return status;
        times[i] = fmax(timing.host_ns, 1);
    }
    struct curve_point point;
    step_estimate(times, LAUNCHES, &point, 1);
    session->launch_ns = point.y;
    session->busy = !session->software && point.y * (1 + point.spread) > busy_launch_ns;
    if (session->busy)
        node_add_finding(session->device, SEVERITY_WARNING, CODE_BUSY,
                         "A trivial launch takes %.1f ms: another program seems to be using it, "
                         "and timed results may be off.",
                         point.y * (1 + point.spread) / 1e6);
    if (chosen & probe_bit("peak"))
        sample_put_value(session, "probe.launch", point.y, point, LAUNCHES);
    return COMPUTE_OK;
}

/* One damaged entry in a driver's cache can abort every build. */
static enum compute_status check_health_twice(struct session *session)
{
    enum compute_status status = session_check_health(session, NULL);
    char *folder = (status == COMPUTE_BUILD_ERROR || status == COMPUTE_CRASH) &&
                           session->options->replace_cache
                       ? session->options->replace_cache(session->device)
                       : NULL;
    if (!folder)
        return status;
    char *error = str_copy(session->compute->error);
    compute_close(session->compute);
    status = session_check_health(session, NULL);
    if (!status)
        node_add_finding(
            session->device, SEVERITY_WARNING, CODE_CACHE_DAMAGED,
            "A plain kernel fails with the driver's cache in %s (%s), so it was probed "
            "with a private one. Fix: delete the entries that devinfo doctor names.",
            folder, error);
    free(error);
    free(folder);
    return status;
}

/* A device that cannot run the plain kernel gets no value at all. */
static bool prepare(struct session *session, unsigned chosen)
{
    bool able = !fact_is_false(node_get(session->device, "compute")), timed = false;
    for (size_t i = 0; i < probe_count; i++) {
        if (!(chosen >> i & 1))
            continue;
        session_put_missing(session, probes[i].name, "", able ? FACT_SKIPPED : FACT_UNSUPPORTED,
                            able ? "not measured"
                                 : "the device does not build and run compute kernels");
        timed |= probes[i].timed;
    }
    if (!able)
        return false;
    session_progress(session, "starting");
    enum compute_status status = check_health_twice(session);
    if (!status && timed)
        status = time_launches(session, chosen);
    if (status && status != COMPUTE_BUDGET && status != COMPUTE_HOST_SHORTAGE)
        node_add_finding(session->device, SEVERITY_WARNING, CODE_CANNOT_COMPUTE,
                         "It cannot run a plain kernel (%s): %s.", compute_status_names[status],
                         session->compute->error);
    for (size_t i = 0; status && i < probe_count; i++)
        if (chosen >> i & 1)
            session_put_failure(session, probes[i].name, "", status);
    if (chosen & probe_bit("works"))
        works_put(session, "works.kernel", status);
    return !status;
}

enum compute_status probe_plain(struct node *device, struct compute *compute)
{
    struct session session = {.device = device, .compute = compute};
    enum compute_status status = session_check_health(&session, NULL);
    works_put(&session, "works.kernel", status);
    return status;
}

void probe_device(struct node *device, struct compute *compute, unsigned chosen,
                  const struct probe_options *options)
{
    struct session session = {.device = device,
                              .compute = compute,
                              .options = options,

                              .software = fact_is_true(node_get(device, "software"))};
    double start = os_now(),
           deadline = start + options->budget - fmin(closing_seconds, options->budget / 10);
    compute->deadline = deadline;
    if (session.software && (chosen & probe_bit("private")))
        os_set_thread_guard(MOST_CPU_LANES);
    if (prepare(&session, chosen))
        run_tasks(&session, chosen, deadline);
    compute->deadline = deadline;
    compute_close(compute);
    os_set_thread_guard(0);
    session_put_real(&session, "probe.seconds", os_now() - start);
}
