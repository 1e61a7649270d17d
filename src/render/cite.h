#pragma once

#include "model/tree.h"

/* Adds, for each limit that was measured, a sentence that needs no context. */
void cite_limits(const struct node *device, struct strings *sentences);
