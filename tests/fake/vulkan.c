/* A scripted Vulkan driver that can be listed, but gives no logical device. Of the structs in a
 * chain it fills the identifiers, and leaves the others untouched. */
#include "script.h"

#define VK_NO_PROTOTYPES
#include <stdio.h>
#include <string.h>
#include <vulkan/vk_icd.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

static struct object {
    uintptr_t loader_data;
    int device;
} instance, devices[128];

#define INDEX(handle) (((struct object *)(handle))->device)

static VkResult create_instance(const VkInstanceCreateInfo *info, const void *allocator,
                                VkInstance *made)
{
    if (script_fault(-1, "vkCreateInstance"))
        return VK_ERROR_INCOMPATIBLE_DRIVER;
    instance.loader_data = ICD_LOADER_MAGIC;
    *made = (VkInstance)&instance;
    return VK_SUCCESS;
}

static VkResult instance_version(uint32_t *version)
{
    *version = VK_API_VERSION_1_3;
    return VK_SUCCESS;
}

static VkResult instance_extensions(const char *layer, uint32_t *count, VkExtensionProperties *list)
{
    *count = 0;
    return VK_SUCCESS;
}

static VkResult enumerate(VkInstance owner, uint32_t *count, VkPhysicalDevice *list)
{
    if (script_fault(-1, "vkEnumeratePhysicalDevices"))
        return VK_ERROR_INITIALIZATION_FAILED;
    *count = (uint32_t)script_number(-1, "devices", 1);
    for (uint32_t i = 0; list && i < *count; i++) {
        devices[i] = (struct object){ICD_LOADER_MAGIC, (int)i};
        list[i] = (VkPhysicalDevice)&devices[i];
    }
    return VK_SUCCESS;
}

static VkResult device_extensions(VkPhysicalDevice device, const char *layer, uint32_t *count,
                                  VkExtensionProperties *list)
{
    *count = script_text(INDEX(device), "pciBus", NULL) != NULL;
    if (list && *count)
        *list = (VkExtensionProperties){VK_EXT_PCI_BUS_INFO_EXTENSION_NAME, 2};
    return VK_SUCCESS;
}

static void properties(VkPhysicalDevice device, VkPhysicalDeviceProperties *out)
{
    int index = INDEX(device);
    *out = (VkPhysicalDeviceProperties){
        .apiVersion = VK_API_VERSION_1_1,
        .driverVersion =
            (uint32_t)script_number(index, "driverVersion", VK_MAKE_API_VERSION(0, 7, 5, 0)),
        .vendorID = (uint32_t)script_number(index, "vendorID", 0x1002),
        .deviceType = VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU,
        .limits.maxComputeSharedMemorySize =
            (uint32_t)script_number(index, "maxComputeSharedMemorySize", 49152),
        .limits.maxComputeWorkGroupInvocations = 256,
        .limits.sparseAddressSpaceSize = UINT64_MAX};
    snprintf(out->deviceName, sizeof out->deviceName, "%s",
             script_text(index, "deviceName", "Fake GPU"));
}

static void properties2(VkPhysicalDevice device, VkPhysicalDeviceProperties2 *out)
{
    properties(device, &out->properties);
    for (VkBaseOutStructure *link = out->pNext; link; link = link->pNext) {
        if (link->sType == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_3_PROPERTIES)
            script_fault(INDEX(device), "VkPhysicalDeviceMaintenance3Properties");
        if (link->sType == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ID_PROPERTIES)
            script_bytes(INDEX(device), "deviceUUID",
                         ((VkPhysicalDeviceIDProperties *)link)->deviceUUID, VK_UUID_SIZE);
        if (link->sType == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PCI_BUS_INFO_PROPERTIES_EXT)
            *(VkPhysicalDevicePCIBusInfoPropertiesEXT *)link =
                (VkPhysicalDevicePCIBusInfoPropertiesEXT){
                    link->sType, link->pNext,
                    .pciBus = (uint32_t)script_number(INDEX(device), "pciBus", 0)};
    }
}

static void features(VkPhysicalDevice device, VkPhysicalDeviceFeatures *out)
{
    script_fault(INDEX(device), "vkGetPhysicalDeviceFeatures");
    *out = (VkPhysicalDeviceFeatures){.shaderFloat64 = VK_TRUE};
}

static void queues(VkPhysicalDevice device, uint32_t *count, VkQueueFamilyProperties *list)
{
    *count = 1;
    if (list)
        *list = (VkQueueFamilyProperties){.queueFlags = VK_QUEUE_COMPUTE_BIT, .queueCount = 1};
}

static void memory(VkPhysicalDevice device, VkPhysicalDeviceMemoryProperties *out)
{
    *out = (VkPhysicalDeviceMemoryProperties){
        .memoryHeapCount = 1, .memoryHeaps = {{1ULL << 32, VK_MEMORY_HEAP_DEVICE_LOCAL_BIT}}};
}

static VkResult refuse(void)
{
    return VK_ERROR_INITIALIZATION_FAILED;
}

static void do_nothing(void)
{
}

#pragma GCC diagnostic ignored "-Wmissing-prototypes"

EXPORTED VkResult vk_icdNegotiateLoaderICDInterfaceVersion(uint32_t *version)
{
    *version = 3;
    return VK_SUCCESS;
}

EXPORTED PFN_vkVoidFunction vk_icdGetInstanceProcAddr(VkInstance owner, const char *name)
{
#define ENTRY(name, function)                      \
    {                                              \
        "vk" #name, (PFN_vkVoidFunction)(function) \
    }
    static const struct {
        const char *name;
        PFN_vkVoidFunction function;
    } entries[] = {ENTRY(CreateInstance, create_instance),
                   ENTRY(DestroyInstance, do_nothing),
                   ENTRY(EnumerateInstanceVersion, instance_version),
                   ENTRY(EnumerateInstanceExtensionProperties, instance_extensions),
                   ENTRY(EnumeratePhysicalDevices, enumerate),
                   ENTRY(EnumerateDeviceExtensionProperties, device_extensions),
                   ENTRY(GetPhysicalDeviceProperties, properties),
                   ENTRY(GetPhysicalDeviceProperties2, properties2),
                   ENTRY(GetPhysicalDeviceFeatures, features),
                   ENTRY(GetPhysicalDeviceFeatures2, do_nothing),
                   ENTRY(GetPhysicalDeviceQueueFamilyProperties, queues),
                   ENTRY(GetPhysicalDeviceMemoryProperties, memory),
                   ENTRY(GetPhysicalDeviceFormatProperties, do_nothing),
                   ENTRY(GetPhysicalDeviceImageFormatProperties, refuse),
                   ENTRY(GetPhysicalDeviceSparseImageFormatProperties, do_nothing),
                   ENTRY(CreateDevice, refuse),
                   ENTRY(GetDeviceProcAddr, do_nothing)};
    for (size_t i = 0; i < sizeof entries / sizeof *entries; i++)
        if (strcmp(entries[i].name, name) == 0)
            return entries[i].function;
    return NULL;
}
// NOLINTEND(misc-unused-parameters)
