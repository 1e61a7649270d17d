#include "model/lookup.h"

#include "api/vulkan/registry.h"
#include "model/gate.h"
#include "model/keys.h"
#include "model/version.h"

const char *const lookup_trait_keys[] = {
    "CL_DEVICE_VERSION CL_DEVICE_EXTENSIONS CL_DEVICE_PROFILE",
    "VkPhysicalDeviceProperties.apiVersion VkDevice.extensions", "GL_VERSION GL_EXTENSIONS"};

void lookup_spellings(const char *key, struct strings *keys)
{
    strings_add(keys, str_equal_nocase(key, "mem.shared") ? "mem.local" : key);
    if (!key_find(keys->items[keys->count - 1]) && !str_starts(key, "CL_") &&
        !str_starts(key, "GL") && !str_starts(key, "EGL"))
        vk_spellings(key, keys);
}

const struct fact *lookup_fact(const struct node *device, const char *key)
{
    static struct fact ambiguous;
    const struct fact *found = node_find(device, key);
    if (fact_known(found))
        return found;
    struct strings keys = {0};
    lookup_spellings(key, &keys);
    for (size_t i = 0; i < keys.count && found != &ambiguous; i++) {
        const struct fact *fact = node_find(device, keys.items[i]);
        if (fact_known(found) && fact_known(fact) && !str_equal(found->text, fact->text)) {
            ambiguous =
                (struct fact){found->about, FACT_ERROR,
                              "it has different values in different structs: name the struct", ""};
            found = &ambiguous;
        } else if (!found || (!fact_known(found) && fact_known(fact))) {
            found = fact;
        }
    }
    strings_free(&keys);
    return found;
}

bool lookup_traits(const struct node *device, struct text *traits)
{
    enum api_id api = node_api(device);
    if (api == API_COUNT)
        return false;
    struct strings keys = {0};
    strings_split(&keys, lookup_trait_keys[api], " ");
    const char *version = node_text(device, keys.items[0], "");
    bool known = *version_brief(version).text && node_text(device, keys.items[1], NULL);
    gate_add_version(traits, str_starts(version, "OpenGL ES") ? "es" : "", version);
    for (size_t i = 1; i < keys.count; i++)
        text_join(traits, " ", "%s", node_text(device, keys.items[i], ""));
    strings_free(&keys);
    return known;
}
