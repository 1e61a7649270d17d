#include "worker/jobs.h"

#include "api/driver.h"
#include "base/mem.h"

#include <math.h>

enum { MAX_DRIVERS = 64 };

struct job *jobs_add(struct jobs *jobs, struct job *job)
{
    ARRAY_APPEND(jobs->items, jobs->count, job);
    return job;
}

static void split_by_driver(struct jobs *jobs, struct job *failed)
{
    failed->is_split = true;
    struct strings drivers = {0};
    api_find_drivers(failed->order.api, &drivers);
    for (size_t i = 0; i < MIN(drivers.count, MAX_DRIVERS); i++)
        jobs_add(jobs, job_start(failed->order.api, drivers.items[i], NULL, failed->options));
    strings_free(&drivers);
}

void jobs_run(struct jobs *jobs)
{
    for (;;) {
        struct process *running[MAX_APIS * (MAX_DRIVERS + 2)];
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
            if (job->needs_splitting && !job->is_split && !job->driver && !job->is_trial)
                split_by_driver(jobs, job);
        }
    }
}

struct job *jobs_start_trial(struct jobs *jobs, const struct api *api, const char *driver,
                             const struct strings *environment,
                             const struct worker_options *options)
{
    struct job *job = jobs_add(jobs, job_start(api, driver, environment, options));
    job->is_trial = true;
    return job;
}

void jobs_free(struct jobs *jobs)
{
    for (size_t i = 0; i < jobs->count; i++)
        job_free(jobs->items[i]);
    free(jobs->items);
}

struct node *worker_try(const struct api *api, const char *driver,
                        const struct strings *environment, const struct worker_options *options)
{
    struct jobs jobs = {0};
    struct job *job = jobs_start_trial(&jobs, api, driver, environment, options);
    jobs_run(&jobs);
    struct node *found = job->api;
    job->api = NULL;
    jobs_free(&jobs);
    return found;
}
