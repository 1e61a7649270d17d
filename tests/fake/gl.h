/* What the EGL and the GL half of the fake vendor library share. */
#pragma once

#include "script.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

struct entry {
    const char *name;
    void *function;
};

/* It ends with a NULL name. */
extern const struct entry gl_entries[];
extern int current_device;
extern bool current_is_es;
