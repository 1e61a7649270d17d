/* Reads every kind of file that describes devices: our own reports, and other tools' dumps. Each
 * function that can fail says why in `error`, without the file's name. */
#pragma once

#include "model/profile.h"

enum { IMPORT_MAX_MIB = 64 };

/* Each returns a report that the caller frees, or NULL. "-" is stdin; `bytes` end in a NUL. */
struct node *import_file(const char *path, struct text *error);
struct node *import_bytes(const char *bytes, size_t length, struct text *error);

/* Reads one profile of a Vulkan Profiles file; `name` may be NULL if it has only one. A profile
 * that it requires is in the same file, or in NAME.json beside it. Free it either way. */
bool import_profile(struct profile *profile, const char *path, const char *name,
                    struct text *error);
