/* What the two halves of the fake Vulkan driver share. */
#pragma once

#include "script.h"

#define VK_NO_PROTOTYPES
#include <vulkan/vk_icd.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"

struct object {
    uintptr_t loader_data;
    int device;
};

struct entry {
    const char *name;
    PFN_vkVoidFunction function;
};
#define ENTRY(name, function)                      \
    {                                              \
        "vk" #name, (PFN_vkVoidFunction)(function) \
    }

/* Of a logical device; it ends with a NULL name. */
extern const struct entry device_entries[];

static inline VkResult outcome(int device, const char *call)
{
    return script_fault(device, call)
               ? (VkResult)script_number(-1, "error", (uint64_t)VK_ERROR_UNKNOWN)
               : VK_SUCCESS;
}
