/* Where a lookup table is fastest, and how large a constant buffer can be. */
#include "probe/kit/limit.h"
#include "probe/kit/sample.h"

#include "base/mem.h"
#include "model/units.h"

#include <math.h>
#include <stdio.h>

enum { ENTRIES = 1024, PLACES = 4, ROUNDS = 9, CHECKED = 4, START = 12345 };
static const double tie = 1.1;
static const uint64_t constant_cap = 4 * MIB;
static const char *const patterns[] = {"uniform", "scattered"};
static const struct place {
    const char *name;
    struct kernel_spec spec;
    enum extra_argument extra;
} places[PLACES] = {{"constant", {"lookup-constant", ENTRIES / 4, 0, 0}, EXTRA_CONSTANT},
                    {"global", {"lookup", 1, 0, 0}, EXTRA_NONE},
                    {"local", {"lookup-local", 1, 0, 0}, EXTRA_NONE},
                    {"image", {"lookup-image", 1, 0, 0}, EXTRA_IMAGE}};

struct race {
    uint32_t pattern;
    size_t count;
    const struct place *runners[PLACES];
    uint32_t iterations[PLACES]; /* each its own: one place can be 30 times slower than another */
};

/* One byte, which is what an image's channel holds. */
static uint32_t entry(uint32_t index)
{
    return session_data_word(index) >> 24;
}

static enum compute_status run_point(struct session *session, void *context, size_t index,
                                     uint32_t iterations, struct timing *timing, double *operations)
{
    const struct race *race = context;
    struct kernel_spec spec = race->runners[index]->spec;
    spec.group = session_group(session, session->software ? 16 : 256);
    spec.mode = race->pattern;
    iterations = race->iterations[index] ? race->iterations[index] : iterations;
    struct outcome expected[CHECKED];
    for (uint32_t item = 0; item < CHECKED; item++) {
        expected[item] = (struct outcome){0, iterations};
        for (uint32_t step = 0, x = START + race->pattern * item * item * 2654435761U;
             step < 16 * iterations; step++)
            expected[item].sum += entry((x = session_next_random(x)) >> 22);
    }
    const struct launch launch = {SLOT_FIRST + (uint32_t)index,
                                  session_filling_groups(session),
                                  {iterations, START},
                                  race->runners[index]->extra,
                                  4 * ENTRIES,
                                  0};
    *operations = 16.0 * iterations * spec.group * launch.groups;
    return session_run(session, spec, launch, expected, MIN(spec.group, CHECKED), timing);
}

static enum compute_status write_table(struct session *session)
{
    uint32_t table[ENTRIES];
    for (uint32_t i = 0; i < ENTRIES; i++)
        table[i] = entry(i);
    return compute_write(session->compute, BUFFER_SRC, table, sizeof table);
}

static struct label key_of(const struct race *race, const struct place *place)
{
    struct label key;
    snprintf(key.text, sizeof key.text, "probe.lookup.%s%s%s", patterns[race->pattern],
             place ? "." : "", place ? place->name : "");
    return key;
}

/* A place that the device does not have drops out of the race. */
static enum compute_status enter(struct session *session, struct race *race,
                                 const struct place *place)
{
    if (place->extra == EXTRA_IMAGE &&
        fact_is_false(node_get(session->device, session->device->api->native.has_images))) {
        session_put_missing(session, NULL, key_of(race, place).text, FACT_UNSUPPORTED,
                            "the device has no images");
        return COMPUTE_OK;
    }
    session_progress(session, "%s lookups, %s", patterns[race->pattern], place->name);
    race->runners[race->count] = place;
    uint32_t iterations;
    enum compute_status status = write_table(session);
    status = status
                 ? status
                 : sample_calibrate(session, &(struct workload){run_point, race, SAFE_ITERATIONS},
                                    race->count, session->software ? 3e-3 : 1e-3, &iterations);
    if (!status)
        race->iterations[race->count++] = iterations;
    if (!compute_status_blames_kernel(status))
        return status;
    session_finish(session, key_of(race, place).text, status);
    return COMPUTE_OK;
}

static enum compute_status run_race(struct session *session, struct race *race)
{
    struct curve_point points[PLACES];
    enum compute_status status = COMPUTE_OK;
    for (size_t i = 0; !status && i < PLACES; i++)
        status = enter(session, race, &places[i]);
    if (!status && race->count < 2)
        return COMPUTE_LAUNCH_ERROR; /* the last place's failure says why */
    status = status ? status : write_table(session);
    status = status ? status
                    : sample_points(session, &(struct workload){run_point, race, 1}, 1, ROUNDS,
                                    points, race->count);
    if (status)
        return status;
    double best = INFINITY;
    for (size_t i = 0; i < race->count; i++)
        best = fmin(best, points[i].y);
    struct text winners = {0};
    for (size_t i = 0; i < race->count; i++) {
        sample_put_value(session, key_of(race, race->runners[i]).text, 1e9 / points[i].y, points[i],
                         ROUNDS);
        if (points[i].y <= tie * best)
            text_join(&winners, " ", "%s", race->runners[i]->name);
    }
    node_put_value(session->device, key_about(key_of(race, NULL).text), "%s",
                   text_string(&winners));
    text_free(&winners);
    return COMPUTE_OK;
}

static bool run_lookup(struct session *session, void *state)
{
    (void)state;
    bool finished = true;
    for (uint32_t pattern = 0; pattern < COUNT_OF(patterns); pattern++) {
        struct race race = {.pattern = pattern};
        if (!fact_known(node_get(session->device, key_of(&race, NULL).text)))
            finished &= session_finish(session, key_of(&race, NULL).text, run_race(session, &race));
    }
    return finished;
}

static enum compute_status try_constant(struct session *session, const struct limit *limit,
                                        uint32_t size)
{
    enum { MOST_VISITS = 4096 };
    uint32_t words = 4 * size, stride = words / MOST_VISITS + 1, seed = session_seed(session),
             *data = mem_zeroed(words, sizeof *data);
    struct outcome expected = {0, (words - 1) / stride + 2};
    for (uint32_t step = 0; step < expected.steps; step++) {
        uint32_t index = MIN(step * stride, words - 1);
        data[index] = session_data_word(index ^ seed);
        expected.sum = expected.sum * 31 + data[index];
    }
    enum compute_status status =
        compute_write(session->compute, BUFFER_SRC, data, words * sizeof *data);
    free(data);
    const struct launch launch = {
        SLOT_FIRST,         1, {words - 1, stride, seed, expected.steps}, EXTRA_CONSTANT,
        size * limit->step, 0};
    return status ? status
                  : session_run(session,
                                (struct kernel_spec){
                                    "constant",
                                    session_can(session, CAN_CONSTANT_AT_LAUNCH) ? 1 : size, 1, 0},
                                launch, &expected, 1, NULL);
}

static bool run_constant(struct session *session, void *state)
{
    static const struct limit limit = {"probe.constant", "constant buffer", 16, try_constant,
                                       "constant"};
    return limit_run_from_report(session, &limit, state, session_number(session, "mem.constant", 0),
                                 0, constant_cap);
}

const struct task lookup_task = {"lookup", 10, 0, run_lookup},
                  constant_task = {"lookup", 2, sizeof(struct limit_state), run_constant};
