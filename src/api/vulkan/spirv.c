#include "api/vulkan/spirv.h"

#include "base/mem.h"

#include <string.h>

/* Numbers from the SPIR-V specification. */
enum opcode {
    OP_ENTRY_POINT = 15,
    OP_EXECUTION_MODE = 16,
    OP_TYPE_BOOL = 20,
    OP_TYPE_INT,
    OP_TYPE_FLOAT,
    OP_TYPE_VECTOR,
    OP_TYPE_MATRIX,
    OP_TYPE_IMAGE,
    OP_TYPE_SAMPLER,
    OP_TYPE_SAMPLED_IMAGE,
    OP_TYPE_ARRAY,
    OP_TYPE_RUNTIME_ARRAY,
    OP_TYPE_STRUCT,
    OP_TYPE_POINTER = 32,
    OP_CONSTANT = 43,
    OP_CONSTANT_COMPOSITE,
    OP_SPEC_CONSTANT = 50,
    OP_SPEC_CONSTANT_COMPOSITE,
    OP_SPEC_CONSTANT_OP,
    OP_FUNCTION_END = 56,
    OP_VARIABLE = 59,
    OP_DECORATE = 71,
    OP_COMPOSITE_EXTRACT = 81,
    OP_ADD = 128,
    OP_SUBTRACT = 130,
    OP_MULTIPLY = 132,
    OP_UNSIGNED_DIVIDE = 134,
    OP_SIGNED_DIVIDE,
    OP_EXECUTION_MODE_ID = 331,
};
enum { CLASS_UNIFORM = 2, CLASS_WORKGROUP = 4, CLASS_STORAGE_BUFFER = 12 };
enum {
    DECORATION_BUFFER_BLOCK = 3,
    DECORATION_BUILT_IN = 11,
    DECORATION_BINDING = 33,
    DECORATION_SET = 34
};
enum {
    MODEL_COMPUTE = 5,
    MODE_LOCAL_SIZE = 17,
    MODE_LOCAL_SIZE_ID = 38,
    BUILT_IN_WORKGROUP_SIZE = 25,
    DIMENSION_BUFFER = 5
};
enum { HEADER_WORDS = 5, MAX_IDS = 1 << 22, SPIRV_1_4 = 0x10400 };

/* Ids are defined before use, so values and sizes are worked out in one pass. 0 is "not known". */
struct definition {
    const uint32_t *at;
    uint64_t value; /* of a constant; or a type's size in bytes */
    uint32_t alignment, set, binding;
    bool bound, buffer_block;
};

struct reader {
    struct definition *ids;
    uint32_t bound, group_constant;
    const uint32_t *begin, *end;
};

#define FOR_EACH_INSTRUCTION(at, reader) \
    for (const uint32_t *at = (reader)->begin; at < (reader)->end; at += *at >> 16)

static uint32_t opcode(const uint32_t *at)
{
    return at ? *at & 0xFFFF : 0;
}

static uint32_t operand(const uint32_t *at, uint32_t index)
{
    return at && index < *at >> 16 ? at[index] : 0;
}

/* Id 0 is never defined, and stands in for any that is out of bounds. */
static struct definition *named(const struct reader *reader, const uint32_t *at, uint32_t index)
{
    uint32_t id = operand(at, index);
    return &reader->ids[id < reader->bound ? id : 0];
}

static uint64_t round_up(uint64_t size, uint32_t alignment)
{
    return alignment ? (size + alignment - 1) / alignment * alignment : size;
}

static uint64_t evaluate(const struct reader *reader, const uint32_t *at)
{
    uint64_t a = named(reader, at, 4)->value, b = named(reader, at, 5)->value;
    switch (operand(at, 3)) {
    case OP_COMPOSITE_EXTRACT:
        return named(reader, named(reader, at, 4)->at, 3 + operand(at, 5))->value;
    case OP_ADD: /* which is also how compilers change a constant's sign, adding 0 */
        return a ? (uint32_t)(a + b) : 0;
    case OP_SUBTRACT:
        return a > b ? a - b : 0;
    case OP_MULTIPLY:
        return (uint32_t)(a * b);
    case OP_UNSIGNED_DIVIDE:
    case OP_SIGNED_DIVIDE:
        return b ? a / b : 0;
    default:
        return 0;
    }
}

/* Vulkan counts shared memory by the rules of a storage buffer's layout. */
static void lay_out(const struct reader *reader, const uint32_t *at, struct definition *type)
{
    const struct definition *element = named(reader, at, 2);
    uint32_t code = opcode(at);
    if (code == OP_TYPE_BOOL || code == OP_TYPE_INT || code == OP_TYPE_FLOAT) {
        type->value = type->alignment = code == OP_TYPE_BOOL ? 4 : operand(at, 2) / 8;
    } else if (code == OP_TYPE_VECTOR) {
        type->value = element->value * operand(at, 3);
        type->alignment = (uint32_t)element->value * (operand(at, 3) == 2 ? 2 : 4);
    } else if (code == OP_TYPE_MATRIX || code == OP_TYPE_ARRAY) {
        uint64_t count = code == OP_TYPE_MATRIX ? operand(at, 3) : named(reader, at, 3)->value;
        type->value = MIN(round_up(element->value, element->alignment), UINT32_MAX) * count;
        type->alignment = element->alignment;
    }
    for (uint32_t i = 2; code == OP_TYPE_STRUCT && i < *at >> 16; i++) {
        const struct definition *member = named(reader, at, i);
        type->value = member->value && (type->value || i == 2)
                          ? round_up(type->value, member->alignment) + member->value
                          : 0;
        type->alignment = MAX(type->alignment, member->alignment);
    }
}

static void define(struct reader *reader, const uint32_t *at)
{
    uint32_t code = opcode(at);
    bool is_type = code >= OP_TYPE_BOOL && code <= OP_TYPE_POINTER;
    struct definition *defined = named(reader, at, is_type || code == OP_DECORATE ? 1 : 2);
    if (defined == reader->ids)
        return;
    if (is_type || code == OP_VARIABLE || (code >= OP_CONSTANT && code <= OP_SPEC_CONSTANT_OP))
        defined->at = at;
    if (is_type)
        lay_out(reader, at, defined);
    else if (code == OP_CONSTANT || code == OP_SPEC_CONSTANT || code == OP_SPEC_CONSTANT_OP)
        defined->value = code == OP_SPEC_CONSTANT_OP ? evaluate(reader, at) : operand(at, 3);
    if (code != OP_DECORATE)
        return;
    uint32_t decoration = operand(at, 2), value = operand(at, 3);
    defined->buffer_block |= decoration == DECORATION_BUFFER_BLOCK;
    defined->bound |= decoration == DECORATION_BINDING;
    if (decoration == DECORATION_BINDING || decoration == DECORATION_SET)
        *(decoration == DECORATION_SET ? &defined->set : &defined->binding) = value;
    if (decoration == DECORATION_BUILT_IN && value == BUILT_IN_WORKGROUP_SIZE)
        reader->group_constant = operand(at, 1);
}

static const struct definition *type_of_variable(const struct reader *reader, const uint32_t *at)
{
    return named(reader, named(reader, at, 1)->at, 3);
}

static VkDescriptorType descriptor_type(const struct reader *reader, uint32_t class,
                                        const struct definition *type)
{
    if (class == CLASS_STORAGE_BUFFER || class == CLASS_UNIFORM)
        return class == CLASS_UNIFORM && !type->buffer_block ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
                                                             : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    bool combined = opcode(type->at) == OP_TYPE_SAMPLED_IMAGE;
    const uint32_t *image = combined ? named(reader, type->at, 2)->at : type->at;
    if (opcode(image) != OP_TYPE_IMAGE)
        return opcode(image) == OP_TYPE_SAMPLER ? VK_DESCRIPTOR_TYPE_SAMPLER
                                                : VK_DESCRIPTOR_TYPE_MAX_ENUM;
    bool storage = operand(image, 7) == 2;
    if (operand(image, 3) == DIMENSION_BUFFER)
        return storage ? VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER
                       : VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
    return combined  ? VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER
           : storage ? VK_DESCRIPTOR_TYPE_STORAGE_IMAGE
                     : VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
}

static const char *add_binding(const struct reader *reader, const uint32_t *at,
                               struct spirv_module *module)
{
    const struct definition *variable = named(reader, at, 2), *type = type_of_variable(reader, at);
    uint64_t count =
        opcode(type->at) == OP_TYPE_ARRAY ? MAX(named(reader, type->at, 3)->value, 1) : 1;
    if (opcode(type->at) == OP_TYPE_ARRAY || opcode(type->at) == OP_TYPE_RUNTIME_ARRAY)
        type = named(reader, type->at, 2);
    VkDescriptorType kind = descriptor_type(reader, operand(at, 3), type);
    if (kind == VK_DESCRIPTOR_TYPE_MAX_ENUM)
        return "it has a kind of descriptor that devinfo cannot lay out";
    if (variable->set >= SPIRV_MAX_SETS ||
        module->binding_counts[variable->set] == SPIRV_MAX_BINDINGS)
        return "it has more than 8 descriptor sets, or 128 bindings in one";
    VkDescriptorSetLayoutBinding *bindings = module->bindings[variable->set];
    uint32_t *used = &module->binding_counts[variable->set];
    for (uint32_t i = 0; i < *used; i++)
        if (bindings[i].binding == variable->binding)
            return bindings[i].descriptorType == kind
                       ? NULL
                       : "it has descriptors of two kinds at one binding";
    bindings[(*used)++] = (VkDescriptorSetLayoutBinding){variable->binding, kind, (uint32_t)count,
                                                         VK_SHADER_STAGE_COMPUTE_BIT, NULL};
    module->set_count = MAX(module->set_count, variable->set + 1);
    return NULL;
}

static int64_t group_size(const struct reader *reader, uint32_t function)
{
    const uint32_t *sizes =
        named(reader, (const uint32_t[]){2 << 16, reader->group_constant}, 1)->at;
    FOR_EACH_INSTRUCTION (at, reader) {
        bool is_mode = (opcode(at) == OP_EXECUTION_MODE || opcode(at) == OP_EXECUTION_MODE_ID) &&
                       operand(at, 1) == function;
        if (!sizes && is_mode &&
            (operand(at, 2) == MODE_LOCAL_SIZE || operand(at, 2) == MODE_LOCAL_SIZE_ID))
            sizes = at;
    }
    double product = 1;
    for (uint32_t i = 3; i < 6; i++)
        product *= opcode(sizes) == OP_EXECUTION_MODE ? operand(sizes, i)
                                                      : (double)named(reader, sizes, i)->value;
    return product > 0 ? (int64_t)MIN(product, 1e18) : STAT_UNKNOWN;
}

/* From SPIR-V 1.4 on, an entry point lists all variables that it uses. Before, only a lone one's
 * are known. */
static int64_t local_bytes(const struct reader *reader, const uint32_t *entry, bool lists_variables,
                           bool alone)
{
    uint64_t total = 0;
    uint32_t first_listed = 3 + (uint32_t)strlen((const char *)(entry + 3)) / 4 + 1;
    FOR_EACH_INSTRUCTION (at, reader) {
        bool used = !lists_variables;
        if (opcode(at) != OP_VARIABLE || operand(at, 3) != CLASS_WORKGROUP)
            continue;
        for (uint32_t i = first_listed; !used && i < *entry >> 16; i++)
            used = entry[i] == operand(at, 2);
        const struct definition *type = type_of_variable(reader, at);
        if (used && (!type->value || type->value > 1ULL << 40 || !(lists_variables || alone)))
            return STAT_UNKNOWN;
        total = used ? round_up(total, type->alignment) + type->value : total;
    }
    return (int64_t)total;
}

static const char *describe(struct reader *reader, uint32_t version, struct spirv_module *module)
{
    const uint32_t *entries[SPIRV_MAX_ENTRIES], *last = NULL;
    size_t count = 0;
    FOR_EACH_INSTRUCTION (at, reader) {
        size_t length = *at >> 16;
        if (!length || length > (size_t)(reader->end - at))
            return "it is damaged or cut off";
        define(reader, last = at);
        const char *problem = opcode(at) == OP_VARIABLE && named(reader, at, 2)->bound
                                  ? add_binding(reader, at, module)
                                  : NULL;
        if (problem)
            return problem;
        if (opcode(at) == OP_ENTRY_POINT && length > 3 && at[1] == MODEL_COMPUTE &&
            count < SPIRV_MAX_ENTRIES && memchr(at + 3, 0, 4 * (length - 3)))
            entries[count++] = at;
    }
    if (opcode(last) != OP_FUNCTION_END)
        return "it is damaged or cut off";
    for (size_t i = 0; i < count; i++)
        module->entries[i] =
            (struct spirv_entry){(const char *)(entries[i] + 3), group_size(reader, entries[i][2]),
                                 local_bytes(reader, entries[i], version >= SPIRV_1_4, count == 1)};
    module->entry_count = count;
    return NULL;
}

const char *spirv_read(const uint32_t *words, size_t count, struct spirv_module *module)
{
    if (count <= HEADER_WORDS || words[3] > MAX_IDS)
        return "it is damaged or cut off";
    struct reader reader = {mem_zeroed(words[3], sizeof *reader.ids), words[3], 0,
                            words + HEADER_WORDS, words + count};
    const char *problem = describe(&reader, words[1], module);
    free(reader.ids);
    return problem;
}
