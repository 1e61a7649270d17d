/* The largest local (shared) memory per work-group. */
#include "probe/array.h"

#include "base/mem.h"
#include "model/units.h"

enum { GROUP = 64 };
static const uint64_t usual_cap = 4 * MIB, exhaustive_cap = 64 * MIB;

static enum compute_status trial(struct session *session, const struct limit *limit, uint32_t size)
{
    uint64_t most =
        MIN(session_number(session, "group.max", 1), session_number(session, "group.max.x", 1));
    return array_trial(session, limit, size, (uint32_t)MAX(MIN(most, GROUP), 1),
                       str_ends(limit->kernel, "-arg"));
}

static const struct limit declared = {"probe.local", "local array", 4, trial, "local"};
static const struct limit argument = {"probe.local_arg", "local argument", 4, trial, "local-arg"};

static bool run(struct session *session, const struct limit *limit, struct limit_state *state)
{
    uint64_t reported = session_number(session, "mem.local", 0);
    bool within_reported = session->api == API_VULKAN && !session->options->exhaustive;
    if (within_reported && !reported) {
        session_put_missing(session, NULL, "probe.local.", FACT_SKIPPED,
                            "Vulkan forbids passing its limit, which is not known");
        return true;
    }
    if (!limit_has_begun(state)) {
        /* An argument's size needs no new build, so that search goes first and gives the hint. */
        uint64_t hint = limit == &declared ? limit_found(session, &argument) : 0;
        uint64_t start = hint ? hint : reported;
        uint64_t cap = MAX(session->options->exhaustive ? exhaustive_cap : usual_cap,
                           4 * MIN(reported, exhaustive_cap));
        if (within_reported)
            limit_begin(
                state, limit, start, true, reported,
                "Vulkan leaves more than the reported size undefined; --exhaustive tries it");
        else
            limit_begin(state, limit, start ? start : KIB, start != 0, cap, "the search ends at %s",
                        units_bytes(cap).text);
    }
    return limit_run(session, limit, state);
}

static bool run_declared(struct session *session, void *state)
{
    return run(session, &declared, state);
}

static bool run_argument(struct session *session, void *state)
{
    if (session->api == API_OPENCL)
        return run(session, &argument, state);
    session_put_missing(session, NULL, "probe.local_arg.", FACT_UNSUPPORTED,
                        "only OpenCL has __local arguments");
    return true;
}

const struct task local_task = {"local", 3, sizeof(struct limit_state), run_declared};
const struct task local_argument_task = {"local", 3, sizeof(struct limit_state), run_argument};
