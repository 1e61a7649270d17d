/* Times a pointer chase through global memory. */
#pragma once

#include "probe/kit/sample.h"

enum { CHASE_ROUNDS = 5 };

struct chase {
    uint64_t footprint; /* bytes */
    uint32_t stride;    /* bytes from node to node */
    uint32_t detour; /* if not 0, each node is left by way of the word this many bytes behind it */
    bool warm;       /* whether the nodes are read once before the chase */
};

/* Sets the point's y, in ns per load, and its spread. `guess_ns` sizes the launches. */
enum compute_status chase_measure(struct session *session, struct chase chase, double guess_ns,
                                  struct curve_point *point);
