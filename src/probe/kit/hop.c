#include "probe/kit/hop.h"

enum compute_status banks_hop(struct session *session, void *context, size_t index,
                              uint32_t iterations, struct timing *timing, double *operations)
{
    const struct hopping *hopping = context;
    uint32_t stride = (uint32_t)hopping->points[index].x;
    struct outcome expected[BANKS_MAX_GROUP];
    for (uint32_t item = 0; item < hopping->group; item++)
        expected[item] = (struct outcome){item * stride, iterations};
    *operations = 16.0 * iterations;
    return session_run(
        session, (struct kernel_spec){.name = "banks", .size = TILE_WORDS, .group = hopping->group},
        (struct launch){.kernel = SLOT_FIRST, .groups = 1, .params = {iterations, stride}},
        expected, hopping->group, timing);
}
