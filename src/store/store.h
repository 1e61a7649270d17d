/* Reports in files. Each function that can fail says why in `error`, without the file's name. */
#pragma once

#include "model/tree.h"

/* Raised only with a migration from every earlier version. */
#define STORE_FORMAT_VERSION 1
#define STORE_MAX_FILE_BYTES (64 << 20)

/* Returns a report that the caller frees, or NULL. "-" is stdin. */
struct node *store_read(const char *path, struct text *error);
struct node *store_parse_xml(const char *bytes, size_t length, struct text *error);
bool store_format_xml(const struct node *report, struct text *out, struct text *error);
