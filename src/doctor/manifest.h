/* A driver's manifest, read as strictly as its loader reads it. */
#pragma once

#include "base/str.h"

struct manifest {
    char *library;    /* NULL if it names none */
    const char *code; /* of what is wrong with it, or NULL */
    struct text problem;
    bool for_32_bits;
    bool is_opt_in; /* the loader hides it from an application that does not ask */
};

/* `content` ends in a NUL. `is_json` is false for OpenCL's, which hold one line. */
struct manifest manifest_parse(const char *content, size_t length, bool is_json);
/* A library that is named relative to the manifest gets its whole path. */
struct manifest manifest_read(const char *path, bool is_json);
void manifest_free(struct manifest *manifest);
