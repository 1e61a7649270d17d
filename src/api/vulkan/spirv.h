/* What a SPIR-V module declares: enough to lay out a pipeline for it, and to add up its memory. */
#pragma once

#include "api/vulkan/vulkan.h"

enum {
    SPIRV_MAX_SETS = 32,
    SPIRV_MAX_BINDINGS = 256,
    SPIRV_MAX_ENTRIES = 64,
    SPIRV_MAX_LISTED = 256
};

/* Its strings point into the code. */
struct spirv_module {
    struct spirv_entry {
        const char *name;
        uint32_t group[3];        /* zeros where it cannot be worked out */
        int64_t local_bytes;      /* or STAT_UNKNOWN */
    } entries[SPIRV_MAX_ENTRIES]; /* the compute shaders */
    size_t entry_count;
    VkDescriptorSetLayoutBinding bindings[SPIRV_MAX_SETS][SPIRV_MAX_BINDINGS];
    uint32_t binding_counts[SPIRV_MAX_SETS], set_count;
    int64_t push_bytes; /* or STAT_UNKNOWN */
    uint32_t capabilities[SPIRV_MAX_LISTED];
    const char *extensions[SPIRV_MAX_LISTED];
    struct spirv_constant {
        uint32_t id, bits;
        const char *name; /* or "" */
        enum { SPIRV_BOOL, SPIRV_UNSIGNED, SPIRV_SIGNED, SPIRV_FLOAT } kind;
        size_t at;                 /* the word where its instruction begins */
        int dimension;             /* of the work-group that it sizes, or -1 */
    } constants[SPIRV_MAX_LISTED]; /* for specialization */
    size_t capability_count, extension_count, constant_count;
};

/* Specialization constants count with their defaults. Returns NULL, or what is wrong with the
 * module. */
const char *spirv_read(const uint32_t *words, size_t count, struct spirv_module *module);
/* Whether that is a limit of ours, and no fault of the module. */
bool spirv_is_beyond_us(const char *problem);
/* Gives a constant another default. False if the text is no value of its type. */
bool spirv_specialize(uint32_t *words, const struct spirv_constant *constant, const char *value);
/* False if the operation is unknown, or undefined for those operands. */
bool spirv_fold(uint32_t opcode, const uint32_t operands[3], uint32_t *result);
