/* Which manifests the Vulkan loader would read, and how to pick one. */
#include "api/vulkan/vulkan.h"

#include "base/os.h"

#include <stdlib.h>

static void add_paths(struct strings *drivers, const char *list)
{
    struct strings paths = {0};
    strings_split(&paths, list ? list : "", ":");
    for (size_t i = 0; i < paths.count; i++) {
        if (os_is_folder(paths.items[i]))
            os_list_folder(paths.items[i], ".json", drivers);
        else
            strings_add(drivers, paths.items[i]);
    }
    strings_free(&paths);
}

static void add_roots(struct strings *roots, const char *variable, const char *fallback,
                      bool in_home)
{
    const char *home = os_variable("HOME");
    char *usual = str_format("%s%s", in_home && home ? home : "", fallback);
    strings_split(roots, os_variable(variable) ? os_variable(variable) : usual, ":");
    free(usual);
}

void vulkan_find_drivers(struct strings *drivers)
{
    const char *only = os_variable("VK_DRIVER_FILES");
    only = only ? only : os_variable("VK_ICD_FILENAMES");
    add_paths(drivers, only ? only : os_variable("VK_ADD_DRIVER_FILES"));
    if (only)
        return;
    struct strings roots = {0};
    add_roots(&roots, "XDG_CONFIG_HOME", "/.config", true);
    add_roots(&roots, "XDG_CONFIG_DIRS", "/etc/xdg", false);
    strings_add(&roots, "/etc");
    add_roots(&roots, "XDG_DATA_HOME", "/.local/share", true);
    add_roots(&roots, "XDG_DATA_DIRS", "/usr/local/share:/usr/share", false);
    for (size_t i = 0; i < roots.count; i++) {
        char *folder = str_format("%s/vulkan/icd.d", roots.items[i]);
        os_list_folder(folder, ".json", drivers);
        free(folder);
    }
    strings_free(&roots);
}

void vulkan_load_alone(const char *driver)
{
    os_set_variable("VK_DRIVER_FILES", driver);
    os_set_variable("VK_ICD_FILENAMES", driver);
    os_set_variable("VK_ADD_DRIVER_FILES", NULL);
}
