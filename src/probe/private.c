/* The largest dynamically indexed array per work-item. */
#include "probe/kit/array.h"

#include "base/mem.h"
#include "model/units.h"
#include "os/os.h"

static const uint64_t cpu_cap = 64 * MIB, gpu_cap = 64 * KIB, exhaustive_factor = 16;
/* A GPU reserves the array for every work-item that it could hold at once, even to run one. Where
 * it does not say how large it is, it is taken to be many units with little memory. */
static const uint64_t items_per_unit = 2048, assumed_units = 128, assumed_memory = 4 * GIB;

static enum compute_status trial(struct session *session, const struct limit *limit, uint32_t size)
{
    return array_trial(session, limit, size, 1, false);
}

static const struct limit scalars = {"probe.private", "private array", 4, trial, "private"};
static const struct limit vectors = {"probe.private_vec4", "private array of 4-vectors", 16, trial,
                                     "private-vec4"};

static void begin(struct session *session, const struct limit *limit, struct limit_state *state)
{
    bool exhaustive = session->options->exhaustive, retry = limit_has_begun(state);
    *state = (struct limit_state){0};
    uint64_t hint = limit == &vectors && !retry ? limit_found(session, &scalars) : 0,
             start = hint ? hint : 64ULL * limit->step;
    /* A CPU's OpenCL keeps the array on a thread's stack. GLSL compilers take too long to start
     * there. */
    uint64_t stack;
    if (!hint && !retry && session->software && session_can(session, CAN_BUILD_LARGE_ARRAYS) &&
        os_limit(OS_STACK, &stack))
        start = stack - stack / 256;
    uint64_t cap = (session->software ? cpu_cap : gpu_cap) * (exhaustive ? exhaustive_factor : 1);
    uint64_t memory = session_number(session, "mem.global", assumed_memory);
    /* Not even --exhaustive asks for more than is free. */
    uint64_t allowed =
        MIN(memory / (exhaustive ? 2 : 4), session_number(session, "mem.free", memory) / 4 * 3);
    uint64_t affordable = allowed / items_per_unit /
                          MAX(session_number(session, "units", assumed_units), 1) / 256 * 256;
    if (!session->software && affordable < cap)
        limit_begin(state, limit, start, hint != 0, affordable,
                    "a larger array could reserve over %s of the device's memory",
                    units_bytes(allowed).text);
    else
        limit_begin(state, limit, start, hint != 0, cap, "the search ends at %s",
                    units_bytes(cap).text);
}

static void put_stack(struct session *session)
{
    const struct property *about = key_about("probe.private.stack");
    uint64_t bytes;
    if (!session->software)
        node_put_unknown(session->device, about, FACT_UNSUPPORTED,
                         "the device does not use the host's stack");
    else if (os_limit(OS_STACK, &bytes))
        session_put_number(session, about->key, bytes);
    else
        node_put_unknown(session->device, about, FACT_UNSUPPORTED,
                         "unlimited, so threads get the C library's default");
}

static bool run(struct session *session, const struct limit *limit, struct limit_state *state)
{
    /* If the last turn did not even suffice for the first size, this one begins with a
     * small one. */
    if (!state->search.trials)
        begin(session, limit, state);
    put_stack(session);
    return limit_run(session, limit, state);
}

static bool run_scalars(struct session *session, void *state)
{
    return run(session, &scalars, state);
}

static bool run_vectors(struct session *session, void *state)
{
    return run(session, &vectors, state);
}

/* Light, because these answer at once and only gain precision from further turns. */
const struct task private_task = {"private", 2, sizeof(struct limit_state), run_scalars};
const struct task private_vec4_task = {"private", 1, sizeof(struct limit_state), run_vectors};
