/* A scripted Vulkan driver, as far as listing goes. A struct's member gets the script's value of
 * its name. The others are 0 in the structs of Vulkan 1.0; in a chain they stay untouched, unless
 * the script has "zeros=1". Floats are given in thousandths. */
#include "vulkan.h"

#include "api/vulkan/registry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(misc-unused-parameters)

/* A library that is registered twice has two of these. */
static struct instance {
    struct object self, devices[MAX_FAKE_DEVICES];
} instances[16];

#define INDEX(handle) (((struct object *)(handle))->device)

static void fill(int device, const struct vk_struct *layout, void *data)
{
    for (const struct vk_member *member = layout->members; member->name; member++) {
        unsigned char *bytes = (unsigned char *)data + member->offset;
        const char *text = script_text(device, member->name, NULL);
        if (member->pointer || member->kind == VK_KIND_STRUCT)
            continue;
        if (text || (layout->structure_type && script_number(device, "zeros", 0)))
            memset(bytes, 0, (size_t)member->size * member->count);
        if (text && member->kind == VK_KIND_STRING)
            snprintf((char *)bytes, member->count, "%s", text);
        else if (text && member->kind == VK_KIND_BYTES)
            script_bytes(device, member->name, bytes, member->count);
        else if (text && member->kind == VK_KIND_FLOAT)
            memcpy(bytes, &(float){(float)script_number(device, member->name, 0) / 1000},
                   sizeof(float));
        else if (text)
            script_numbers(text, bytes, member->size, member->count);
    }
    if (strcmp(script_text(device, "overrun", ""), layout->name) == 0)
        memset((char *)data + layout->size, 'x', 100);
}

static void fill_named(int device, const char *name, void *data)
{
    for (const struct vk_struct *layout = vk_structs; layout->name; layout++)
        if (strcmp(layout->name, name) == 0)
            fill(device, layout, data);
}

static void fill_chain(int device, VkBaseOutStructure *link)
{
    for (; link; link = link->pNext) {
        for (const struct vk_struct *layout = vk_structs; layout->name; layout++) {
            if (layout->structure_type == link->sType) {
                script_fault(device, layout->name);
                fill(device, layout, link);
            }
        }
    }
}

static VkResult create_instance(const VkInstanceCreateInfo *info, const void *allocator,
                                VkInstance *made)
{
    if (script_fault(-1, "vkCreateInstance") || (info->flags && script_fault(-1, "portability")))
        return VK_ERROR_INCOMPATIBLE_DRIVER;
    static size_t count;
    struct instance *instance = &instances[count++ % COUNT(instances)];
    instance->self.loader_data = ICD_LOADER_MAGIC;
    *made = (VkInstance)instance;
    return VK_SUCCESS;
}

static VkResult instance_version(uint32_t *version)
{
    *version = VK_API_VERSION_1_3;
    return outcome(-1, "vkEnumerateInstanceVersion");
}

static VkResult list_extensions(const char *names, uint32_t *count, VkExtensionProperties *list)
{
    uint32_t found = 0;
    for (size_t length; (length = strcspn(names, " "));
         names += length + (names[length] == ' '), found++) {
        if (list && found < *count) {
            list[found].specVersion = 1;
            snprintf(list[found].extensionName, VK_MAX_EXTENSION_NAME_SIZE, "%.*s", (int)length,
                     names);
        }
    }
    *count = found;
    return VK_SUCCESS;
}

static VkResult instance_extensions(const char *layer, uint32_t *count, VkExtensionProperties *list)
{
    list_extensions(script_text(-1, "instanceExtensions", ""), count, list);
    return outcome(-1, "vkEnumerateInstanceExtensionProperties");
}

static VkResult device_extensions(VkPhysicalDevice device, const char *layer, uint32_t *count,
                                  VkExtensionProperties *list)
{
    int index = INDEX(device);
    list_extensions(script_text(index, "extensions",
                                script_text(index, "pciBus", NULL) ? "VK_EXT_pci_bus_info" : ""),
                    count, list);
    return outcome(index, "vkEnumerateDeviceExtensionProperties");
}

static VkPhysicalDevice nth_device(VkInstance owner, uint32_t index)
{
    struct object *devices = ((struct instance *)owner)->devices;
    devices[index] = (struct object){ICD_LOADER_MAGIC, (int)index};
    return (VkPhysicalDevice)&devices[index];
}

static VkResult enumerate(VkInstance owner, uint32_t *count, VkPhysicalDevice *list)
{
    if (script_fault(-1, "vkEnumeratePhysicalDevices"))
        return VK_ERROR_INITIALIZATION_FAILED;
    *count = script_devices();
    for (uint32_t i = 0; list && i < *count; i++)
        list[i] = nth_device(owner, i);
    return VK_SUCCESS;
}

static VkResult enumerate_groups(VkInstance owner, uint32_t *count,
                                 VkPhysicalDeviceGroupProperties *list)
{
    *count = script_devices();
    for (uint32_t i = 0; list && i < *count; i++) {
        list[i].physicalDeviceCount = 1;
        list[i].physicalDevices[0] = nth_device(owner, i);
    }
    return outcome(-1, "vkEnumeratePhysicalDeviceGroups");
}

static void fill_properties(int index, VkPhysicalDeviceProperties *out)
{
    *out = (VkPhysicalDeviceProperties){.apiVersion = VK_API_VERSION_1_1,
                                        .driverVersion = VK_MAKE_API_VERSION(0, 7, 5, 0),
                                        .vendorID = 0x1002,
                                        .deviceType = VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU,
                                        .deviceName = "Fake GPU",
                                        .limits = {.maxComputeSharedMemorySize = 49152,
                                                   .maxComputeWorkGroupInvocations = 256,
                                                   .maxComputeWorkGroupSize = {256, 256, 64},
                                                   .maxStorageBufferRange = 1U << 30,
                                                   .maxUniformBufferRange = 65536,
                                                   .sparseAddressSpaceSize = UINT64_MAX}};
    fill_named(index, "VkPhysicalDeviceProperties", out);
    fill_named(index, "VkPhysicalDeviceLimits", &out->limits);
}

static void properties(VkPhysicalDevice device, VkPhysicalDeviceProperties *out)
{
    script_fault(INDEX(device), "vkGetPhysicalDeviceProperties");
    fill_properties(INDEX(device), out);
}

static void properties2(VkPhysicalDevice device, VkPhysicalDeviceProperties2 *out)
{
    script_fault(INDEX(device), "vkGetPhysicalDeviceProperties2");
    fill_properties(INDEX(device), &out->properties);
    for (VkBaseOutStructure *link = out->pNext; link; link = link->pNext)
        if (link->sType == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PCI_BUS_INFO_PROPERTIES_EXT)
            *(VkPhysicalDevicePCIBusInfoPropertiesEXT *)link =
                (VkPhysicalDevicePCIBusInfoPropertiesEXT){link->sType, .pNext = link->pNext};
    fill_chain(INDEX(device), out->pNext);
}

static void features(VkPhysicalDevice device, VkPhysicalDeviceFeatures *out)
{
    script_fault(INDEX(device), "vkGetPhysicalDeviceFeatures");
    *out = (VkPhysicalDeviceFeatures){.shaderFloat64 = VK_TRUE};
    fill_named(INDEX(device), "VkPhysicalDeviceFeatures", out);
}

static void features2(VkPhysicalDevice device, VkPhysicalDeviceFeatures2 *out)
{
    script_fault(INDEX(device), "vkGetPhysicalDeviceFeatures2");
    fill_chain(INDEX(device), out->pNext);
}

static const VkQueueFamilyProperties queue_family = {VK_QUEUE_COMPUTE_BIT, 1,
                                                     .timestampValidBits = 64};

static void queues(VkPhysicalDevice device, uint32_t *count, VkQueueFamilyProperties *list)
{
    script_fault(INDEX(device), "vkGetPhysicalDeviceQueueFamilyProperties");
    *count = 1;
    if (list)
        *list = queue_family;
}

static void queues2(VkPhysicalDevice device, uint32_t *count, VkQueueFamilyProperties2 *list)
{
    script_fault(INDEX(device), "vkGetPhysicalDeviceQueueFamilyProperties2");
    *count = 1;
    if (!list)
        return;
    list->queueFamilyProperties = queue_family;
    fill_chain(INDEX(device), list->pNext);
}

static void memory(VkPhysicalDevice device, VkPhysicalDeviceMemoryProperties *out)
{
    script_fault(INDEX(device), "vkGetPhysicalDeviceMemoryProperties");
    *out = (VkPhysicalDeviceMemoryProperties){
        1,
        {{VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT | VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT |
              VK_MEMORY_PROPERTY_HOST_COHERENT_BIT,
          0}},
        1,
        {{script_number(INDEX(device), "heap", 1ULL << 32), VK_MEMORY_HEAP_DEVICE_LOCAL_BIT}}};
}

/* vulkaninfo, which the sweep compares with, would go on to make images. */
static VkResult refuse_image(void)
{
    return VK_ERROR_FORMAT_NOT_SUPPORTED;
}

/* Calls that leave their results untouched, and calls that list nothing. */
// clang-format off
#define SILENT_CALLS(F) \
    F(DestroyInstance) F(GetPhysicalDeviceMemoryProperties2) F(GetPhysicalDeviceFormatProperties) \
    F(GetPhysicalDeviceFormatProperties2) \
    F(GetPhysicalDeviceSparseImageFormatProperties)
#define EMPTY_LISTS(F) F(GetPhysicalDeviceToolPropertiesEXT) F(GetPhysicalDeviceCooperativeMatrixPropertiesNV)
#define DEFINE_SILENT(name) static VkResult fake_##name(void) { return outcome(-1, "vk" #name); }
#define DEFINE_EMPTY(name) \
    static VkResult fake_##name(void *device, uint32_t *count) { *count = 0; return outcome(-1, "vk" #name); }
#define ENTER(name) ENTRY(name, fake_##name),
SILENT_CALLS(DEFINE_SILENT)
EMPTY_LISTS(DEFINE_EMPTY)
// clang-format on

#pragma GCC diagnostic ignored "-Wmissing-prototypes"

EXPORTED VkResult vk_icdNegotiateLoaderICDInterfaceVersion(uint32_t *version)
{
    *version = 3;
    return VK_SUCCESS;
}

static PFN_vkVoidFunction find_function(void *owner, const char *name)
{
    static const struct entry entries[] = {
        ENTRY(CreateInstance, create_instance),
        ENTRY(EnumerateInstanceVersion, instance_version),
        ENTRY(EnumerateInstanceExtensionProperties, instance_extensions),
        ENTRY(EnumeratePhysicalDevices, enumerate),
        ENTRY(EnumeratePhysicalDeviceGroups, enumerate_groups),
        ENTRY(EnumerateDeviceExtensionProperties, device_extensions),
        ENTRY(GetPhysicalDeviceProperties, properties),
        ENTRY(GetPhysicalDeviceProperties2, properties2),
        ENTRY(GetPhysicalDeviceProperties2KHR, properties2),
        ENTRY(GetPhysicalDeviceFeatures2KHR, features2),
        ENTRY(GetPhysicalDeviceQueueFamilyProperties2KHR, queues2),
        ENTRY(GetPhysicalDeviceFeatures, features),
        ENTRY(GetPhysicalDeviceFeatures2, features2),
        ENTRY(GetPhysicalDeviceQueueFamilyProperties, queues),
        ENTRY(GetPhysicalDeviceQueueFamilyProperties2, queues2),
        ENTRY(GetPhysicalDeviceMemoryProperties, memory),
        ENTRY(GetPhysicalDeviceImageFormatProperties, refuse_image),
        ENTRY(GetDeviceProcAddr, find_function),
        SILENT_CALLS(ENTER) EMPTY_LISTS(ENTER){0}};
    const struct entry *tables[] = {entries, device_entries};
    for (size_t i = 0; i < COUNT(tables); i++)
        for (const struct entry *entry = tables[i]; entry->name; entry++)
            if (strcmp(entry->name, name) == 0)
                return entry->function;
    return NULL;
}

EXPORTED PFN_vkVoidFunction vk_icdGetInstanceProcAddr(VkInstance owner, const char *name)
{
    return script_fault(-1, "vkGetInstanceProcAddr") ? NULL : find_function(owner, name);
}
// NOLINTEND(misc-unused-parameters)
