/* Makes pipelines of a user's shader, to hear what the driver says of them. */
#include "api/vulkan/context.h"
#include "api/vulkan/spirv.h"

#include "base/mem.h"
#include "os/os.h"

#include <string.h>

static VkResult create_layout(struct vulkan_context *context, const struct spirv_module *module,
                              VkPipelineLayout *layout)
{
    VkDescriptorSetLayout sets[SPIRV_MAX_SETS];
    for (uint32_t i = 0; i < module->set_count; i++) {
        VkDescriptorSetLayoutCreateInfo info = {
            .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
            .bindingCount = module->binding_counts[i],
            .pBindings = module->bindings[i]};
        VULKAN_TRY(context, CreateDescriptorSetLayout, context->device, &info, NULL, &sets[i]);
    }
    VkPushConstantRange constants = {VK_SHADER_STAGE_COMPUTE_BIT, 0,
                                     context->properties.limits.maxPushConstantsSize};
    VkPipelineLayoutCreateInfo info = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                       .setLayoutCount = module->set_count,
                                       .pSetLayouts = sets,
                                       .pushConstantRangeCount = 1,
                                       .pPushConstantRanges = &constants};
    VULKAN_TRY(context, CreatePipelineLayout, context->device, &info, NULL, layout);
    return VK_SUCCESS;
}

static VkResult inspect_entry(struct vulkan_context *context, const struct text *spirv,
                              const struct spirv_entry *entry, VkPipelineLayout layout,
                              struct inspected_kernel *kernel)
{
    int64_t *value = kernel->stats.value, items = group_items(entry->group);
    VkPipeline pipeline;
    VkResult result = vulkan_create_pipeline(context, (const uint32_t *)spirv->data, spirv->length,
                                             entry->name, NULL, layout, &pipeline);
    if (result != VK_SUCCESS)
        return result;
    vulkan_pipeline_stats(context, pipeline, &kernel->stats);
    /* NVIDIA spills into shared memory first. It is the driver that has no count of spills. */
    bool counts_spills = value[STAT_SPILLED_REGISTERS] != STAT_UNKNOWN;
    if (!counts_spills && entry->local_bytes >= 0 && items > 0 &&
        value[STAT_LOCAL_BYTES] >= entry->local_bytes + 4 * items)
        value[STAT_SPILL_BYTES] = (value[STAT_LOCAL_BYTES] - entry->local_bytes) / items;
    if (entry->local_bytes != STAT_UNKNOWN)
        value[STAT_LOCAL_BYTES] = entry->local_bytes;
    return VK_SUCCESS;
}

static void inspect_module(struct vulkan_context *context, const struct text *spirv,
                           struct inspection *out)
{
    struct spirv_module *module = mem_zeroed(1, sizeof *module);
    const char *problem = spirv_read((const uint32_t *)spirv->data, spirv->length / 4, module);
    VkPipelineLayout layout = VK_NULL_HANDLE;
    VkResult result = problem ? VK_SUCCESS : create_layout(context, module, &layout);
    for (size_t i = 0; result == VK_SUCCESS && i < module->entry_count; i++)
        result = inspect_entry(context, spirv, &module->entries[i], layout,
                               inspection_add(out, module->entries[i].name));
    if (problem)
        inspection_end(out, INSPECTION_FAILED, "The SPIR-V cannot be used: %s.", problem);
    else if (result != VK_SUCCESS)
        inspection_end(out, INSPECTION_FAILED, "%s: %s", context->failed_call,
                       vulkan_error(result));
    free(module);
}

void vulkan_inspect(struct vulkan_context *context, const struct user_code *code,
                    struct inspection *out)
{
    struct text spirv = {0}; /* a copy that is aligned for words */
    text_add_bytes(&spirv, code->bytes, code->size);
    inspect_module(context, &spirv, out);
    text_free(&spirv);
}
