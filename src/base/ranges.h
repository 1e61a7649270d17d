/* Host names folded as Slurm and ClusterShell write them: node[001-004,007]. */
#pragma once

#include "base/str.h"

/* Adds the names, sorted and joined by commas. */
void ranges_fold(struct text *out, const struct strings *names);
