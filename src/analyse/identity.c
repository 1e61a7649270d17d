/* Who a device is: its type, addresses, vendor and driver, from what each API calls them. */
#include "model/derive.h"

#include "api/vulkan/registry.h"
#include "base/mem.h"
#include "model/version.h"

#include <inttypes.h>
#include <string.h>

enum { NVIDIA = 0x10DE, INTEL = 0x8086 };

/* Such a driver may call itself a GPU, and GL has no type at all. */
static const char *software_renderer(const char *name)
{
    static const char *const renderers[] = {
        "llvmpipe",           "softpipe", "SwiftShader", "Oclgrind", "Basic Render Driver",
        "Software Rasterizer"};
    for (size_t i = 0; name && i < COUNT_OF(renderers); i++)
        if (strcasestr(name, renderers[i]))
            return renderers[i];
    return NULL;
}

void derive_cl_type(struct derivation *d)
{
    const char *type = derive_source(d, 0);
    if (!type)
        derive_lacking(d);
    else if (str_has_word(type, "CL_DEVICE_TYPE_CPU") || software_renderer(derive_source(d, 1)))
        text_add(&d->value, "cpu");
    else
        text_add(&d->value, str_has_word(type, "CL_DEVICE_TYPE_GPU")           ? "gpu"
                            : str_has_word(type, "CL_DEVICE_TYPE_ACCELERATOR") ? "accelerator"
                                                                               : "other");
}

void derive_vk_type(struct derivation *d)
{
    const char *type = derive_source(d, 0);
    if (!type)
        derive_lacking(d);
    else if (str_ends(type, "_CPU") || software_renderer(derive_source(d, 1)))
        text_add(&d->value, "cpu");
    else
        text_add(&d->value, str_ends(type, "_GPU") ? "gpu" : "other");
}

/* The renderer's name weighs more: Mesa puts layered drivers for real GPUs on its
 * software device. */
void derive_gl_type(struct derivation *d)
{
    const char *name = derive_source(d, 0), *extensions = derive_source(d, 1);
    if (name)
        text_add(&d->value, software_renderer(name) ? "cpu" : "gpu");
    else if (extensions && str_has_word(extensions, "EGL_MESA_device_software"))
        text_add(&d->value, "cpu");
    else
        derive_lacking(d);
}

void derive_uuid(struct derivation *d)
{
    derive_copy(d);
    const char *uuid = text_string(&d->value);
    if (d->status == FACT_OK && !uuid[strspn(uuid, "0-")])
        derive_unknown(d, "the driver reports all zeros");
}

void derive_vk_vendor(struct derivation *d)
{
    static const struct named_value vendors[] = {{0x1002, "AMD"},
                                                 {0x1010, "Imagination"},
                                                 {0x106B, "Apple"},
                                                 {NVIDIA, "NVIDIA"},
                                                 {0x13B5, "Arm"},
                                                 {0x1414, "Microsoft"},
                                                 {0x144D, "Samsung"},
                                                 {0x14E4, "Broadcom"},
                                                 {0x19E5, "Huawei"},
                                                 {0x1AE0, "Google"},
                                                 {0x1AF4, "Red Hat"},
                                                 {0x5143, "Qualcomm"},
                                                 {INTEL, "Intel"},
                                                 {0x10001, "Vivante"},
                                                 {0x10002, "VeriSilicon"},
                                                 {0x10005, "Mesa"},
                                                 {0}};
    const char *number = derive_source(d, 0);
    if (!number) {
        derive_lacking(d);
        return;
    }
    decode_enum(&d->value, vendors, strtoll(number, NULL, 10));
    if (str_equal(d->value.data, number))
        derive_unknown(d, "Vulkan gives only a number, which devinfo does not know");
}

/* Sources from `first` on are domain, bus, device and, if there is one, function. */
static void add_pci_address(struct derivation *d, size_t first)
{
    unsigned long parts[4] = {0};
    for (size_t i = 0; i < COUNT_OF(parts) && first + i < d->sources.count; i++) {
        if (!derive_source(d, first + i)) {
            derive_lacking(d);
            return;
        }
        parts[i] = strtoul(derive_source(d, first + i), NULL, 10);
    }
    text_addf(&d->value, "%04lx:%02lx:%02lx.%lx", parts[0], parts[1], parts[2], parts[3]);
}

void derive_cl_pci(struct derivation *d)
{
    const char *address = derive_source(d, 0) ? derive_source(d, 0) : derive_source(d, 1);
    const char *bus = derive_source(d, 3), *slot = derive_source(d, 4);
    if (address && *address)
        text_add(&d->value, address);
    else if (!derive_source(d, 2) && bus && slot) /* older NVIDIA drivers give no domain */
        text_addf(&d->value, "%02lx:%02lx.0", strtoul(bus, NULL, 10), strtoul(slot, NULL, 10));
    else
        add_pci_address(d, 2);
}

void derive_vk_pci(struct derivation *d)
{
    add_pci_address(d, 0);
}

void derive_gl_pci(struct derivation *d)
{
    const char *node = derive_source(d, 0);
    for (unsigned i = 0; node && !d->value.length; i++) {
        char *nodes_key = str_format("host.gpu[%u].drm", i),
             *address_key = str_format("host.gpu[%u].pci", i);
        if (fact_has_word(node_find(d->device, nodes_key), node))
            text_add(&d->value, node_text(d->device, address_key, ""));
        if (!node_find(d->device, address_key))
            node = NULL;
        free(nodes_key);
        free(address_key);
    }
    if (!d->value.length)
        derive_unknown(d, "it has no DRM node on the PCI bus");
}

void derive_vk_drm(struct derivation *d)
{
    const char *has_node = derive_source(d, 0), *minor = derive_source(d, 1);
    if (has_node && minor && str_equal(has_node, "true"))
        text_addf(&d->value, "renderD%s", minor);
    else
        derive_unknown(d, "the driver names no render node");
}

void derive_gl_drm(struct derivation *d)
{
    const char *path = derive_source(d, 0), *name = path ? strrchr(path, '/') : NULL;
    if (name)
        text_add(&d->value, name + 1);
    else
        derive_unknown(d, "the driver names no render node");
}

void derive_driver_name(struct derivation *d)
{
    static const char *const short_names[][2] = {
        {"Portable Computing Language", "PoCL"},
        {"AMD Accelerated Parallel Processing", "AMD APP"},
        {"AMD open-source driver", "AMDVLK"},
        {"AMD proprietary driver", "AMD proprietary"},
        {"Intel open-source Mesa driver", "Intel Mesa"},
        {"Qualcomm Technologies Inc. Adreno Vulkan Driver", "Adreno"}};
    const char *name = derive_source(d, 0);
    for (size_t i = 0; name && i < COUNT_OF(short_names); i++)
        if (str_equal(name, short_names[i][0]))
            text_add(&d->value, short_names[i][1]);
    if (!d->value.length)
        derive_copy(d);
}

void derive_vk_driver_version(struct derivation *d)
{
    const char *coded = derive_source(d, 0), *vendor = derive_source(d, 1),
               *info = derive_source(d, 2), *id = derive_source(d, 3);
    if (!coded || !vendor) {
        derive_lacking(d);
        return;
    }
    bool mesa = info && str_starts(info, "Mesa ");
    bool nvidia =
        id ? str_ends(id, "NVIDIA_PROPRIETARY") : strtoul(vendor, NULL, 10) == NVIDIA && !mesa;
    if (info && (mesa || nvidia) && version_find(&d->value, info))
        return;
    uint32_t number = (uint32_t)strtoul(coded, NULL, 10);
    if (nvidia)
        text_addf(&d->value, number >> 6 & 0xFF ? "%u.%u.%02u" : "%u.%02u", number >> 22,
                  number >> 14 & 0xFF, number >> 6 & 0xFF);
    else if (id && str_ends(id, "INTEL_PROPRIETARY_WINDOWS"))
        text_addf(&d->value, "%u.%u", number >> 14, number & 0x3FFF);
    else if (id && str_ends(id, "MOLTENVK") &&
             number < 1U << 22) /* two decimal digits for each part */
        text_addf(&d->value, "%u.%u.%u", number / 10000, number / 100 % 100, number % 100);
    else
        text_addf(&d->value, "%u.%u.%u", number >> 22, number >> 12 & 0x3FF, number & 0xFFF);
}

void derive_gl_driver(struct derivation *d)
{
    const char *renderer = derive_source(d, d->sources.count - 1);
    if (software_renderer(renderer))
        text_addf(&d->value, "%.*s", (int)strcspn(renderer, " "), renderer);
    else
        derive_copy(d);
}

/* The driver's version follows the API's: "4.6.0 NVIDIA 580.178.04". */
void derive_gl_driver_version(struct derivation *d)
{
    const char *version = derive_source(d, 0);
    struct text api_version = {0};
    if (!version)
        derive_lacking(d);
    else if (!version_find(&api_version, version) ||
             !version_find(&d->value, strstr(version, api_version.data) + api_version.length))
        derive_unknown(d, "'%s' holds no driver version", version);
    text_free(&api_version);
}

void derive_gl_version(struct derivation *d)
{
    const char *version = derive_source(d, 0);
    if (version && str_starts(version, "OpenGL ES"))
        derive_unknown(d, "the device has only OpenGL ES");
    else if (version && *version_brief(version).text)
        text_add(&d->value, version_brief(version).text);
    else
        derive_version(d);
}
