#include "analyse/noise.h"

#include "base/mem.h"
#include "model/keys.h"

#include <fnmatch.h>
#include <math.h>
#include <string.h>

#define ANY INFINITY

/* The fraction by which the larger value may exceed the smaller. The first row that fits counts.
 * A software device's times and what follows from them show the host's load. */
static const struct tolerance {
    const char *pattern;
    double hardware, software;
} measured[] = {
    // clang-format off
    {"works.*.detail", ANY, ANY},
    {"works.*", 0, 0},
    {"*.spread", ANY, ANY},
    {"*.samples", ANY, ANY},
    {"probe.*.max", 0, 0.02}, /* a stack's last bytes depend on the environment's size */
    {"probe.spill.values", 0.04, 0.15},
    {"probe.lanes", 0, ANY},
    {"probe.subgroup", 0, ANY},
    {"probe.banks", 0, ANY},
    {"probe.cache.l[12]", 1, ANY},
    {"probe.flops.*", 0.1, ANY},
    {"probe.bandwidth.*load", 1, ANY}, /* by the memory that the host happens to give */
    {"probe.bandwidth.*", 0.1, ANY},
    {"probe.latency.*", 0.25, ANY},
    {"probe.launch", 1, ANY},
    {"*", ANY, ANY},
    // clang-format on
};

static bool is_large_size(const struct fact *fact)
{
    uint64_t size;
    return fact_u64(fact, &size) && size < 1ULL << 50 &&
           ((str_equal(fact->about.unit, "B") && size >= 256 * MIB) ||
            (str_equal(fact->about.unit, "KiB") && size >= 256 * KIB));
}

static double tolerance_of(const struct node *node, const struct fact *fact)
{
    const struct property *about = &fact->about;
    if (about->origin >= FACT_COMPILER && !str_starts(about->key, "kernel")) {
        const struct tolerance *row = measured;
        while (fnmatch(row->pattern, about->key, 0) != 0)
            row++;
        return fact_is_true(node_get(node, "software")) ? row->software : row->hardware;
    }
    /* A node mask is undefined outside Windows, and a CPU's clock is that of the moment. */
    if (about->marks || node->kind == NODE_REPORT || str_ends(about->key, "NODE_MASK_KHR") ||
        str_ends(about->key, ".deviceNodeMask") ||
        (str_equal(about->unit, "MHz") && fact_is_true(node_get(node, "software"))))
        return ANY;
    /* Firmware keeps a little memory, and a device without its own goes by what the host
     * has free. */
    if (is_large_size(fact))
        return fact_is_true(node_get(node, "mem.unified")) ||
                       fact_is_true(node_get(node, "software"))
                   ? 0.25
                   : 0.02;
    return 0;
}

enum noise noise_of(const struct node *node, const struct fact *fact)
{
    double tolerance = tolerance_of(node, fact);
    if (tolerance == ANY)
        return NOISE_ANY;
    return tolerance > 0 || fact->about.origin == FACT_MEASURED ? NOISE_SOME : NOISE_NONE;
}

struct interval {
    double low, high;
};

/* A search leaves the true value between the last size that passed and the first that failed. */
static struct interval interval_of(const struct node *node, const struct fact *fact)
{
    const char *key = fact->about.key;
    double value = 0, spread = 0, bound = INFINITY;
    fact_real(fact, &value);
    if (fact->about.origin != FACT_MEASURED)
        return (struct interval){value, value};
    if (str_ends(key, ".max") || str_ends(key, ".values")) {
        fact_real(node_sibling(node, key, str_ends(key, ".max") ? "fails_at" : "slow_at"), &bound);
        return (struct interval){value, fmax(value, bound - 1)};
    }
    if (node_finding(node, "busy"))
        return (struct interval){0, INFINITY};
    fact_real(node_getf(node, "%s.spread", key), &spread);
    return (struct interval){value / (1 + 3 * spread), value * (1 + 3 * spread)};
}

bool noise_explains(const struct node *before, const struct node *after, const char *key)
{
    const struct fact *first = node_get(before, key), *second = node_get(after, key);
    if (!fact_real(first, &(double){0}) || !fact_real(second, &(double){0}))
        return str_equal(first->text, second->text);
    double factor = 1 + fmax(tolerance_of(before, first), tolerance_of(after, second));
    struct interval a = interval_of(before, first), b = interval_of(after, second);
    return a.low <= b.high * factor && b.low <= a.high * factor;
}
