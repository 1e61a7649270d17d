/* Judges what the compiler says of a user's kernels against the device's limits. */
#pragma once

#include "compute/compute.h"
#include "model/tree.h"

/* Compiles the code, and puts the `kernel` keys on the device. It runs nothing. */
void kernel_judge(struct node *device, struct compute *compute, const struct user_code *code);
