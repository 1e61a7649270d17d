/* What the two halves of devinfo diff share. */
#pragma once

#include "cli/cli.h"

/* The selected devices of a file; NULL, having said why, if it cannot be read. */
struct node *diff_read(const char *path, const struct options *options);
bool diff_is_flat(const struct options *options);
enum exit_code diff_fleet(const struct options *options);
