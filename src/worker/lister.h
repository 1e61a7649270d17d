/* The child's side of a listing: runs one API's collector and streams what it learns. */
#pragma once

#include "model/sink.h"

/* Which node a worker is talking about. */
struct place {
    uint32_t kind, platform, device;
};

/* A step that ended an earlier worker. */
struct fault {
    struct place place;
    char *step;
    struct refusal refusal;
};

struct listing_order {
    const struct api *api;
    struct strings environment;
    const struct strings *wanted;
    struct fault *faults;
    size_t fault_count;
    bool exits_in_full; /* as an application does, in the step STEP_EXIT */
};
#define STEP_EXIT "exit"

/* A process body; its argument is a listing_order. */
void lister_main(int channel, void *order);
