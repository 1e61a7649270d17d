/* Which manifests of drivers and layers the Vulkan loader would read, and how to pick
 * among them. */
#include "api/vulkan/vulkan.h"

#include "base/mem.h"
#include "os/os.h"

#include <string.h>

static void add_folders_under(struct driver_places *places, const char *roots, const char *name,
                              const char *root_variable, const char *hidden_by)
{
    struct strings paths = {0};
    strings_split(&paths, roots, ":");
    for (size_t i = 0; i < paths.count; i++) {
        char *folder = str_format("%s/vulkan/%s", paths.items[i], name);
        api_add_place(places, folder, NULL, hidden_by);
        places->items[places->count - 1].root_variable = root_variable;
        places->items[places->count - 1].root_length = (int)strlen(paths.items[i]);
        free(folder);
    }
    strings_free(&paths);
}

/* Adds the folder of that name under each root that the loader searches, or would without the
 * variable that replaces that root. */
static void add_usual_folders(struct driver_places *places, const char *name, const char *hidden_by)
{
    static const char *const roots[][2] = {{"XDG_CONFIG_HOME", "~/.config"},
                                           {"XDG_CONFIG_DIRS", "/etc/xdg"},
                                           {"", "/etc"},
                                           {"XDG_DATA_HOME", "~/.local/share"},
                                           {"XDG_DATA_DIRS", "/usr/local/share:/usr/share"}};
    for (size_t i = 0; i < COUNT_OF(roots); i++) {
        const char *variable = roots[i][0], *usual = roots[i][1], *given = os_variable(variable);
        if (*usual != '~') {
            add_folders_under(places, usual, name, given ? variable : NULL,
                              given && !hidden_by ? variable : hidden_by);
        } else if (!given && os_variable("HOME")) {
            char *root = str_format("%s%s", os_variable("HOME"), usual + 1);
            add_folders_under(places, root, name, NULL, hidden_by);
            free(root);
        }
        if (given)
            add_folders_under(places, given, name, variable, hidden_by);
    }
}

static void find_places(struct driver_places *places)
{
    const char *only = vulkan_add_named_places(places);
    add_usual_folders(places, "icd.d", only);
}

static void isolate(const char *driver, struct strings *environment)
{
    strings_addf(environment, VULKAN_FILES "=%s", driver);
    strings_addf(environment, VULKAN_OLD_FILES "=%s", driver);
    strings_add(environment, VULKAN_MORE_FILES);
}

void vulkan_list_layers(struct strings *manifests)
{
    struct driver_places places = {0};
    /* Older loaders ignore these variables, so the usual folders count too. */
    static const char *const variables[] = {"VK_IMPLICIT_LAYER_PATH", "VK_ADD_IMPLICIT_LAYER_PATH"};
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        api_add_places(&places, os_variable(variables[i]), variables[i], NULL);
    add_usual_folders(&places, "implicit_layer.d", NULL);
    for (size_t i = 0; i < places.count; i++)
        if (!places.items[i].hidden_by)
            api_list_place(&vulkan_api, &places.items[i], manifests);
    api_free_places(&places);
}

bool vulkan_find_entry(void *loader)
{
    return os_library_bind(loader, "vkGetInstanceProcAddr", &vk.GetInstanceProcAddr);
}

const char vulkan_loader[] = "libvulkan.so.1";
const struct driver_manifests vulkan_manifests = {
    .suffix = ".json",
    .usual_folder = "/etc/vulkan/icd.d",
    .entry_point = "vk_icdGetInstanceProcAddr",
    .json_members = ", \"api_version\": \"1.3.0\"",
    .one_hides_all = true,
    .find_layers = vulkan_find_layers,
    .find_places = find_places,
    .isolate = isolate,
};
