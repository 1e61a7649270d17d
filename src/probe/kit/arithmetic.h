/* The workload of flops.kernel, which gives both the peak rates and the lanes. */
#pragma once

#include "probe/kit/sample.h"

/* As sample_rate(), for that variant of the kernel, whose values have so many bytes. */
enum compute_status arithmetic_measure(struct session *session, const char *kernel, unsigned bytes,
                                       const char *key, double *rate);
