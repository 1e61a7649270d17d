/* Second attempts at a listing, with a likely cause of trouble taken away. Each replaces the API's
 * node if it does better, and then says so in a finding. */
#pragma once

#include "worker/worker.h"

struct layers {
    struct strings names, switches;
};

/* `without` is the listing with all layers off; the two nodes may change places. */
void retry_without_layers(struct node **api, struct node **without, const struct layers *layers,
                          const struct worker_options *options);
void retry_with_private_cache(struct node **api, const struct worker_options *options);
