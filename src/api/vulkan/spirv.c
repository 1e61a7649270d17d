#include "api/vulkan/spirv.h"

#include "base/mem.h"
#include "base/str.h"

#include <math.h>
#include <string.h>

/* Numbers from the SPIR-V specification. */
enum opcode {
    OP_NAME = 5,
    OP_EXTENSION = 10,
    OP_ENTRY_POINT = 15,
    OP_EXECUTION_MODE,
    OP_CAPABILITY,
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
    OP_TRUE = 41,
    OP_FALSE,
    OP_CONSTANT,
    OP_CONSTANT_COMPOSITE,
    OP_SPEC_TRUE = 48,
    OP_SPEC_FALSE,
    OP_SPEC_CONSTANT,
    OP_SPEC_CONSTANT_COMPOSITE,
    OP_SPEC_CONSTANT_OP,
    OP_FUNCTION_END = 56,
    OP_VARIABLE = 59,
    OP_DECORATE = 71,
    OP_MEMBER_DECORATE,
    OP_COMPOSITE_EXTRACT = 81,

    OP_EXECUTION_MODE_ID = 331,
};
enum {
    CLASS_UNIFORM = 2,
    CLASS_WORKGROUP = 4,
    CLASS_PUSH_CONSTANT = 9,
    CLASS_ADDRESS = 5349,
    CLASS_STORAGE_BUFFER = 12
};
enum {
    DECORATION_SPEC_ID = 1,
    DECORATION_BUFFER_BLOCK = 3,
    DECORATION_ARRAY_STRIDE = 6,
    DECORATION_OFFSET = 35,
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

/* Ids are defined before use, so values and sizes are worked out in one pass. A size of 0 is
 * "not known". */
struct definition {
    const uint32_t *at;
    uint64_t value; /* of a constant; or a type's size in bytes */
    const char *name;
    uint32_t alignment, set, binding, spec_id, stride;
    uint32_t last_member, last_offset; /* of a struct with an explicit layout */
    bool is_constant, bound, buffer_block, is_special, has_offsets;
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

/* A string that ends within the instruction, or NULL. */
static const char *string_at(const uint32_t *at, uint32_t index)
{
    return index < *at >> 16 && memchr(at + index, 0, 4 * (size_t)((*at >> 16) - index))
               ? (const char *)(at + index)
               : NULL;
}

static bool evaluate(const struct reader *reader, const uint32_t *at, uint64_t *value)
{
    uint32_t operands[3] = {0}, result;
    if (operand(at, 3) == OP_COMPOSITE_EXTRACT) {
        const struct definition *part = named(reader, named(reader, at, 4)->at, 3 + operand(at, 5));
        *value = part->value;
        return part->is_constant;
    }
    for (uint32_t i = 4; i < MIN(*at >> 16, 7); i++) {
        if (!named(reader, at, i)->is_constant)
            return false;
        operands[i - 4] = (uint32_t)named(reader, at, i)->value;
    }
    if (!spirv_fold(operand(at, 3), operands, &result))
        return false;
    *value = result;
    return true;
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
        uint64_t stride =
            type->stride ? type->stride : round_up(element->value, element->alignment);
        type->value = MIN(stride, UINT32_MAX) * count;
        type->alignment = element->alignment;
    } else if (code == OP_TYPE_POINTER && operand(at, 2) == CLASS_ADDRESS) {
        type->value = type->alignment = 8;
    }
    for (uint32_t i = 2; code == OP_TYPE_STRUCT && i < *at >> 16; i++) {
        const struct definition *member = named(reader, at, i);
        type->value = member->value && (type->value || i == 2)
                          ? round_up(type->value, member->alignment) + member->value
                          : 0;
        type->alignment = MAX(type->alignment, member->alignment);
    }
    if (code == OP_TYPE_STRUCT && type->has_offsets) {
        const struct definition *last = named(reader, at, 2 + type->last_member);
        type->value = last->value ? type->last_offset + last->value : 0;
    }
}

static void decorate(struct reader *reader, const uint32_t *at, struct definition *defined)
{
    uint32_t decoration = operand(at, 2), value = operand(at, 3);
    defined->buffer_block |= decoration == DECORATION_BUFFER_BLOCK;
    defined->bound |= decoration == DECORATION_BINDING;
    defined->is_special |= decoration == DECORATION_SPEC_ID;
    if (decoration == DECORATION_BINDING)
        defined->binding = value;
    else if (decoration == DECORATION_SET)
        defined->set = value;
    else if (decoration == DECORATION_SPEC_ID)
        defined->spec_id = value;
    else if (decoration == DECORATION_ARRAY_STRIDE)
        defined->stride = value;
    else if (decoration == DECORATION_BUILT_IN && value == BUILT_IN_WORKGROUP_SIZE)
        reader->group_constant = operand(at, 1);
}

static void define(struct reader *reader, const uint32_t *at)
{
    uint32_t code = opcode(at);
    bool is_type = code >= OP_TYPE_BOOL && code <= OP_TYPE_POINTER,
         is_remark = code == OP_NAME || code == OP_DECORATE || code == OP_MEMBER_DECORATE;
    struct definition *defined = named(reader, at, is_type || is_remark ? 1 : 2);
    if (defined == reader->ids)
        return;
    if (is_type || code == OP_VARIABLE || (code >= OP_TRUE && code <= OP_SPEC_CONSTANT_OP))
        defined->at = at;
    if (is_type) {
        lay_out(reader, at, defined);
    } else if (code == OP_SPEC_CONSTANT_OP) {
        defined->is_constant = evaluate(reader, at, &defined->value);
    } else if ((code >= OP_TRUE && code <= OP_CONSTANT) ||
               (code >= OP_SPEC_TRUE && code <= OP_SPEC_CONSTANT)) {
        defined->is_constant = !operand(at, 4);
        defined->value = code == OP_TRUE || code == OP_SPEC_TRUE ? 1 : operand(at, 3);
    } else if (code == OP_NAME) {
        defined->name = string_at(at, 2);
    } else if (code == OP_DECORATE) {
        decorate(reader, at, defined);
    } else if (code == OP_MEMBER_DECORATE && operand(at, 3) == DECORATION_OFFSET &&
               operand(at, 4) >= defined->last_offset) {
        defined->has_offsets = true;
        defined->last_member = operand(at, 2);
        defined->last_offset = operand(at, 4);
    }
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
        return "devinfo cannot lay out one of its descriptors";
    if (variable->set >= SPIRV_MAX_SETS ||
        module->binding_counts[variable->set] == SPIRV_MAX_BINDINGS)
        return "devinfo reads at most 32 descriptor sets, and 256 bindings in each";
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

static void find_group(const struct reader *reader, uint32_t function, uint32_t group[3],
                       struct spirv_module *module)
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
    for (uint32_t i = 0; i < 3; i++) {
        const struct definition *size =
            opcode(sizes) == OP_EXECUTION_MODE ? NULL : named(reader, sizes, 3 + i);
        group[i] = size ? (uint32_t)size->value : operand(sizes, 3 + i);
        for (size_t n = 0; size && size->is_special && n < module->constant_count; n++)
            if (module->constants[n].id == size->spec_id)
                module->constants[n].dimension = (int)i;
    }
}

/* What the device must have, and what an application may set. */
static const char *add_declaration(const struct reader *reader, const uint32_t *at,
                                   struct spirv_module *module)
{
    uint32_t code = opcode(at);
    const struct definition *defined = named(reader, at, 2), *type = named(reader, at, 1);
    if (MAX(MAX(module->capability_count, module->extension_count), module->constant_count) ==
        SPIRV_MAX_LISTED)
        return "devinfo reads fewer than 256 capabilities, extensions or specialization constants";
    if (code == OP_CAPABILITY) {
        module->capabilities[module->capability_count++] = operand(at, 1);
    } else if (code == OP_EXTENSION && string_at(at, 1)) {
        module->extensions[module->extension_count++] = string_at(at, 1);
    } else if (code >= OP_SPEC_TRUE && code <= OP_SPEC_CONSTANT && defined->is_special) {
        module->constants[module->constant_count++] = (struct spirv_constant){
            .id = defined->spec_id,
            .bits = 32 * ((*at >> 16) - 3) == 32 && type->value < 4 ? 8 * (uint32_t)type->value
                                                                    : 32 * ((*at >> 16) - 3),
            .name = defined->name ? defined->name : "",
            .kind = code != OP_SPEC_CONSTANT            ? SPIRV_BOOL
                    : opcode(type->at) == OP_TYPE_FLOAT ? SPIRV_FLOAT
                    : operand(type->at, 3)              ? SPIRV_SIGNED
                                                        : SPIRV_UNSIGNED,
            .at = (size_t)(at - reader->begin) + HEADER_WORDS,
            .dimension = -1};
    } else if (code == OP_VARIABLE && operand(at, 3) == CLASS_PUSH_CONSTANT) {
        uint64_t bytes = type_of_variable(reader, at)->value;
        module->push_bytes = bytes && module->push_bytes >= 0
                                 ? MAX(module->push_bytes, (int64_t)MIN(bytes, UINT32_MAX))
                                 : STAT_UNKNOWN;
    } else if (code == OP_VARIABLE && defined->bound) {
        return add_binding(reader, at, module);
    }
    return NULL;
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
        const char *problem = add_declaration(reader, at, module);
        if (problem)
            return problem;
        if (opcode(at) != OP_ENTRY_POINT || operand(at, 1) != MODEL_COMPUTE || !string_at(at, 3))
            continue;
        if (count == SPIRV_MAX_ENTRIES)
            return "devinfo reads at most 64 entry points";
        entries[count++] = at;
    }
    if (opcode(last) != OP_FUNCTION_END)
        return "it is damaged or cut off";
    for (size_t i = 0; i < count; i++) {
        module->entries[i] = (struct spirv_entry){
            .name = string_at(entries[i], 3),
            .local_bytes = local_bytes(reader, entries[i], version >= SPIRV_1_4, count == 1)};
        find_group(reader, entries[i][2], module->entries[i].group, module);
    }
    module->entry_count = count;
    return NULL;
}

const char *spirv_read(const uint32_t *words, size_t count, struct spirv_module *module)
{
    memset(module, 0, sizeof *module);
    if (count <= HEADER_WORDS || !words[3] || words[3] > MAX_IDS)
        return "it is damaged or cut off";
    struct reader reader = {mem_zeroed(words[3], sizeof *reader.ids), words[3], 0,
                            words + HEADER_WORDS, words + count};
    const char *problem = describe(&reader, words[1], module);
    free(reader.ids);
    return problem;
}

bool spirv_is_beyond_us(const char *problem)
{
    return str_starts(problem, "devinfo ");
}

bool spirv_specialize(uint32_t *words, const struct spirv_constant *constant, const char *value)
{
    uint32_t *at = words + constant->at, bits = constant->bits;
    char *end = NULL;
    if (constant->kind == SPIRV_BOOL) {
        int truth = str_index(value, (const char *[]){"false", "true", "0", "1"}, 4);
        *at = (*at & ~0xFFFFU) | (truth % 2 ? OP_SPEC_TRUE : OP_SPEC_FALSE);
        return truth >= 0;
    }
    if (!bits || bits > 64 || (constant->kind == SPIRV_FLOAT && bits < 32))
        return false;
    if (constant->kind == SPIRV_FLOAT) {
        double wide = strtod(value, &end);
        memcpy(at + 3, bits == 64 ? (void *)&wide : &(float){(float)wide}, bits / 8);
        return *value && !*end;
    }
    int64_t number = strtoll(value, &end, strpbrk(value, "xX") ? 16 : 10);
    bool is_signed = constant->kind == SPIRV_SIGNED;
    double most = ldexp(1, (int)bits - is_signed);
    memcpy(at + 3, &number, bits > 32 ? 8 : 4);
    return *value && !*end && (double)number < most && (double)number >= (is_signed ? -most : 0);
}
