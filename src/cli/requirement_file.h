/* A file of requirements: one on each line, with comments. */
#pragma once

#include <stdbool.h>

/* Gives each to `add`, with its place as "FILE:LINE: ", until that fails. False, having said why,
 * on any error. */
bool requirement_file_read(const char *path,
                           bool (*add)(void *context, const char *place, const char *text),
                           void *context);
