/* The environment variables that affect drivers. A report holds no others. */
#pragma once

#include "model/tree.h"

struct driver_variable {
    const char *name;
    unsigned apis;
    const char *effect; /* for one that may hide or alter devices; else NULL */
};
extern const struct driver_variable driver_variables[];
extern const size_t driver_variable_count;
