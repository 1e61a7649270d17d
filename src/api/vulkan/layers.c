/* The layers that would load unasked. */
#include "api/vulkan/vulkan.h"

#include "base/json.h"

json_object *vulkan_read_manifest(const char *path)
{
    struct text content = {0}, error = {0};
    json_object *root = os_is_plain_file(path) && os_read_text(path, 1, &content, &error)
                            ? json_parse(content.data, content.length, false, &error)
                            : NULL;
    text_free(&content);
    text_free(&error);
    return root;
}

static void add_layer(const json_object *layer, struct strings *names, struct strings *switches)
{
    const char *name = json_member_text(layer, "name");
    const struct lh_entry *on = json_first_member(json_member(layer, "enable_environment")),
                          *off = json_first_member(json_member(layer, "disable_environment"));
    /* Mesa's is on nearly every machine, and only sorts the devices unless it is told more. */
    bool idle = name && str_equal(name, "VK_LAYER_MESA_device_select") &&
                !os_variable("MESA_VK_DEVICE_SELECT") && !os_variable("DRI_PRIME") &&
                !os_variable("MESA_VK_DEVICE_SELECT_FORCE_DEFAULT_DEVICE");
    if (!name || !off || idle || (on && !os_variable(MEMBER_NAME(on))) ||
        os_variable_is_set(MEMBER_NAME(off)) || strings_has(names, name))
        return;
    strings_add(names, name);
    strings_addf(switches, "%s=1", MEMBER_NAME(off));
}

void vulkan_find_layers(struct strings *names, struct strings *switches)
{
    struct strings manifests = {0};
    vulkan_list_layers(&manifests);
    for (size_t i = 0; i < manifests.count; i++) {
        json_object *root = vulkan_read_manifest(manifests.items[i]);
        add_layer(json_member(root, "layer"), names, switches);
        for (size_t n = 0; n < json_length(json_member(root, "layers")); n++)
            add_layer(json_element(json_member(root, "layers"), n), names, switches);
        json_object_put(root);
    }
    strings_free(&manifests);
}
