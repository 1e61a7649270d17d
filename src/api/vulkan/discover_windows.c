/* Which manifests of drivers and layers the loader would read, and how to call one driver without
 * it. */
#include "api/vulkan/vulkan.h"

#include "api/driver_windows.h"
#include "base/json.h"

#include <stdlib.h>

#define KEY "SOFTWARE\\Khronos\\Vulkan\\"

static void find_places(struct driver_places *places)
{
    const char *only = vulkan_add_named_places(places);
    api_add_registered(places, "VulkanDriverName", MACHINE_KEY KEY "Drivers",
                       windows_is_elevated() ? NULL : only);
}

void vulkan_list_layers(struct strings *manifests)
{
    registry_read_adapters("VulkanImplicitLayers", manifests);
    registry_list(HKEY_LOCAL_MACHINE, KEY "ImplicitLayers", manifests, NULL);
    if (!windows_is_elevated())
        registry_list(HKEY_CURRENT_USER, KEY "ImplicitLayers", manifests, NULL);
}

const char vulkan_loader[] = "vulkan-1.dll";
const struct driver_manifests vulkan_manifests = {
    .suffix = ".json",
    .registry_key = MACHINE_KEY KEY "Drivers",
    .entry_point = "vk_icdGetInstanceProcAddr",
    .json_members = ", \"api_version\": \"1.3.0\"",
    .one_hides_all = true,
    .find_layers = vulkan_find_layers,
    .find_places = find_places,
    .isolate = api_isolate,
};

static PFN_vkGetInstanceProcAddr find_in_driver;

static VkResult VKAPI_CALL list_no_layers(uint32_t *count, VkLayerProperties *layers)
{
    (void)layers;
    *count = 0;
    return VK_SUCCESS;
}

static VkResult VKAPI_CALL list_no_extensions(const char *layer, uint32_t *count,
                                              VkExtensionProperties *extensions)
{
    (void)layer, (void)extensions;
    return list_no_layers(count, NULL);
}

static VkResult VKAPI_CALL refuse(const VkInstanceCreateInfo *info,
                                  const VkAllocationCallbacks *allocator, VkInstance *instance)
{
    (void)info, (void)allocator, (void)instance;
    return VK_ERROR_INCOMPATIBLE_DRIVER;
}

/* Answers as a loader with one driver would, also if that does not load. */
static PFN_vkVoidFunction VKAPI_CALL find_alone(VkInstance instance, const char *name)
{
    if (str_equal(name, "vkEnumerateInstanceLayerProperties"))
        return (PFN_vkVoidFunction)list_no_layers;
    if (find_in_driver)
        return find_in_driver(instance, name);
    if (str_equal(name, "vkEnumerateInstanceExtensionProperties"))
        return (PFN_vkVoidFunction)list_no_extensions;
    return str_equal(name, "vkCreateInstance") ? (PFN_vkVoidFunction)refuse : NULL;
}

static void *open_driver(const char *manifest)
{
    json_object *root = vulkan_read_manifest(manifest);
    const char *name = json_member_text(json_member(root, "ICD"), "library_path");
    bool is_beside = name && !str_is_absolute(name) && str_base_name(name) != name;
    char *path =
        name ? str_format("%.*s%s", is_beside ? (int)(str_base_name(manifest) - manifest) : 0,
                          manifest, name)
             : NULL;
    process_announce("LoadLibrary");
    void *library = path ? os_library_open(path) : NULL;
    free(path);
    json_object_put(root);
    return library;
}

bool vulkan_find_entry(void *loader)
{
    enum { INTERFACE = 5 }; /* from which on the driver need not refuse a newer version of Vulkan */
    if (!os_variable(LONE_DRIVER))
        return os_library_bind(loader, "vkGetInstanceProcAddr", &vk.GetInstanceProcAddr);
    VkResult(VKAPI_PTR * negotiate)(uint32_t * version);
    void *library = open_driver(os_variable(LONE_DRIVER));
    if (library &&
        (!os_library_bind(library, "vk_icdNegotiateLoaderICDInterfaceVersion", &negotiate) ||
         negotiate(&(uint32_t){INTERFACE}) == VK_SUCCESS))
        os_library_bind(library, "vk_icdGetInstanceProcAddr", &find_in_driver);
    vk.GetInstanceProcAddr = find_alone;
    return true;
}
