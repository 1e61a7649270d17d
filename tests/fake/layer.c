/* A scripted Vulkan layer. "hides=N" drops the last N devices, and "incomplete=1" never
 * lists all. */
#include "vulkan.h"

#include <string.h>
#include <vulkan/vk_layer.h>

#pragma GCC diagnostic ignored "-Wmissing-prototypes"

static PFN_vkGetInstanceProcAddr next_function;
static PFN_vkEnumeratePhysicalDevices next_enumerate;

static VkResult create_instance(const VkInstanceCreateInfo *info,
                                const VkAllocationCallbacks *allocator, VkInstance *made)
{
    script_fault(-1, "vkCreateInstance");
    VkLayerInstanceCreateInfo *link = (VkLayerInstanceCreateInfo *)info->pNext;
    while (link->sType != VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO ||
           link->function != VK_LAYER_LINK_INFO)
        link = (VkLayerInstanceCreateInfo *)link->pNext;
    next_function = link->u.pLayerInfo->pfnNextGetInstanceProcAddr;
    link->u.pLayerInfo = link->u.pLayerInfo->pNext;
    VkResult result =
        ((PFN_vkCreateInstance)next_function(NULL, "vkCreateInstance"))(info, allocator, made);
    if (result == VK_SUCCESS)
        next_enumerate =
            (PFN_vkEnumeratePhysicalDevices)next_function(*made, "vkEnumeratePhysicalDevices");
    return result;
}

static VkResult enumerate(VkInstance instance, uint32_t *count, VkPhysicalDevice *list)
{
    VkResult result = next_enumerate(instance, count, list);
    *count -= (uint32_t)script_number(-1, "hides", 0);
    return list && script_number(-1, "incomplete", 0) ? VK_INCOMPLETE : result;
}

EXPORTED PFN_vkVoidFunction fake_layer_function(VkInstance instance, const char *name)
{
    if (strcmp(name, "vkCreateInstance") == 0)
        return (PFN_vkVoidFunction)create_instance;
    if (strcmp(name, "vkEnumeratePhysicalDevices") == 0)
        return (PFN_vkVoidFunction)enumerate;
    return next_function ? next_function(instance, name) : NULL;
}
