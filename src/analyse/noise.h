/* How far a value may differ between two runs, or two machines of one build, and be the same. */
#pragma once

#include "model/tree.h"

enum noise {
    NOISE_NONE,
    NOISE_SOME, /* noise_explains() decides */
    NOISE_ANY,  /* it is never compared */
};

enum noise noise_of(const struct node *node, const struct fact *fact);
/* Whether the key's two values, which are both known, count as equal. */
bool noise_explains(const struct node *before, const struct node *after, const char *key);
