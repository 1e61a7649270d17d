/* Reads a user's kernel file, and makes it ready for the drivers. */
#pragma once

#include "cli/cli.h"
#include "compute/compute.h"

struct source {
    struct user_code code; /* points into the two texts */
    struct text bytes, options;
    unsigned apis; /* those that can take it */
};

/* False, having said why, if it cannot be read or is of no known language. Free it either way. */
bool source_read(struct source *source, const char *path, const struct options *options);
void source_free(struct source *source);
