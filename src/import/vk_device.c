/* A Vulkan Profiles file that describes devices, as vulkaninfo --json and gpuinfo.org
 * write them. */
#include "import/dump.h"

#include "base/mem.h"

#include <string.h>

#define PROPERTIES "VkPhysicalDeviceProperties"

static const json_object *either(const json_object *object, const char *name, const char *alias)
{
    return json_member(object, name) ? json_member(object, name) : json_member(object, alias);
}

static void put_format(struct node *node, const char *name, const json_object *structs)
{
    const json_object *narrow = json_member(structs, "VkFormatProperties"),
                      *wrapper = either(structs, "VkFormatProperties2", "VkFormatProperties2KHR");
    vk_put_format(node, name, narrow ? narrow : json_member(wrapper, "formatProperties"),
                  either(structs, "VkFormatProperties3", "VkFormatProperties3KHR"));
}

void vk_profiles_put_block(struct node *node, const json_object *block)
{
    const json_object *families = json_member(block, "queueFamiliesProperties");
    struct strings versions = {0};
    FOR_EACH_MEMBER (each, json_member(block, "extensions"))
        strings_addf(&versions, "%s:%s", MEMBER_NAME(each),
                     json_scalar(MEMBER_VALUE(each)) ? json_scalar(MEMBER_VALUE(each)) : "");
    if (json_member(block, "extensions"))
        vk_put_extensions(node, VK_KEY_DEVICE_EXTENSIONS, &versions);
    FOR_EACH_MEMBER (each, json_member(block, "features"))
        vk_put_struct(node, MEMBER_NAME(each), MEMBER_VALUE(each));
    FOR_EACH_MEMBER (each, json_member(block, "properties"))
        vk_put_struct(node, MEMBER_NAME(each), MEMBER_VALUE(each));
    FOR_EACH_MEMBER (each, json_member(block, "formats"))
        put_format(node, MEMBER_NAME(each), MEMBER_VALUE(each));
    for (size_t i = 0; i < MIN(json_length(families), MAX_ENUMERATED); i++)
        FOR_EACH_MEMBER (each, json_element(families, i))
            vk_put_nth_struct(node, MEMBER_NAME(each), i, MEMBER_VALUE(each));
    node_sort_facts(node);
}

/* Some exports have the name only in a label such as "Apple M1 driver 0.2.1911 on Osx 11.2". */
static void put_what_the_profile_says(struct node *device, const json_object *profile)
{
    const char *label = json_member_text(profile, "label"),
               *end = label ? strstr(label, " driver ") : NULL;
    if (end && !node_get(device, PROPERTIES ".deviceName"))
        node_put_value(
            device, &(struct property){PROPERTIES ".deviceName", FACT_STRING, .group = PROPERTIES},
            "%.*s", (int)(end - label), label);
    if (json_member(profile, "api-version") && !node_get(device, PROPERTIES ".apiVersion"))
        vk_put_member(device, PROPERTIES, "apiVersion", json_member(profile, "api-version"));
    node_sort_facts(device);
}

bool vk_profiles_import(struct node *report, const json_object *root)
{
    /* Each use of a block is a copy of it, so their number is bounded. */
    enum { MAX_BLOCKS = 64 };
    struct node *api = node_new(report, NODE_API, vulkan_api.id);
    const json_object *profiles = json_member(root, "profiles");
    struct strings names = {0};
    FOR_EACH_MEMBER (each, profiles)
        strings_add(&names, MEMBER_NAME(each));
    strings_make_set(&names);
    for (size_t i = 0, blocks = 0; i < names.count; i++) {
        const json_object *profile = json_member(profiles, names.items[i]),
                          *used = json_member(profile, "capabilities");
        struct node *device = node_new(api, NODE_DEVICE, "");
        for (size_t n = 0; n < json_length(used) && blocks++ < MAX_BLOCKS; n++)
            if (json_scalar(json_element(used, n)))
                vk_profiles_put_block(device, json_member(json_member(root, "capabilities"),
                                                          json_scalar(json_element(used, n))));
        put_what_the_profile_says(device, profile);
        if (blocks > MAX_BLOCKS)
            node_add_finding(api, SEVERITY_WARNING, CODE_INCOMPLETE,
                             "The file uses more than the limit of %d blocks; devices are missing.",
                             MAX_BLOCKS);
        if (blocks > MAX_BLOCKS || (!node_get(device, PROPERTIES ".vendorID") &&
                                    !node_get(device, PROPERTIES ".deviceName")))
            node_free(device);
    }
    strings_free(&names);
    return api->first_child != NULL;
}
