/* Makes pipelines of a user's shader, to hear what the driver says of them. */
#include "api/vulkan/context.h"
#include "api/vulkan/spirv.h"

#include "base/mem.h"
#include "os/os.h"

#include <string.h>

/* -R and the automatic bindings let a shader that was written for OpenGL through. */
static bool compile_glsl(const struct vulkan_context *context, const struct user_code *code,
                         struct text *spirv, struct inspection *out)
{
    char *target =
        str_format("vulkan1.%u", MIN(VK_API_VERSION_MINOR(context->properties.apiVersion), 2));
    const char *const arguments[] = {"glslangValidator",
                                     "--target-env",
                                     target,
                                     "-R",
                                     "--auto-map-bindings",
                                     "--auto-map-locations",
                                     "--stdin",
                                     "-S",
                                     "comp",
                                     "-o",
                                     PROCESS_RESULT_FILE,
                                     NULL};
    struct text log = {0};
    int status = process_filter(arguments, code->bytes, code->size, spirv, &log);
    if (status == PROCESS_NOT_FOUND)
        inspection_end(out, INSPECTION_NOT_POSSIBLE,
                       "Vulkan takes GLSL only through glslangValidator, which is not installed");
    else if (status)
        inspection_end(out, INSPECTION_FAILED, "%s",
                       text_string(&log) +
                           (str_starts(text_string(&log), "stdin\n") ? strlen("stdin\n") : 0));
    text_free(&log);
    free(target);
    return !status;
}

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
    const VkPhysicalDeviceLimits *limits = &context->properties.limits;
    int64_t *value = kernel->stats.value;
    VkPipeline pipeline;
    /* Past a limit, even making the pipeline is undefined. */
    if (entry->local_bytes <= limits->maxComputeSharedMemorySize &&
        entry->group <= limits->maxComputeWorkGroupInvocations) {
        VkResult result =
            vulkan_create_pipeline(context, (const uint32_t *)spirv->data, spirv->length,
                                   entry->name, NULL, layout, &pipeline);
        if (result != VK_SUCCESS)
            return result;
        vulkan_pipeline_stats(context, pipeline, &kernel->stats);
    }
    /* NVIDIA spills into shared memory first. It is the driver that has no count of spills. */
    bool counts_spills = value[STAT_SPILLED_REGISTERS] != STAT_UNKNOWN;
    if (!counts_spills && entry->local_bytes >= 0 && entry->group > 0 &&
        value[STAT_LOCAL_BYTES] >= entry->local_bytes + 4 * entry->group)
        value[STAT_SPILL_BYTES] = (value[STAT_LOCAL_BYTES] - entry->local_bytes) / entry->group;
    if (entry->local_bytes != STAT_UNKNOWN)
        value[STAT_LOCAL_BYTES] = entry->local_bytes;
    kernel->declared_group = entry->group;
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
    struct text spirv = {0}; /* also a copy that is aligned for words */
    if (code->language == LANGUAGE_SPIRV_SHADER)
        text_add_bytes(&spirv, code->bytes, code->size);
    if (code->language == LANGUAGE_SPIRV_SHADER || compile_glsl(context, code, &spirv, out))
        inspect_module(context, &spirv, out);
    text_free(&spirv);
}
