/* The variables that name drivers, on any system. */
#include "api/vulkan/vulkan.h"

const char *vulkan_add_named_places(struct driver_places *places)
{
    const char *newer = os_variable(VULKAN_FILES) ? VULKAN_FILES : NULL;
    const char *only = !newer && os_variable(VULKAN_OLD_FILES) ? VULKAN_OLD_FILES : newer;
    api_add_places(places, os_variable(VULKAN_FILES), VULKAN_FILES, NULL);
    api_add_places(places, os_variable(VULKAN_OLD_FILES), VULKAN_OLD_FILES, newer);
    api_add_places(places, os_variable(VULKAN_MORE_FILES), VULKAN_MORE_FILES, only);
    return only;
}
