#include "fuzz.h"

#include "api/vulkan/spirv.h"

#include <string.h>

void fuzz(const char *bytes, size_t length)
{
    static struct spirv_module module;
    memset(&module, 0, sizeof module);
    if (spirv_read((const uint32_t *)bytes, length / sizeof(uint32_t), &module))
        return;
    assert(module.entry_count <= SPIRV_MAX_ENTRIES && module.set_count <= SPIRV_MAX_SETS);
    for (size_t i = 0; i < module.entry_count; i++)
        assert(module.entries[i].name + strlen(module.entries[i].name) < bytes + length);
}
