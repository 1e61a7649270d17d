#include "probe/kit/array.h"

#include <stdio.h>

/* Two loops of this length stay under Mesa's loop cap. A longer array is visited at a stride, but
 * never one that could step over the guard page of a stack. */
enum { MAX_VISITS_PER_ITEM = 16385, PAGE_BYTES = 4096 };

static uint32_t element_value(uint32_t index, uint32_t seed, bool vector)
{
    uint32_t value = (index ^ seed) * 2654435761U;
    return vector ? value ^ (value * 3 + value * 5) ^ (value * 7) : value;
}

enum compute_status array_trial(struct session *session, const struct limit *limit, uint32_t size,
                                uint32_t group, enum extra_argument extra)
{
    uint32_t last = size - 1, stride = 1, seed = session_seed(session);
    while (last / stride >= MAX_VISITS_PER_ITEM * group && stride * limit->step < PAGE_BYTES)
        stride *= 2;
    uint32_t visits = (last + stride - 1) / stride + 1;

    struct outcome expected[MAX_VERIFIED_ITEMS];
    for (uint32_t item = 0; item < group; item++) {
        expected[item] = (struct outcome){0};
        for (uint32_t k = item; k < visits; k += group) {
            expected[item].sum =
                expected[item].sum * 31 +
                element_value(MIN((visits - 1 - k) * stride, last), seed, limit->step == 16);
            expected[item].steps += 2;
        }
    }
    /* Opting in marks a build for good, so that is one of its own. */
    struct kernel_spec spec = {
        .size = extra ? 1 : size, .group = group, .mode = extra == EXTRA_LOCAL_OPTED_IN};
    snprintf(spec.name, sizeof spec.name, "%s", limit->kernel);
    const struct launch launch = {.kernel = SLOT_FIRST,
                                  .groups = 1,
                                  .params = {last, stride, seed, visits},
                                  .extra = extra,
                                  .extra_bytes = size * limit->step};
    return session_run(session, spec, launch, expected, group, NULL);
}
