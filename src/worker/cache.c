#include "worker/cache.h"

#include "base/mem.h"
#include "os/os.h"
#include "os/scratch.h"

#include <string.h>

/* The last row is for every other driver. */
const struct kernel_cache kernel_caches[] = {
    {"POCL_CACHE_DIR", "/pocl/kcache", "PoCL Portable"},
    {"CUDA_CACHE_PATH", "~/.nv/ComputeCache", "CUDA"},
    {"__GL_SHADER_DISK_CACHE_PATH", "/nvidia", "NVIDIA"},
    {"MESA_SHADER_CACHE_DIR", "", "Mesa llvmpipe rusticl radv radeonsi iris zink"},
    {"NEO_CACHE_DIR", "/neo_compiler_cache", "Intel"},
    {"AMD_COMGR_CACHE_DIR", "/comgr", "AMD"},
    {"XDG_CACHE_HOME", "", ""},
};
const size_t kernel_cache_count = COUNT_OF(kernel_caches);

char *cache_folder(const struct kernel_cache *cache)
{
    const char *home = os_variable("HOME") ? os_variable("HOME") : "/tmp",
               *common = os_variable("XDG_CACHE_HOME");
    if (os_variable(cache->variable))
        return str_copy(os_variable(cache->variable));
    if (*cache->usual == '~')
        return str_format("%s%s", home, cache->usual + 1);
    return str_format("%s%s%s", common ? common : home, common ? "" : "/.cache", cache->usual);
}

char *cache_folder_of(const struct node *node)
{
    const char *driver = node_text(node, "driver.name", node_text(node, "CL_PLATFORM_NAME", ""));
    const struct kernel_cache *cache = kernel_caches;
    for (bool found = false; !found && *cache->drivers; cache += !found) {
        struct strings parts = {0};
        strings_split(&parts, cache->drivers, " ");
        for (size_t i = 0; i < parts.count; i++)
            found |= strcasestr(driver, parts.items[i]) != NULL;
        strings_free(&parts);
    }
    return cache_folder(cache);
}

bool cache_make_private(struct strings *environment)
{
    for (size_t i = 0; i < kernel_cache_count && scratch_folder(); i++) {
        char *folder = scratch_subfolder(kernel_caches[i].variable);
        strings_addf(environment, "%s=%s", kernel_caches[i].variable, folder);
        free(folder);
    }
    return scratch_folder() != NULL;
}

bool cache_is_private(const struct strings *environment)
{
    for (size_t i = 0; i < environment->count; i++)
        if (str_starts(environment->items[i], "XDG_CACHE_HOME="))
            return true;
    return false;
}

bool cache_is_vital(const struct node *platform)
{
    return platform->kind == NODE_PLATFORM &&
           str_equal(node_text(platform, "CL_PLATFORM_NAME", ""), "Portable Computing Language");
}
