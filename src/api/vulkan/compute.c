#include "api/vulkan/context.h"

#include "base/embedded.h"
#include "base/mem.h"
#include "base/os.h"

#include <string.h>

struct vulkan_compute {
    struct compute base;
    struct vulkan_context context;
    VkPipeline pipelines[COMPUTE_KERNEL_SLOTS];
    struct vulkan_buffer buffers[COMPUTE_BUFFER_SLOTS], staging;
};

static enum compute_status check(struct vulkan_compute *self, VkResult result,
                                 enum compute_status failure)
{
    if (result == VK_SUCCESS)
        return COMPUTE_OK;
    /* A machine that is short of memory right now has not shown a limit of the device. */
    if (result == VK_ERROR_DEVICE_LOST || result == VK_ERROR_OUT_OF_HOST_MEMORY ||
        result == VK_ERROR_OUT_OF_DEVICE_MEMORY)
        failure = COMPUTE_DEVICE_LOST;
    return compute_fail(&self->base, failure, "%s: %s", self->context.failed_call,
                        vulkan_error(result));
}

static VkResult create_pipeline(struct vulkan_context *context, const struct embedded_file *code,
                                const struct kernel_spec *spec, VkPipeline *pipeline)
{
    const uint32_t constants[] = {spec->size, spec->group, spec->mode};
    const VkSpecializationMapEntry entries[] = {{0, 0, 4}, {1, 4, 4}, {2, 8, 4}};
    const VkSpecializationInfo specialization = {COUNT_OF(entries), entries, sizeof constants,
                                                 constants};
    VkShaderModuleCreateInfo module = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                       .codeSize = code->size,
                                       .pCode = (const uint32_t *)code->data};
    VkComputePipelineCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
        .flags = context->has_statistics ? VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR : 0,
        .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                  .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                  .pName = "main",
                  .pSpecializationInfo = &specialization},
        .layout = context->layout};
    VULKAN_TRY(context, CreateShaderModule, context->device, &module, NULL, &info.stage.module);
    context->failed_call = "vkCreateComputePipelines";
    VkResult result =
        vk.CreateComputePipelines(context->device, VK_NULL_HANDLE, 1, &info, NULL, pipeline);
    vk.DestroyShaderModule(context->device, info.stage.module, NULL);
    return result;
}

static enum compute_status build(struct compute *compute, uint32_t slot,
                                 const struct kernel_spec *spec)
{
    struct vulkan_compute *self = (struct vulkan_compute *)compute;
    vk.DestroyPipeline(self->context.device, self->pipelines[slot], NULL);
    self->pipelines[slot] = VK_NULL_HANDLE;
    const struct embedded_file *code = embedded_find(spec->name, ".spv");
    if (!code)
        return compute_fail(compute, COMPUTE_BUILD_ERROR, "there is no kernel %s", spec->name);
    return check(self, create_pipeline(&self->context, code, spec, &self->pipelines[slot]),
                 COMPUTE_BUILD_ERROR);
}

static enum compute_status make_buffer(struct compute *compute, enum compute_buffer slot,
                                       size_t size)
{
    struct vulkan_compute *self = (struct vulkan_compute *)compute;
    VkResult result = vulkan_context_buffer(&self->context, &self->buffers[slot], size, false);
    VkDescriptorBufferInfo buffer = {self->buffers[slot].buffer, 0, VK_WHOLE_SIZE};
    VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                  .dstSet = self->context.descriptors,
                                  .dstBinding = slot,
                                  .descriptorCount = 1,
                                  .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                                  .pBufferInfo = &buffer};
    if (result == VK_SUCCESS)
        vk.UpdateDescriptorSets(self->context.device, 1, &write, 0, NULL);
    return check(self, result, COMPUTE_DEVICE_LOST);
}

static VkResult stage(struct vulkan_compute *self, size_t size)
{
    return size <= self->staging.size
               ? VK_SUCCESS
               : vulkan_context_buffer(&self->context, &self->staging, size, true);
}

static VkResult copy(struct vulkan_context *context, VkBuffer from, VkBuffer to, size_t size)
{
    VkResult result = vulkan_context_begin(context);
    if (result != VK_SUCCESS)
        return result;
    vk.CmdCopyBuffer(context->commands, from, to, 1, &(VkBufferCopy){.size = size});
    return vulkan_context_submit(context);
}

static enum compute_status write_buffer(struct compute *compute, enum compute_buffer slot,
                                        const void *data, size_t size)
{
    struct vulkan_compute *self = (struct vulkan_compute *)compute;
    VkResult result = stage(self, size);
    if (result == VK_SUCCESS) {
        memcpy(self->staging.mapped, data, size);
        result = copy(&self->context, self->staging.buffer, self->buffers[slot].buffer, size);
    }
    return check(self, result, COMPUTE_DEVICE_LOST);
}

static enum compute_status read_buffer(struct compute *compute, enum compute_buffer slot,
                                       void *data, size_t size)
{
    struct vulkan_compute *self = (struct vulkan_compute *)compute;
    VkResult result = stage(self, size);
    if (result == VK_SUCCESS)
        result = copy(&self->context, self->buffers[slot].buffer, self->staging.buffer, size);
    if (result == VK_SUCCESS)
        memcpy(data, self->staging.mapped, size);
    return check(self, result, COMPUTE_DEVICE_LOST);
}

static double elapsed_nanoseconds(const struct vulkan_context *context)
{
    uint64_t ticks[2];
    if (!context->timestamp_bits ||
        vk.GetQueryPoolResults(context->device, context->timestamps, 0, 2, sizeof ticks, ticks,
                               sizeof *ticks, VK_QUERY_RESULT_64_BIT) != VK_SUCCESS)
        return 0;
    uint64_t mask = UINT64_MAX >> (64 - MIN(context->timestamp_bits, 64));
    return (double)((ticks[1] - ticks[0]) & mask) * context->properties.limits.timestampPeriod;
}

static enum compute_status dispatch(struct compute *compute, const struct launch *launch,
                                    struct timing *timing)
{
    struct vulkan_compute *self = (struct vulkan_compute *)compute;
    struct vulkan_context *context = &self->context;
    VkCommandBuffer commands = context->commands;
    VkResult result = vulkan_context_begin(context);
    if (result != VK_SUCCESS)
        return check(self, result, COMPUTE_DEVICE_LOST);
    vk.CmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, self->pipelines[launch->kernel]);
    vk.CmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, context->layout, 0, 1,
                             &context->descriptors, 0, NULL);
    vk.CmdPushConstants(commands, context->layout, VK_SHADER_STAGE_COMPUTE_BIT, 0,
                        sizeof launch->params, launch->params);
    if (context->timestamp_bits) {
        vk.CmdResetQueryPool(commands, context->timestamps, 0, 2);
        vk.CmdWriteTimestamp(commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, context->timestamps, 0);
    }
    vk.CmdDispatch(commands, launch->groups, 1, 1);
    if (context->timestamp_bits)
        vk.CmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, context->timestamps,
                             1);
    double start = os_now();
    result = vulkan_context_submit(context);
    timing->host_ns = (os_now() - start) * 1e9;
    timing->device_ns = result == VK_SUCCESS ? elapsed_nanoseconds(context) : 0;
    return check(self, result, COMPUTE_LAUNCH_ERROR);
}

/* Each driver names its statistics in its own way: NVIDIA, then AMD (Mesa), then Intel (Mesa). */
static const struct {
    const char *name;
    enum kernel_stat stat;
} statistic_names[] = {
    {"Register Count", STAT_REGISTERS},
    {"Local Memory Size", STAT_SCRATCH_BYTES},
    {"Shared Memory Size", STAT_LOCAL_BYTES},
    {"VGPRs", STAT_REGISTERS},
    {"Spilled VGPRs", STAT_SPILLED_REGISTERS},
    {"Scratch size", STAT_SCRATCH_BYTES},
    {"LDS size", STAT_LOCAL_BYTES},
    {"Spill Count", STAT_SPILLED_REGISTERS},
    {"Scratch Memory Size", STAT_SCRATCH_BYTES},
    {"Workgroup Memory Size", STAT_LOCAL_BYTES},
};

static enum compute_status stats(struct compute *compute, uint32_t slot, struct kernel_stats *out)
{
    struct vulkan_compute *self = (struct vulkan_compute *)compute;
    VkPipelineExecutableStatisticKHR list[64];
    uint32_t count = COUNT_OF(list);
    for (uint32_t i = 0; i < count; i++)
        list[i] = (VkPipelineExecutableStatisticKHR){
            .sType = VK_STRUCTURE_TYPE_PIPELINE_EXECUTABLE_STATISTIC_KHR};
    VkPipelineExecutableInfoKHR executable = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_EXECUTABLE_INFO_KHR, .pipeline = self->pipelines[slot]};
    if (!self->context.has_statistics ||
        vk.GetPipelineExecutableStatisticsKHR(self->context.device, &executable, &count, list) < 0)
        return COMPUTE_OK;
    for (uint32_t i = 0; i < MIN(count, COUNT_OF(list)); i++) {
        bool integer = list[i].format == VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_INT64_KHR ||
                       list[i].format == VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_UINT64_KHR;
        /* NVIDIA's sizes have stray bits above the low 32. */
        for (size_t n = 0; integer && n < COUNT_OF(statistic_names); n++)
            if (strncasecmp(list[i].name, statistic_names[n].name, sizeof list[i].name) == 0)
                out->value[statistic_names[n].stat] = (uint32_t)list[i].value.u64;
    }
    return COMPUTE_OK;
}

enum compute_status vulkan_open(const struct locator *where, struct compute **compute)
{
    static const struct compute_ops ops = {build,       make_buffer, write_buffer, dispatch,
                                           read_buffer, stats,       NULL};
    struct vulkan_compute *self = mem_zeroed(1, sizeof *self);
    self->base.ops = &ops;
    *compute = &self->base;
    return check(self, vulkan_context_open(&self->context, where->device), COMPUTE_DEVICE_LOST);
}
