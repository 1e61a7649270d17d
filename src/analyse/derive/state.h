/* Gives devices the state of the GPU that they are a view of. */
#pragma once

#include "model/tree.h"

/* Whether any of the keys comes from the state. If so, adds those that it takes to place it. */
bool state_add_inputs(struct strings *keys);
/* `gpus` holds the GPUs of each source, and a later source wins. `wanted` may be NULL for all. */
void state_attach(struct node *report, const struct node *gpus, const struct strings *wanted);
/* The device's GPU in one source. NULL also if several fit, as they may an address without a
 * domain. */
const struct node *state_find_gpu(const struct node *report, const struct node *device,
                                  const struct node *source);
