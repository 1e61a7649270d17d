/* A report of the Vulkan Hardware Capability Viewer, as vulkan.gpuinfo.org keeps them. */
#include "import/dump.h"

#include "api/vulkan/registry.h"
#include "base/mem.h"

#include <string.h>

/* The viewer mixes members of its own in with Vulkan's. */
static void put_known_members(struct node *node, const char *type, const char *owner,
                              const json_object *members)
{
    for (const struct vk_member *member = vk_find_struct(type)->members; member->name; member++)
        if (json_member(members, member->name))
            vk_put_member(node, owner, member->name, json_member(members, member->name));
}

static void put_list(struct node *node, const char *type, const json_object *list)
{
    for (size_t i = 0; i < MIN(json_length(list), MAX_ENUMERATED); i++) {
        char *owner = str_format("%s[%zu]", type, i);
        put_known_members(node, type, owner, json_element(list, i));
        free(owner);
    }
}

static void put_extensions(struct node *node, enum vk_key key, const json_object *list)
{
    struct strings versions = {0};
    for (size_t i = 0; i < json_length(list); i++) {
        const char *name = json_member_text(json_element(list, i), "extensionName"),
                   *revision = json_member_text(json_element(list, i), "specVersion");
        if (name)
            strings_addf(&versions, "%s:%s", name, revision ? revision : "");
    }
    if (json_object_is_type(list, json_type_array))
        vk_put_extensions(node, key, &versions);
}

static bool is_brought_by(const struct vk_struct *layout, const char *extension)
{
    struct strings gates = {0};
    strings_split(&gates, layout->gate ? layout->gate : "", "|");
    bool brought = strings_has_nocase(&gates, extension);
    strings_free(&gates);
    return brought;
}

/* An entry names its extension and not its struct. If the registry lacks both, it is kept as
 * "EXTENSION.member". */
static void put_extended(struct node *device, const json_object *list, enum vk_role role,
                         const char *value_name)
{
    for (size_t i = 0; i < json_length(list); i++) {
        const json_object *entry = json_element(list, i), *value = json_member(entry, value_name);
        const char *owner = json_member_text(entry, "extension"),
                   *name = json_member_text(entry, "name");
        if (!owner || !name || !value)
            continue;
        const struct vk_struct *layout = vk_structs;
        while (layout->name && !(layout->role == role && vk_find_member(layout, name) &&
                                 is_brought_by(layout, owner)))
            layout++;
        vk_put_member(device, layout->name ? layout->name : owner, name, value);
    }
}

static void put_core_versions(struct node *device, const json_object *root)
{
    for (int minor = 1; minor <= 9; minor++) {
        char *name = str_format("core1%d", minor),
             *features = str_format("VkPhysicalDeviceVulkan1%dFeatures", minor),
             *properties = str_format("VkPhysicalDeviceVulkan1%dProperties", minor);
        vk_put_struct(device, features, json_member(json_member(root, name), "features"));
        vk_put_struct(device, properties, json_member(json_member(root, name), "properties"));
        free(name);
        free(features);
        free(properties);
    }
}

/* Each is a pair of the format's number and its flags. */
static void put_formats(struct node *device, const json_object *list)
{
    for (size_t i = 0; i < json_length(list); i++) {
        uint64_t number;
        if (json_integer(json_element(json_element(list, i), 0), &number) &&
            vk_find_format((int64_t)number))
            vk_put_format(device, vk_find_format((int64_t)number)->name,
                          json_element(json_element(list, i), 1), NULL);
    }
}

static void put_host(struct node *host, const json_object *environment)
{
    const char *system = json_member_text(environment, "name"),
               *version = json_member_text(environment, "version"),
               *architecture = json_member_text(environment, "architecture");
    if (architecture)
        node_put_value(host, key_about("host.arch"), "%s", architecture);
    if (system)
        node_put_value(host, key_about("host.os"), "%s %s", system,
                       version && !str_equal(version, "unknown") ? version : "");
}

void gpuinfo_import(struct node *report, const json_object *root)
{
    const json_object *properties = json_member(root, "properties"),
                      *memory = json_member(root, "memory"),
                      *instance = json_member(root, "instance"),
                      *extended = json_member(root, "extended");
    struct node *api = node_new(report, NODE_API, vulkan_api.id),
                *device = node_new(api, NODE_DEVICE, "");
    put_host(node_child(report, "host"), json_member(root, "environment"));
    put_extensions(api, VK_KEY_EXTENSIONS, json_member(instance, "extensions"));
    put_list(api, "VkLayerProperties", json_member(instance, "layers"));

    put_known_members(device, "VkPhysicalDeviceProperties", "VkPhysicalDeviceProperties",
                      properties);
    vk_put_struct(device, "VkPhysicalDeviceSubgroupProperties",
                  json_member(properties, "subgroupProperties"));
    vk_put_struct(device, "VkPhysicalDeviceFeatures", json_member(root, "features"));
    put_core_versions(device, root);
    put_extended(device, json_member(extended, "devicefeatures2"), VK_ROLE_FEATURES, "supported");
    put_extended(device, json_member(extended, "deviceproperties2"), VK_ROLE_PROPERTIES, "value");
    put_extensions(device, VK_KEY_DEVICE_EXTENSIONS, json_member(root, "extensions"));
    put_list(device, "VkQueueFamilyProperties", json_member(root, "queues"));
    put_list(device, "VkMemoryHeap", json_member(memory, "memoryHeaps"));
    put_list(device, "VkMemoryType", json_member(memory, "memoryTypes"));
    put_formats(device, json_member(root, "formats"));
    node_sort_facts(device);
}
