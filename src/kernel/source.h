/* Reads a user's kernel file, and makes it ready for the drivers. */
#pragma once

#include "compute/compute.h"

struct source_options {
    const struct strings *definitions, *includes;
};

struct source {
    struct user_code code; /* points into the two texts */
    struct text bytes, options;
    unsigned apis; /* those that can take it */
};

/* False, with the cause in `error`, if it cannot be read or is of no known language. Free it either
 * way. */
bool source_read(struct source *source, const char *path, const struct source_options *options,
                 struct text *error);
void source_free(struct source *source);
