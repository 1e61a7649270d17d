/* Reads a user's kernel file, and tells its language. */
#pragma once

#include "compute/builder.h"

enum { SOURCE_MAX_MIB = 16 };

/* False, with the cause in `error`, if it cannot be read or is of no known language. Free it either
 * way. */
bool source_read(struct user_file *file, const char *path, const struct build_options *options,
                 struct text *error);
/* Whether -D and -I apply to it. */
bool source_is_preprocessed(const struct user_file *file);
void source_free(struct user_file *file);

/* Fills `expanded` and `parts`, and sets the kind of GLSL. */
void glsl_expand(struct user_file *file, const struct build_options *options);
