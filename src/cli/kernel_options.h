/* How the user's application builds and launches its kernels. */
#pragma once

#include "cli/cli.h"
#include "kernel/kernel.h"

/* False, having said why, on a wrong one. Free it either way. */
bool kernel_options_read(struct build_options *out, const struct options *options);
void kernel_options_free(struct build_options *options);
