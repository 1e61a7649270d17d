#include "gather/measure.h"

#include "analyse/derive/physical.h"
#include "base/mem.h"
#include "gather/watch.h"
#include "kernel/judge.h"
#include "probe/probe.h"
#include "worker/cache.h"

struct campaign {
    const struct gather_request *request;
    const struct worker_options *worker;
    struct probe_options probing;
    struct seat {
        struct node *device;
        task_set tasks;
        size_t first; /* the first seat that may be the same hardware, whose gate they share */
        struct os_gate gate;
    } * seats;
    size_t count;
};

static char *replace_cache(struct node *device)
{
    return cache_make_private(&device->locator.environment) ? cache_folder_of(device) : NULL;
}

static void measure_seat(void *context, size_t index)
{
    struct campaign *campaign = context;
    struct seat *seat = &campaign->seats[index];
    const struct needs *needs = &campaign->request->needs;
    struct compute *compute = worker_compute(seat->device, campaign->worker);
    os_gate_enter(&campaign->seats[seat->first].gate);
    if (needs->code)
        kernel_judge(seat->device, compute, needs->code);
    else
        probe_device(seat->device, compute, seat->tasks, &campaign->probing);
    os_gate_leave(&campaign->seats[seat->first].gate);
    free(compute);
}

static void add_seat(struct campaign *campaign, const struct node *report, struct node *device)
{
    const struct needs *needs = &campaign->request->needs;
    task_set tasks = needs->narrow ? needs->narrow(device, needs->context) : needs->probes;
    probe_skip(device, needs->probes & ~tasks, "not measured, as it cannot change the answer");
    if (!tasks && !needs->code)
        return;
    ARRAY_APPEND(campaign->seats, campaign->count,
                 (struct seat){.device = device, .tasks = tasks, .first = campaign->count});
    const struct seat *added = &campaign->seats[campaign->count - 1];
    for (const struct seat *other = campaign->seats; other < added; other++) {
        if (physical_count_proven(report, (const struct node *[]){other->device, device}, 2, 2) ==
            2)
            continue;
        size_t kept = MIN(other->first, added->first), joined = MAX(other->first, added->first);
        for (size_t i = 0; i < campaign->count; i++)
            campaign->seats[i].first =
                campaign->seats[i].first == joined ? kept : campaign->seats[i].first;
    }
}

/* The vendor's own API reaches the most of a GPU, and one without pinned memory the least. */
static int rank_of(const struct node *device)
{
    return 4 * fact_is_true(node_get(device, "compute")) + 2 * !!device->api->driver->only_vendor +
           !!(device->api->abilities & CAN_PIN);
}

/* The health check takes one view of each GPU. A software device stands in only where there is no
 * other, or where it is asked for. */
static bool stands_for_hardware(const struct node *report, const struct node *device)
{
    bool is_spare =
             fact_is_true(node_get(device, "software")) && !node_get(report, "report.selection"),
         is_past = false;
    FOR_EACH_DEVICE (other, report) {
        is_past |= other == device;
        if (is_spare && !fact_is_true(node_get(other, "software")))
            return false;
        if (physical_same(other, device) && rank_of(other) + !is_past > rank_of(device))
            return false;
    }
    return true;
}

void measure_devices(struct node *report, const struct gather_request *request,
                     const struct worker_options *worker)
{
    const struct needs *needs = &request->needs;
    bool checks_health = needs->probes & tasks_of_health();
    double load = request->load_seconds > 0 ? request->load_seconds : 10,
           usual_budget = checks_health                  ? 3 * (load + 60)
                          : needs->probes == tasks_all() ? 30
                                                         : 15;
    struct watch watch = {.report = report,
                          .worker = *worker,
                          .has_failed =
                              node_finding(node_child(report, "host"), CODE_STATE_UNKNOWN) != NULL};
    struct os_gate link = {0};
    struct campaign campaign = {
        .request = request,
        .worker = worker,
        .probing = {.budget = request->budget > 0 ? request->budget : usual_budget,
                    .load_seconds = load,
                    .exhaustive = request->exhaustive,
                    .is_patient = request->budget > 0 || request->exhaustive,
                    .progress = request->progress,
                    .replace_cache = replace_cache,
                    .refresh_state = watch_refresh,
                    .watch = &watch,
                    .link = &link}};
    if (needs->probes)
        watch_recount_processes(&watch);
    FOR_EACH_DEVICE (device, report)
        if (!needs->once_per_gpu || stands_for_hardware(report, device))
            add_seat(&campaign, report, device);
    if (needs->once_per_gpu)
        os_run_together(measure_seat, &campaign, campaign.count);
    for (size_t i = 0; !needs->once_per_gpu && i < campaign.count; i++)
        measure_seat(&campaign, i);
    free(campaign.seats);
}
