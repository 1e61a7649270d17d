/* Whether each feature gives right results, whatever the driver claims. */
#include "probe/kit/session.h"

#include "base/mem.h"
#include "os/os.h"

#include <math.h>

void works_put(struct session *session, const char *key, enum compute_status status)
{
    char *detail = str_format("%s.detail", key);
    if (!status || compute_status_blames_kernel(status)) {
        node_put_value(session->device, key_about(key), status ? "false" : "true");
        node_put_value(session->device, key_about(detail), "%s%s%s",
                       status ? compute_status_names[status] : "verified", status ? ": " : "",
                       status ? session->compute->error : "");
    } else {
        session_put_failure(session, "works", key, status);
    }
    free(detail);
}

static enum compute_status check(struct session *session, struct kernel_spec spec, uint32_t x,
                                 uint32_t y, uint32_t sum)
{
    uint32_t input[16];
    for (uint32_t i = 0; i < COUNT_OF(input); i++)
        input[i] = x + i * y;
    enum compute_status status = compute_write(session->compute, BUFFER_SRC, input, sizeof input);
    return status ? status
                  : session_run(session, spec, (struct launch){SLOT_FIRST, 1, .params = {x, y}},
                                &(struct outcome){sum, 0}, 1, NULL);
}

static enum compute_status fp64(struct session *session)
{
    return check(session, (struct kernel_spec){"works-fp64", 1, 1, 0}, 0xDEADBEEF, 0x12345678,
                 0x123456);
}

static enum compute_status int64(struct session *session)
{
    return check(session, (struct kernel_spec){"works-int64", 1, 1, 0}, 0xDEADBEEF, 0x12345678,
                 (uint32_t)(0xDEADBEEFULL * 0x12345678 >> 32));
}

static enum compute_status vector16(struct session *session)
{
    const uint32_t x = 77777, y = 1234567;
    uint32_t sum = 0;
    for (uint32_t i = 0; i < 8; i++)
        sum += (((x + i * y) * x) ^ ((x + (15 - i) * y) * x)) * (i % 2 ? 3 : 1);
    return check(session, (struct kernel_spec){"works-vector16", 1, 1, 0}, x, y, sum);
}

static enum compute_status atomics(struct session *session)
{
    uint32_t group = session_group(session, 64), *zeros = mem_zeroed(DATA_WORD + 1, sizeof *zeros);
    enum compute_status status =
        compute_write(session->compute, BUFFER_DST, zeros, (DATA_WORD + 1) * sizeof *zeros);
    free(zeros);
    return status ? status
                  : check(session, (struct kernel_spec){"works", 1, group, 0}, 0, 0,
                          1 + 16 + 256 * group);
}

static const struct feature {
    const char *key, *claim;
    enum compute_status (*try)(struct session *session); /* NULL for an exercise */
    enum exercise exercise;
    enum ability needs;
} features[] = {
    {"works.fp64", "fp64", .try = fp64},
    {"works.int64", "int64", .try = int64},
    {"works.vector16", .try = vector16, .needs = CAN_WIDE_VECTORS},
    {"works.atomics", .try = atomics},
    {"works.struct_args", .exercise = EXERCISE_STRUCT_ARGS, .needs = CAN_EXERCISE},
    {"works.out_of_order", .exercise = EXERCISE_OUT_OF_ORDER, .needs = CAN_EXERCISE},
    {"works.native_kernel", .exercise = EXERCISE_NATIVE_KERNEL, .needs = CAN_EXERCISE},
    {"works.device_enqueue", .exercise = EXERCISE_DEVICE_ENQUEUE, .needs = CAN_EXERCISE},
};

struct progress {
    bool done[COUNT_OF(features)];
};

static bool run(struct session *session, void *state)
{
    bool *done = ((struct progress *)state)->done, all_done = true;
    double deadline = session->compute->deadline;
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        const struct feature *feature = &features[i];
        if (!session_can(session, feature->needs)) {
            session_put_inapplicable(session, feature->key, feature->needs, "this");
        } else if (!session_can(session, CAN_PASS_LIMITS) && feature->claim &&
                   !fact_is_true(node_get(session->device, feature->claim))) {
            session_put_missing(session, "works", feature->key, FACT_SKIPPED,
                                "it is not claimed, and %s forbids trying",
                                session->device->api->title);
        } else if (!done[i]) {
            /* A feature that hangs leaves some time for the others. */
            session->compute->deadline =
                i + 1 < COUNT_OF(features) ? deadline - fmax(deadline - os_now(), 0) / 4 : deadline;
            session_progress(session, "%s", feature->key);
            enum compute_status status =
                feature->try ? feature->try(session)
                             : compute_exercise(session->compute, feature->exercise);
            status = session_confirm(session, status);
            works_put(session, feature->key, status);
            done[i] = status != COMPUTE_BUDGET;
            all_done &= done[i];
        }
    }
    return all_done;
}

const struct task works_task = {"works", 10, sizeof(struct progress), run};
