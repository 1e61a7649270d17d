/* What a SPIR-V module declares: enough to lay out a pipeline for it, and to add up its memory. */
#pragma once

#include "api/vulkan/vulkan.h"

enum { SPIRV_MAX_SETS = 8, SPIRV_MAX_BINDINGS = 128, SPIRV_MAX_ENTRIES = 64 };

struct spirv_module {
    struct spirv_entry {
        const char *name;           /* points into the code */
        int64_t group, local_bytes; /* STAT_UNKNOWN where they cannot be worked out */
    } entries[SPIRV_MAX_ENTRIES];   /* the compute shaders */
    size_t entry_count;
    VkDescriptorSetLayoutBinding bindings[SPIRV_MAX_SETS][SPIRV_MAX_BINDINGS];
    uint32_t binding_counts[SPIRV_MAX_SETS], set_count;
};

/* Specialization constants count with their defaults. Returns NULL, or what is wrong with the
 * module. */
const char *spirv_read(const uint32_t *words, size_t count, struct spirv_module *module);
