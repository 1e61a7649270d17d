/* What a compiler says of a kernel. */
#pragma once

#include "base/text.h"
#include "model/api.h"

#include <stdint.h>

enum kernel_stat {
    STAT_REGISTERS,
    STAT_SPILLED_REGISTERS,
    STAT_SPILL_BYTES,
    STAT_SCRATCH_BYTES,
    STAT_LOCAL_BYTES,
    STAT_GROUP_MAX,
    STAT_GROUP_MULTIPLE,
    STAT_COUNT
};
#define STAT_UNKNOWN (-1)
struct kernel_stats {
    int64_t value[STAT_COUNT];
};

void kernel_stats_forget(struct kernel_stats *stats);
/* In bytes, whichever way the driver counts them. */
int64_t kernel_stats_spilled(const struct kernel_stats *stats);

/* A user's own file. GLSL comes with its includes and definitions already in it. */
struct user_code {
    enum language language;
    const char *bytes;
    size_t size;
    const char *options; /* for OpenCL C */
};

enum { MAX_INSPECTED = 256 };
struct inspection {
    uint32_t outcome; /* an inspection_outcome */
    uint32_t count;
    struct inspected_kernel {
        char name[200];
        struct kernel_stats stats;
        int64_t declared_group; /* work-items, or STAT_UNKNOWN */
    } kernels[MAX_INSPECTED];
    char log[65536]; /* the compiler's, or why it was not asked */
};
enum inspection_outcome { INSPECTION_BUILT, INSPECTION_FAILED, INSPECTION_NOT_POSSIBLE };

/* For back ends: the next kernel, with nothing known but its name; NULL when there are too many. */
struct inspected_kernel *inspection_add(struct inspection *inspection, const char *name);
/* The number that stands right before `suffix` in a compiler's log, or STAT_UNKNOWN. */
int64_t compute_number_before(const char *log, const char *suffix);
