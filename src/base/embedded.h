/* Kernels and templates that the build copies into the program. */
#pragma once

#include <stddef.h>

struct embedded_file {
    const char *name;
    const char *data; /* aligned for SPIR-V words, and followed by a NUL */
    size_t size;
};

/* Generated; ends with a NULL name. */
extern const struct embedded_file embedded_files[];

/* NULL when there is no file of that name and suffix. */
const struct embedded_file *embedded_find(const char *name, const char *suffix);
