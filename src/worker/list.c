/* Runs the APIs' workers side by side. Where a driver takes the loader down with it, each of that
 * API's drivers is loaded alone, and the results are put together. */
#include "worker/job.h"

#include "api/api.h"
#include "base/mem.h"
#include "base/os.h"

#include <math.h>

enum { MAX_DRIVERS = 64 };

struct jobs {
    struct job **items;
    size_t count;
};

static void split_by_driver(struct jobs *jobs, const struct job *failed)
{
    struct strings drivers = {0};
    apis[failed->order.api]->find_drivers(&drivers);
    for (size_t i = 0; i < MIN(drivers.count, MAX_DRIVERS); i++)
        ARRAY_APPEND(
            jobs->items, jobs->count,
            job_start(failed->order.api, drivers.items[i], failed->order.wanted, failed->options));
    strings_free(&drivers);
}

static void run(struct jobs *jobs)
{
    for (;;) {
        struct process *running[API_COUNT * (MAX_DRIVERS + 1)];
        size_t count = 0, known = jobs->count;
        double deadline = INFINITY;
        for (size_t i = 0; i < known; i++) {
            if (!jobs->items[i]->finished) {
                running[count++] = &jobs->items[i]->process;
                deadline = fmin(deadline, jobs->items[i]->deadline);
            }
        }
        if (!count)
            return;
        process_wait(running, count, deadline);
        for (size_t i = 0; i < known; i++) {
            struct job *job = jobs->items[i];
            if (job->finished)
                continue;
            job_advance(job);
            if (job->failed_at_start && !job->order.driver)
                split_by_driver(jobs, job);
        }
    }
}

/* A manifest and a variable can name one library, which Khronos's loader opens once. */
static bool is_merged(const struct node *api, const struct job *job)
{
    const char *library = fact_value(node_get(job->api->first_child, "driver.library"));
    for (const struct node *each = api->first_child; library && each; each = each->next_sibling)
        if (str_equal(node_text(each, "driver.library", ""), library))
            return true;
    return false;
}

/* A driver that is alone and finds nothing says nothing about the API as a whole. */
static void merge(struct node *api, const struct job *job)
{
    if (is_merged(api, job))
        return;
    while (job->api->first_child)
        node_move(job->api->first_child, api);
    for (size_t i = 0; i < job->api->fact_count; i++)
        if (!fact_known(node_get(api, job->api->facts[i]->about.key)))
            node_put(api, job->api->facts[i]);
    for (size_t i = 0; i < job->api->finding_count; i++) {
        const struct finding *finding = &job->api->findings[i];
        if (!job->order.driver || !str_equal(finding->code, "no-devices"))
            node_add_finding(api, finding->severity, finding->code, "%s", finding->message);
    }
}

static void assemble(struct node *api, const struct jobs *jobs)
{
    const struct job *together = NULL;
    size_t alone = 0, culprits = 0;
    for (size_t i = 0; i < jobs->count; i++) {
        const struct job *job = jobs->items[i];
        if (job->order.api != node_api(api))
            continue;
        if (!job->order.driver) {
            together = job;
            continue;
        }
        alone++;
        culprits += job->failed_at_start;
        merge(api, job);
    }
    if (together && !culprits)
        merge(api, together);
    if (alone && !culprits)
        node_add_finding(api, SEVERITY_WARNING, "fail-together",
                         "Each driver works alone, as listed here, but they fail when loaded "
                         "together, as applications load them.");
    else if (alone > culprits)
        node_add_finding(api, SEVERITY_NOTE, "loaded-alone",
                         "The other drivers were loaded one by one. Applications load them "
                         "together, and meet the same fault.");
}

static void number_nodes(struct node *api)
{
    unsigned platforms = 0, devices = 0;
    FOR_EACH_NODE (node, api) {
        if (node == api)
            continue;
        char *id = node->kind == NODE_PLATFORM ? str_format("%s:p%u", api->id, platforms++)
                                               : str_format("%s:%u", api->id, devices++);
        node_set_id(node, id);
        free(id);
    }
}

void worker_list(struct node *report, unsigned api_mask, const struct strings *wanted,
                 const struct worker_options *options)
{
    struct jobs jobs = {0};
    for (enum api_id api = 0; api < API_COUNT; api++)
        if (api_mask & API_BIT(api))
            ARRAY_APPEND(jobs.items, jobs.count, job_start(api, NULL, wanted, options));
    run(&jobs);
    for (enum api_id api = 0; api < API_COUNT; api++) {
        if (!(api_mask & API_BIT(api)))
            continue;
        struct node *node = node_new(report, NODE_API, api_ids[api]);
        assemble(node, &jobs);
        number_nodes(node);
    }
    for (size_t i = 0; i < jobs.count; i++)
        job_free(jobs.items[i]);
    free(jobs.items);
}
