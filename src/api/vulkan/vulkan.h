/* The Vulkan loader's entry points, and what the files of this back end share. */
#pragma once

#include "api/driver.h"
#include "api/vulkan/keys.h"
#include "api/vulkan/registry.h"
#include "compute/builder.h"

#define VK_NO_PROTOTYPES
#include <vulkan/vulkan_core.h>

extern const struct api_driver vulkan_driver;
extern const struct api_doctor vulkan_doctor;
/* These two differ by operating system. */
extern const char vulkan_loader[];
extern const struct driver_manifests vulkan_manifests;
/* So do these. The first adds the manifests of implicit layers; the second sets
 * vk.GetInstanceProcAddr. */
void vulkan_list_layers(struct strings *manifests);
bool vulkan_find_entry(void *loader);

#define VULKAN_FILES "VK_DRIVER_FILES"
#define VULKAN_OLD_FILES "VK_ICD_FILENAMES"
#define VULKAN_MORE_FILES "VK_ADD_DRIVER_FILES"
/* Adds what those name. Returns the one that keeps the loader from the usual places, or NULL. */
const char *vulkan_add_named_places(struct driver_places *places);
void vulkan_find_layers(struct strings *names, struct strings *switches);
/* NULL if it cannot be read. The caller frees it. */
struct json_object *vulkan_read_manifest(const char *path);
extern const struct milestone vulkan_milestones[];

// clang-format off
#define VULKAN_GLOBAL_FUNCTIONS(F) \
    F(CreateInstance) F(EnumerateInstanceVersion) F(EnumerateInstanceExtensionProperties) \
    F(EnumerateInstanceLayerProperties)
// clang-format on

/* Those past Vulkan 1.0 are NULL where the loader lacks them. */
// clang-format off
#define VULKAN_INSTANCE_FUNCTIONS(F) \
    F(EnumeratePhysicalDevices) F(EnumeratePhysicalDeviceGroups) \
    F(EnumerateDeviceExtensionProperties) F(GetPhysicalDeviceProperties) \
    F(GetPhysicalDeviceProperties2) F(GetPhysicalDeviceFeatures) F(GetPhysicalDeviceFeatures2) \
    F(GetPhysicalDeviceMemoryProperties) F(GetPhysicalDeviceMemoryProperties2) \
    F(GetPhysicalDeviceQueueFamilyProperties) F(GetPhysicalDeviceQueueFamilyProperties2) \
    F(GetPhysicalDeviceFormatProperties) F(GetPhysicalDeviceFormatProperties2) F(CreateDevice) \
    F(GetDeviceQueue) F(CreateBuffer) F(DestroyBuffer) F(GetBufferMemoryRequirements) \
    F(AllocateMemory) F(FreeMemory) F(BindBufferMemory) F(MapMemory) F(CreateShaderModule) \
    F(DestroyShaderModule) F(CreateDescriptorSetLayout) F(CreatePipelineLayout) \
    F(CreateComputePipelines) F(DestroyPipeline) F(CreateDescriptorPool) \
    F(AllocateDescriptorSets) F(UpdateDescriptorSets) F(CreateCommandPool) \
    F(AllocateCommandBuffers) F(BeginCommandBuffer) F(EndCommandBuffer) F(CmdBindPipeline) \
    F(CmdBindDescriptorSets) F(CmdPushConstants) F(CmdDispatch) F(CmdCopyBuffer) \
    F(CmdPipelineBarrier) F(CreateQueryPool) F(CmdResetQueryPool) F(CmdWriteTimestamp) \
    F(GetQueryPoolResults) F(QueueSubmit) F(QueueWaitIdle) F(CreateBufferView) \
    F(DestroyBufferView) F(GetPipelineExecutableStatisticsKHR) \
    F(GetPipelineExecutablePropertiesKHR) F(DestroyQueryPool) F(DestroyCommandPool) \
    F(DestroyDescriptorPool) F(DestroyPipelineLayout) F(DestroyDescriptorSetLayout) \
    F(GetDeviceProcAddr) F(DestroyDevice) F(DestroyInstance)
// clang-format on

#define VULKAN_MEMBER(name) PFN_vk##name name;
extern struct vulkan_functions {
    VULKAN_MEMBER(GetInstanceProcAddr)
    VULKAN_GLOBAL_FUNCTIONS(VULKAN_MEMBER)
    VULKAN_INSTANCE_FUNCTIONS(VULKAN_MEMBER)
    VkInstance instance;
    uint32_t instance_version;
} vk;
/* Every call goes through this, so that a crash or a hang is pinned on it. */
#define VK(name, ...) (process_announce("vk" #name), vk.name(__VA_ARGS__))

/* Fills the global part of `vk`; false when this is no Vulkan loader. */
bool vulkan_bind(void *loader);
/* Creates the instance and fills the rest of `vk`. `extensions` are the instance's. */
VkResult vulkan_start(const char *extensions, bool portability);
/* Fills an array of MAX_ENUMERATED. */
VkResult vulkan_devices(VkPhysicalDevice *devices, uint32_t *count);
/* Adds "name" to `names`, and "name:version" to `versions` if not NULL. The device may be NULL
 * for the instance, and the layer for none. */
VkResult vulkan_extensions(VkPhysicalDevice device, const char *layer, struct text *names,
                           struct strings *versions);
/* The name of a result, valid until the next call. */
const char *vulkan_error(VkResult result);

/* A device being listed. */
struct vulkan_device {
    struct sink *sink;
    VkPhysicalDevice handle;
    const char *traits;
};

/* Memory for `count` structs, filled with a pattern that shows what a driver left untouched. */
void *vulkan_struct_new(const struct vk_struct *layout, size_t count);
/* Adds a finding if the driver has written past the one struct in that memory. */
void vulkan_struct_check_end(struct sink *sink, const struct vk_struct *layout, const void *data);
/* Sends each member as "owner.member". With a refusal, `data` is not read. */
void vulkan_struct_send(struct sink *sink, const struct vk_struct *layout, const char *owner,
                        const void *data, const struct refusal *refusal);
/* The same for one of several, as "Struct[index].member". */
void vulkan_struct_send_nth(struct sink *sink, const struct vk_struct *layout, size_t index,
                            const void *data, const struct refusal *refusal);

void vulkan_collect_queues(const struct vulkan_device *device);
void vulkan_collect_memory(const struct vulkan_device *device);
void vulkan_collect_lists(const struct vulkan_device *device);
void vulkan_collect_formats(const struct vulkan_device *device);
void vulkan_visit_resource_keys(key_visitor *visit, void *context);

enum compute_status vulkan_open(const struct locator *where, struct compute **compute);
VkPhysicalDevice vulkan_opened_device(struct compute *compute);
const char *vulkan_matrix_shape(const struct node *device, const char *type,
                                struct matrix_shape *shape);
extern const struct api_builder vulkan_builder;
struct spirv_module;
/* Fills in the kernel's `misfit` or `doubt`, by what Vulkan alone has limits for. */
void vulkan_judge_module(const struct spirv_module *module, uint32_t version,
                         const struct node *device, struct inspected_kernel *kernel);
