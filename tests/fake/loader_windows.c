/* Stands in for Khronos's two loaders, which Wine lacks: its own call the host's drivers. Like them
 * it loads every driver in the registry, so that one bad driver costs all the others. Of Vulkan's
 * drivers it shows the last. */
#include "api/opencl/opencl.h"
#include "script.h"

#include <CL/cl_icd.h>
#include <string.h>
#include <windows.h>

typedef void (*function)(void);

/* Gives the name of the key's next value that is 0. */
static bool next_driver(const char *path, DWORD *index, char *name)
{
    HKEY key;
    DWORD value = 1;
    if (RegOpenKeyA(HKEY_LOCAL_MACHINE, path, &key))
        return false;
    while (value && !RegEnumValueA(key, (*index)++, name, &(DWORD){MAX_PATH}, NULL, NULL,
                                   (BYTE *)&value, &(DWORD){sizeof value}))
        continue;
    RegCloseKey(key);
    return !value;
}

static cl_int list_platforms(cl_uint num_entries, cl_platform_id *platforms, cl_uint *num_platforms)
{
    char name[MAX_PATH];
    cl_uint found = 0;
    for (DWORD index = 0; next_driver("SOFTWARE\\Khronos\\OpenCL\\Vendors", &index, name);) {
        cl_platform_id platform;
        function find =
            (function)GetProcAddress(LoadLibraryA(name), "clGetExtensionFunctionAddress");
        __typeof__(clGetPlatformIDs) *list =
            find ? ((void *(*)(const char *))find)("clIcdGetPlatformIDsKHR") : NULL;
        if (list && !list(1, &platform, &(cl_uint){0}) && found++ < num_entries)
            platforms[found - 1] = platform;
    }
    if (num_platforms)
        *num_platforms = found;
    return found ? CL_SUCCESS : CL_PLATFORM_NOT_FOUND_KHR;
}

/* No call has more than ten arguments, and none has a float. */
#define WORDS \
    void *a, void *b, void *c, void *d, void *e, void *f, void *g, void *h, void *i, void *j
#define PASSED a, b, c, d, e, f, g, h, i, j

static intptr_t forward(size_t offset, WORDS)
{
    if (offset == offsetof(cl_icd_dispatch, clGetPlatformIDs))
        return list_platforms((cl_uint)(uintptr_t)a, b, c);
    char **object = offset == offsetof(cl_icd_dispatch, clCreateContext)   ? *(void **)c
                    : offset == offsetof(cl_icd_dispatch, clWaitForEvents) ? *(void **)b
                                                                           : a;
    return (*(intptr_t(**)(WORDS))(*object + offset))(PASSED);
}

#define FORWARD(name)                                                \
    EXPORTED intptr_t forward_##name(WORDS) __asm__("cl" #name);     \
    intptr_t forward_##name(WORDS)                                   \
    {                                                                \
        return forward(offsetof(cl_icd_dispatch, cl##name), PASSED); \
    }
OPENCL_FUNCTIONS(FORWARD)
OPENCL_LATER_FUNCTIONS(FORWARD)

EXPORTED void *find_no_extension(void) __asm__("clGetExtensionFunctionAddress");
void *find_no_extension(void)
{
    return NULL;
}

static int list_no_layers(uint32_t *count)
{
    return (int)(*count = 0);
}

EXPORTED function vkGetInstanceProcAddr(void *instance, const char *name);
function vkGetInstanceProcAddr(void *instance, const char *name)
{
    static function (*find)(void *, const char *);
    static DWORD index;
    char path[MAX_PATH];
    while (next_driver("SOFTWARE\\Khronos\\Vulkan\\Drivers", &index, path)) {
        /* The tests put NAME.dll beside NAME.json. */
        memcpy(strrchr(path, '.'), ".dll", sizeof ".dll");
        find = (__typeof__(find))(function)GetProcAddress(LoadLibraryA(path),
                                                          "vk_icdGetInstanceProcAddr");
    }
    if (strcmp(name, "vkEnumerateInstanceLayerProperties") == 0)
        return (function)list_no_layers;
    return find ? find(instance, name) : NULL;
}
