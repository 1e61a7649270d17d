/* The host's side of spill.kernel and spill_cpu.kernel: their input, and what they must compute. */
#pragma once

#include "probe/kit/session.h"

enum { RING_MAX_GROUP = 32, RING_INPUT_WORDS = 64 + RING_MAX_GROUP };

struct ring {
    bool on_cpu;
    uint32_t group; /* work-items */
    uint32_t width; /* words per value */
};

/* The form of kernel that suits the device. */
struct ring ring_choose(const struct session *session);
struct kernel_spec ring_kernel(struct ring ring, uint32_t values);
/* Only the CPU's kernel reads it. */
void ring_input(uint32_t input[RING_INPUT_WORDS]);
double ring_operations(struct ring ring, uint32_t values, uint32_t iterations);
/* Each work-item's checksum, without the seed. */
void ring_sums(struct ring ring, uint32_t values, uint32_t iterations,
               uint32_t sums[RING_MAX_GROUP]);
