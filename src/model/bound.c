#include "model/bound.h"

#include "base/mem.h"

bool bound_is_lower(const struct node *device, const char *key)
{
    static const char *const failures[] = {"build error", "launch error", "wrong result", "crash"};
    uint64_t values, slow_at;
    if (str_equal(key, "probe.spill.values"))
        return fact_u64(node_get(device, key), &values) &&
               fact_u64(node_sibling(device, key, "slow_at"), &slow_at) && slow_at > values + 1;
    const char *stop = fact_value(node_sibling(device, key, "stop"));
    return str_ends(key, ".max") && (!stop || str_index(stop, failures, COUNT_OF(failures)) < 0);
}
