#include "base/mem.h"
#include "compute/compute.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int64_t kernel_stats_spilled(const struct kernel_stats *stats)
{
    int64_t registers = stats->value[STAT_SPILLED_REGISTERS];
    return registers == STAT_UNKNOWN || stats->value[STAT_SPILL_BYTES] != STAT_UNKNOWN
               ? stats->value[STAT_SPILL_BYTES]
               : 4 * registers;
}

void kernel_stats_forget(struct kernel_stats *stats)
{
    for (size_t i = 0; i < STAT_COUNT; i++)
        stats->value[i] = STAT_UNKNOWN;
}

struct inspected_kernel *inspection_add(struct inspection *inspection, const char *name)
{
    inspection->has_more = inspection->count == MAX_INSPECTED;
    if (inspection->has_more)
        return NULL;
    struct inspected_kernel *kernel = &inspection->kernels[inspection->count++];
    snprintf(kernel->name, sizeof kernel->name, "%s", name);
    kernel_stats_forget(&kernel->stats);
    kernel->local_arguments = kernel->constant_arguments = STAT_UNKNOWN;
    return kernel;
}

enum compute_status inspection_end(struct inspection *inspection, enum inspection_outcome outcome,
                                   const char *format, ...)
{
    struct text log = {0};
    TEXT_ADD_ARGUMENTS(&log, format);
    snprintf(inspection->log, sizeof inspection->log, "%s", log.data);
    text_free(&log);
    inspection->outcome = outcome;
    return COMPUTE_OK;
}

int64_t compute_number_before(const char *log, const char *suffix)
{
    const char *end = strstr(log, suffix), *start = end;
    while (start && start > log && start[-1] >= '0' && start[-1] <= '9')
        start--;
    return start == end ? STAT_UNKNOWN : strtoll(start, NULL, 10);
}

int64_t compute_number_after(const char *log, const char *prefix)
{
    const char *found = strstr(log, prefix);
    return found ? strtoll(found + strlen(prefix), NULL, 10) : STAT_UNKNOWN;
}

int64_t group_items(const uint32_t group[3])
{
    double items = (double)group[0] * group[1] * group[2];
    return items > 0 ? (int64_t)MIN(items, 1e18) : STAT_UNKNOWN;
}
