/* What the probes share. A probe is one or more tasks, which take turns with the device's budget.
 */
#pragma once

#include "model/keys.h"
#include "probe/probe.h"

enum timer_trust { TIMER_UNCHECKED, TIMER_DEVICE, TIMER_HOST };

struct session {
    struct node *device;
    struct compute *compute; /* its deadline is the end of the running task's turn */
    const struct probe_options *options;
    enum api_id api;
    bool software;
    enum timer_trust timer;
    double launch_ns; /* what the host's clock sees of a launch that does next to nothing */
    uint32_t launches;
};

struct task {
    const char *probe;
    unsigned weight; /* its share of the time that is left */
    size_t state_size;
    /* Puts its facts on the device. Returns false if more time would improve them: it may then get
     * another turn, with the state (zeroed at first) that it left. */
    bool (*run)(struct session *session, void *state);
};

extern const struct task local_task, local_argument_task, private_task, private_vec4_task,
    spill_task;

/* Kernel slots: the plain kernel stays in the first, and tasks use the others. */
enum { SLOT_PLAIN, SLOT_FIRST };

/* A number that differs for each launch, so that stale output never verifies. */
uint32_t session_seed(struct session *session);
PRINTF_LIKE(2) void session_progress(const struct session *session, const char *format, ...);
double session_time_left(const struct session *session);
/* An integer fact of the device, or `fallback`. */
uint64_t session_number(const struct session *session, const char *key, uint64_t fallback);
/* Runs the plain kernel and verifies it. */
enum compute_status session_check_health(struct session *session);

/* Most kernels leave, for each work-item, a checksum and their loop count plus the seed. */
struct outcome {
    uint32_t sum, steps;
};
enum { MAX_VERIFIED_ITEMS = 1024 };
/* Launches, and compares the first `items` outcomes with those expected, whose steps lack the seed.
 */
enum compute_status session_run(struct session *session, const struct launch *launch, uint32_t seed,
                                const struct outcome *expected, size_t items,
                                struct timing *timing);

void session_put_number(struct session *session, const char *key, uint64_t value);
void session_put_real(struct session *session, const char *key, double value);
/* Marks unknown each key that starts with `prefix`, is a key of that probe if one is named, and has
 * no value yet. */
PRINTF_LIKE(5)
void session_put_missing(struct session *session, const char *probe, const char *prefix,
                         enum fact_status status, const char *format, ...);
/* The same, with the last failure of the back end as the reason. */
void session_put_failure(struct session *session, const char *probe, const char *prefix,
                         enum compute_status failure);
/* Withdraws all of a probe's results, before a further turn. */
void session_reset(struct session *session, const char *probe);
