#pragma once

#include "model/tree.h"

/* Whether a measured value is only known to be "at least" that: the very next size did not fail. */
bool bound_is_lower(const struct node *device, const char *key);
