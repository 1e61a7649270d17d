/* The fake Vulkan driver's logical device. Commands act as they are recorded. */
#include "vulkan.h"

#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(misc-unused-parameters)

static struct object queue, commands;
static struct fake_buffer *bound[2];
static uint32_t params[4];

static void *dispatchable(struct object *object)
{
    object->loader_data = ICD_LOADER_MAGIC;
    return object;
}

static VkResult create_device(VkPhysicalDevice physical, const void *info, const void *allocator,
                              VkDevice *made)
{
    *made = dispatchable(calloc(1, sizeof(struct object)));
    return outcome(-1, "vkCreateDevice");
}

static void get_queue(VkDevice device, uint32_t family, uint32_t index, VkQueue *made)
{
    script_fault(-1, "vkGetDeviceQueue");
    *made = dispatchable(&queue);
}

static VkResult allocate_commands(VkDevice device, const void *info, VkCommandBuffer *made)
{
    *made = dispatchable(&commands);
    return outcome(-1, "vkAllocateCommandBuffers");
}

/* A buffer is its own memory: each allocation is for the buffer that was made last. */
static struct fake_buffer *newest;

static VkResult create_buffer(VkDevice device, const VkBufferCreateInfo *info,
                              const void *allocator, void **made)
{
    *made = newest = fake_buffer_new(info->size);
    return outcome(-1, "vkCreateBuffer");
}

static void get_requirements(VkDevice device, struct fake_buffer *buffer,
                             VkMemoryRequirements *needs)
{
    script_fault(-1, "vkGetBufferMemoryRequirements");
    *needs = (VkMemoryRequirements){buffer->size, 4, 1};
}

static VkResult map_memory(VkDevice device, VkDeviceMemory memory, VkDeviceSize offset,
                           VkDeviceSize size, VkFlags flags, void **mapped)
{
    *mapped = newest->words;
    return outcome(-1, "vkMapMemory");
}

static void update_sets(VkDevice device, uint32_t count, const VkWriteDescriptorSet *write)
{
    script_fault(-1, "vkUpdateDescriptorSets");
    if (write->dstBinding < COUNT(bound))
        bound[write->dstBinding] = (struct fake_buffer *)write->pBufferInfo->buffer;
}

static void push_constants(VkCommandBuffer buffer, VkPipelineLayout layout, VkFlags stages,
                           uint32_t offset, uint32_t size, const void *values)
{
    script_fault(-1, "vkCmdPushConstants");
    memcpy(params, values, sizeof params);
}

static void copy_buffer(VkCommandBuffer buffer, struct fake_buffer *from, struct fake_buffer *to,
                        uint32_t count, const VkBufferCopy *region)
{
    script_fault(-1, "vkCmdCopyBuffer");
    memcpy(to->words, from->words, region->size);
}

static void dispatch(void)
{
    script_fault(-1, "vkCmdDispatch");
    fake_run(bound[0], bound[1], params);
}

static VkResult get_timestamps(VkDevice device, VkQueryPool pool, uint32_t first, uint32_t count,
                               size_t size, void *ticks)
{
    memset(ticks, 0, size);
    return outcome(-1, "vkGetQueryPoolResults");
}

static VkResult get_statistics(VkDevice device, const void *info, uint32_t *count,
                               VkPipelineExecutableStatisticKHR *list)
{
    *count = 1;
    *list = (VkPipelineExecutableStatisticKHR){
        .name = "Scratch size", .format = VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_UINT64_KHR};
    return outcome(-1, "vkGetPipelineExecutableStatisticsKHR");
}

/* Calls whose results the driver never looks at again. */
// clang-format off
#define PLAIN_CALLS(F) \
    F(DestroyDevice) F(DestroyBuffer) F(AllocateMemory) F(FreeMemory) F(BindBufferMemory) \
    F(CreateShaderModule) F(DestroyShaderModule) F(CreateDescriptorSetLayout) F(CreatePipelineLayout) \
    F(CreateComputePipelines) F(DestroyPipeline) F(CreateDescriptorPool) F(AllocateDescriptorSets) \
    F(CreateCommandPool) F(BeginCommandBuffer) F(EndCommandBuffer) F(CmdBindPipeline) \
    F(CmdBindDescriptorSets) F(CmdPipelineBarrier) F(CreateQueryPool) F(CmdResetQueryPool) \
    F(CmdWriteTimestamp) F(QueueSubmit) F(QueueWaitIdle) F(CreateBufferView) F(DestroyBufferView) \
    F(GetPipelineExecutablePropertiesKHR) F(DestroyQueryPool) F(DestroyCommandPool) \
    F(DestroyDescriptorPool) F(DestroyPipelineLayout) F(DestroyDescriptorSetLayout)
#define DEFINE(name) static VkResult plain_##name(void) { return outcome(-1, "vk" #name); }
#define ENTER(name) ENTRY(name, plain_##name),
PLAIN_CALLS(DEFINE)
// clang-format on

const struct entry device_entries[] = {ENTRY(CreateDevice, create_device),
                                       ENTRY(GetDeviceQueue, get_queue),
                                       ENTRY(AllocateCommandBuffers, allocate_commands),
                                       ENTRY(CreateBuffer, create_buffer),
                                       ENTRY(GetBufferMemoryRequirements, get_requirements),
                                       ENTRY(MapMemory, map_memory),
                                       ENTRY(UpdateDescriptorSets, update_sets),
                                       ENTRY(CmdPushConstants, push_constants),
                                       ENTRY(CmdCopyBuffer, copy_buffer),
                                       ENTRY(CmdDispatch, dispatch),
                                       ENTRY(GetQueryPoolResults, get_timestamps),
                                       ENTRY(GetPipelineExecutableStatisticsKHR, get_statistics),
                                       PLAIN_CALLS(ENTER){0}};
// NOLINTEND(misc-unused-parameters)
