/* Takes each device of a live report through the probes, the health check or a user's code. */
#pragma once

#include "gather/gather.h"
#include "worker/worker.h"

void measure_devices(struct node *report, const struct gather_request *request,
                     const struct worker_options *worker);
