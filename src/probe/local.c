/* The largest local (shared) memory per work-group. */
#include "probe/kit/array.h"

#include "base/mem.h"

enum { GROUP = 64 };
static const uint64_t usual_cap = 4 * MIB, exhaustive_cap = 64 * MIB;

static enum compute_status trial(struct session *session, const struct limit *limit, uint32_t size)
{
    return array_trial(session, limit, size, session_group(session, GROUP),
                       str_ends(limit->kernel, "-arg"));
}

static const struct limit declared = {"probe.local", "local array", 4, trial, "local"};
static const struct limit argument = {"probe.local_arg", "local argument", 4, trial, "local-arg"};

static bool run(struct session *session, const struct limit *limit, struct limit_state *state)
{
    /* An argument's size needs no new build, so that search goes first and gives the hint. */
    uint64_t hint = limit == &declared ? limit_found(session, &argument) : 0;
    uint64_t cap = MAX(session->options->exhaustive ? exhaustive_cap : usual_cap,
                       4 * MIN(session_number(session, "mem.local", 0), exhaustive_cap));
    return limit_run_from_report(session, limit, state, session_number(session, "mem.local", 0),
                                 hint, cap);
}

static bool run_declared(struct session *session, void *state)
{
    return run(session, &declared, state);
}

static bool run_argument(struct session *session, void *state)
{
    if (session_can(session, CAN_LOCAL_ARGUMENT))
        return run(session, &argument, state);
    session_put_inapplicable(session, "probe.local_arg.", CAN_LOCAL_ARGUMENT, "__local arguments");
    return true;
}

const struct task local_task = {"local", 3, sizeof(struct limit_state), run_declared};
const struct task local_argument_task = {"local", 5, sizeof(struct limit_state), run_argument};
