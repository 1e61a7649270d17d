#include "analyse/derive/portable.h"

#include "base/mem.h"
#include "model/derive.h"
#include "model/keys.h"
#include "model/lookup.h"
#include "model/version.h"

#include <string.h>

struct rule {
    deriver *derive;
    const char *sources; /* blank-separated; "*" stands for the keys behind a device's traits */
    const char *argument;
};

// clang-format off
#define RULE(how, sources)    {derive_##how, sources, ""}
#define COPY(sources)         RULE(copy, sources)
#define GATE(gate)            {derive_gate, "*", gate}
#define HAS(source, gate)     {derive_has, source, gate}
#define ELEMENT(source, at)   {derive_element, source, #at}
#define FEATURE(member)       RULE(feature, "VkPhysicalDevice" member " *")
#define NONE(reason)          {derive_nothing, "", reason}
#define NO_QUERY              NONE("this API has no query for it")
#define OTHER_API             NONE("the device belongs to another API")
#define ONLY_OPENCL(...)      {__VA_ARGS__, NONE(ONLY_OPENCL_HAS "this"), NONE(ONLY_OPENCL_HAS "this")}
#define ALL(...)              {__VA_ARGS__, __VA_ARGS__, __VA_ARGS__}
#define VK "VkPhysicalDeviceProperties."
#define LIMITS "VkPhysicalDeviceLimits."
#define DRIVER "VkPhysicalDeviceDriverProperties."
#define PCI "VkPhysicalDevicePCIBusInfoPropertiesEXT."
#define DRM "VkPhysicalDeviceDrmPropertiesEXT."

/* A key that another is derived from comes before it. */
static const struct {
    const char *key;
    struct rule rules[API_COUNT];
} table[] = {
    {"name", {COPY("CL_DEVICE_NAME"), COPY(VK "deviceName"), COPY("GL_RENDERER EGL_RENDERER_EXT")}},
    {"vendor", {COPY("CL_DEVICE_VENDOR"), RULE(vk_vendor, VK "vendorID"), COPY("GL_VENDOR EGL_DEVICE_VENDOR")}},
    {"vendor.id", {COPY("CL_DEVICE_VENDOR_ID"), COPY(VK "vendorID"), NO_QUERY}},
    {"type", {RULE(cl_type, "CL_DEVICE_TYPE CL_DEVICE_NAME"), RULE(vk_type, VK "deviceType " VK "deviceName"),
              RULE(gl_type, "GL_RENDERER EGL_DEVICE_EXTENSIONS")}},
    {"software", ALL(HAS("type", "cpu"))},
    {"gpu", ALL(HAS("type", "gpu"))},
    {"uuid", {RULE(uuid, "CL_DEVICE_UUID_KHR"), RULE(uuid, "VkPhysicalDeviceIDProperties.deviceUUID"),
              RULE(uuid, "GL_DEVICE_UUID_EXT EGL_DEVICE_UUID_EXT")}},
    {"drm", {NO_QUERY, RULE(vk_drm, DRM "hasRender " DRM "renderMinor"), RULE(gl_drm, "EGL_DRM_RENDER_NODE_FILE_EXT")}},
    {"pci", {RULE(cl_pci, "CL_DEVICE_PCI_BUS_INFO_KHR CL_DEVICE_TOPOLOGY_AMD CL_DEVICE_PCI_DOMAIN_ID_NV CL_DEVICE_PCI_BUS_ID_NV CL_DEVICE_PCI_SLOT_ID_NV"),
             RULE(vk_pci, PCI "pciDomain " PCI "pciBus " PCI "pciDevice " PCI "pciFunction"), RULE(gl_pci, "drm host.gpus")}},
    {"opencl", {RULE(version, "CL_DEVICE_VERSION"), OTHER_API, OTHER_API}},
    {"vulkan", {OTHER_API, COPY(VK "apiVersion"), OTHER_API}},
    {"opengl", {OTHER_API, OTHER_API, RULE(gl_version, "GL_VERSION")}},
    {"gles", {OTHER_API, OTHER_API, RULE(version, "GLES.GL_VERSION")}},
    {"lang.version", {RULE(cl_language, "CL_DEVICE_OPENCL_C_ALL_VERSIONS CL_DEVICE_OPENCL_C_VERSION CL_DEVICE_VERSION"),
                      RULE(vk_language, "*"), RULE(version, "GL_SHADING_LANGUAGE_VERSION")}},
    {"il", {{derive_il, "CL_DEVICE_IL_VERSION *", "2.1|cl_khr_il_program"}, {derive_vk_language, "*", "SPIR-V_"},
            {derive_il, "*", "4.6|GL_ARB_gl_spirv"}}},
    {"driver.name", {RULE(driver_name, "CL_PLATFORM_NAME"), RULE(driver_name, DRIVER "driverName vendor"),
                     RULE(gl_driver, "EGL_DISPLAY_DRIVER_NAME EGL_VENDOR GL_VENDOR GL_RENDERER")}},
    {"driver.version", {RULE(version, "CL_DRIVER_VERSION"),
                        RULE(vk_driver_version, VK "driverVersion " VK "vendorID " DRIVER "driverInfo " DRIVER "driverID"),
                        RULE(gl_driver_version, "GL_VERSION")}},
    {"ext", {COPY("CL_DEVICE_EXTENSIONS"), COPY("VkDevice.extensions"), COPY("GL_EXTENSIONS")}},
    {"compute", {RULE(cl_compute, "CL_DEVICE_AVAILABLE CL_DEVICE_COMPILER_AVAILABLE"), RULE(vk_compute, "VkQueueFamilyProperties"),
                 GATE("4.3|es3.1|GL_ARB_compute_shader")}},
    {"units", {RULE(positive, "CL_DEVICE_MAX_COMPUTE_UNITS"),
               RULE(positive, "VkPhysicalDeviceShaderSMBuiltinsPropertiesNV.shaderSMCount "
                              "VkPhysicalDeviceShaderCoreProperties2AMD.activeComputeUnitCount "
                              "VkPhysicalDeviceShaderCoreBuiltinsPropertiesARM.shaderCoreCount"),
               RULE(positive, "GL_SM_COUNT_NV")}},
    {"clock", {RULE(cl_clock, "CL_DEVICE_MAX_CLOCK_FREQUENCY CL_PLATFORM_NAME CL_DEVICE_VENDOR_ID"), NO_QUERY, NO_QUERY}},
    {"group.max", {COPY("CL_DEVICE_MAX_WORK_GROUP_SIZE"), COPY(LIMITS "maxComputeWorkGroupInvocations"), COPY("GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS")}},
    {"group.max.x", {ELEMENT("CL_DEVICE_MAX_WORK_ITEM_SIZES", 0), ELEMENT(LIMITS "maxComputeWorkGroupSize", 0), ELEMENT("GL_MAX_COMPUTE_WORK_GROUP_SIZE", 0)}},
    {"group.max.y", {ELEMENT("CL_DEVICE_MAX_WORK_ITEM_SIZES", 1), ELEMENT(LIMITS "maxComputeWorkGroupSize", 1), ELEMENT("GL_MAX_COMPUTE_WORK_GROUP_SIZE", 1)}},
    {"group.max.z", {ELEMENT("CL_DEVICE_MAX_WORK_ITEM_SIZES", 2), ELEMENT(LIMITS "maxComputeWorkGroupSize", 2), ELEMENT("GL_MAX_COMPUTE_WORK_GROUP_SIZE", 2)}},
    {"group.multiple", {RULE(positive, "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE"), NO_QUERY, NO_QUERY}},
    {"subgroups", {RULE(cl_subgroups, "CL_DEVICE_MAX_NUM_SUB_GROUPS *"), GATE("1.1"), GATE("GL_KHR_shader_subgroup|GL_ARB_shader_ballot")}},
    {"subgroup.size", {RULE(positive, "CL_DEVICE_WARP_SIZE_NV CL_DEVICE_WAVEFRONT_WIDTH_AMD CL_DEVICE_SUB_GROUP_SIZES_INTEL"),
                       RULE(positive, "VkPhysicalDeviceSubgroupProperties.subgroupSize"), RULE(positive, "GL_SUBGROUP_SIZE_KHR GL_WARP_SIZE_NV")}},
    {"native_kernel", ONLY_OPENCL(HAS("CL_DEVICE_EXECUTION_CAPABILITIES", "CL_EXEC_NATIVE_KERNEL"))},
    {"queue.out_of_order", ONLY_OPENCL(HAS("CL_DEVICE_QUEUE_PROPERTIES CL_DEVICE_QUEUE_ON_HOST_PROPERTIES", "CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE"))},
    {"queue.device", ONLY_OPENCL({derive_cl_optional, "CL_DEVICE_MAX_ON_DEVICE_QUEUES *", "2.0"})},
    {"gl_sharing", ONLY_OPENCL(GATE("cl_khr_gl_sharing|cl_APPLE_gl_sharing"))},
    {"mem.global", {COPY("CL_DEVICE_GLOBAL_MEM_SIZE"), RULE(vk_memory, "VkMemoryHeap"), RULE(scaled, "GL_GPU_MEMORY_INFO_DEDICATED_VIDMEM_NVX")}},
    {"mem.free", {RULE(scaled, "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD"), RULE(vk_free, "VkMemoryHeap"),
                  RULE(scaled, "GL_GPU_MEMORY_INFO_CURRENT_AVAILABLE_VIDMEM_NVX GL_VBO_FREE_MEMORY_ATI")}},
    {"mem.alloc", {COPY("CL_DEVICE_MAX_MEM_ALLOC_SIZE"), COPY("VkPhysicalDeviceMaintenance3Properties.maxMemoryAllocationSize"), NO_QUERY}},
    {"mem.local", {COPY("CL_DEVICE_LOCAL_MEM_SIZE"), COPY(LIMITS "maxComputeSharedMemorySize"), COPY("GL_MAX_COMPUTE_SHARED_MEMORY_SIZE")}},
    {"mem.local.dedicated", {HAS("CL_DEVICE_LOCAL_MEM_TYPE", "CL_LOCAL"), NO_QUERY, NO_QUERY}},
    {"mem.constant", {COPY("CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE"), COPY(LIMITS "maxUniformBufferRange"), COPY("GL_MAX_UNIFORM_BLOCK_SIZE")}},
    {"mem.unified", {COPY("CL_DEVICE_HOST_UNIFIED_MEMORY"), RULE(vk_unified, VK "deviceType"), NO_QUERY}},
    {"svm", ONLY_OPENCL({derive_cl_svm, "CL_DEVICE_SVM_CAPABILITIES CL_DEVICE_SVM_CAPABILITIES_ARM *", "2.0|cl_arm_shared_virtual_memory"})},
    {"image.max2d", {RULE(least, "CL_DEVICE_IMAGE2D_MAX_WIDTH CL_DEVICE_IMAGE2D_MAX_HEIGHT"), COPY(LIMITS "maxImageDimension2D"), COPY("GL_MAX_TEXTURE_SIZE")}},
    {"image.max3d", {RULE(least, "CL_DEVICE_IMAGE3D_MAX_WIDTH CL_DEVICE_IMAGE3D_MAX_HEIGHT CL_DEVICE_IMAGE3D_MAX_DEPTH"),
                     COPY(LIMITS "maxImageDimension3D"), COPY("GL_MAX_3D_TEXTURE_SIZE")}},
    {"fp16", {GATE("cl_khr_fp16"), FEATURE("ShaderFloat16Int8Features.shaderFloat16"),
              GATE("GL_AMD_gpu_shader_half_float|GL_NV_gpu_shader5|GL_EXT_shader_explicit_arithmetic_types_float16")}},
    {"fp64", {GATE("cl_khr_fp64|cl_amd_fp64"), FEATURE("Features.shaderFloat64"), GATE("4.0|GL_ARB_gpu_shader_fp64")}},
    {"int64", {GATE("!EMBEDDED_PROFILE|cles_khr_int64"), FEATURE("Features.shaderInt64"), GATE("GL_ARB_gpu_shader_int64|GL_AMD_gpu_shader_int64|GL_NV_gpu_shader5")}},
    {"atomic.int64", {GATE("cl_khr_int64_base_atomics"), FEATURE("ShaderAtomicInt64Features.shaderBufferInt64Atomics"), GATE("GL_NV_shader_atomic_int64")}},
    {"atomic.fadd", {{derive_cl_optional, "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT *", "cl_ext_float_atomics"},
                     FEATURE("ShaderAtomicFloatFeaturesEXT.shaderBufferFloat32AtomicAdd"), GATE("GL_NV_shader_atomic_float")}},
};
// clang-format on

static const struct rule *rules_of(const char *key)
{
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (str_equal_nocase(table[i].key, key))
            return table[i].rules;
    return NULL;
}

static void add_direct_sources(const struct rule *rule, enum api_id api, struct strings *sources)
{
    strings_split(sources, rule->sources, " *");
    if (strchr(rule->sources, '*'))
        strings_split(sources, lookup_trait_keys[api], " ");
}

/* What kernels can use comes from the context that they run in. */
static bool is_about_kernels(const char *key)
{
    return str_has_word("compute group.max group.max.x group.max.y group.max.z subgroups mem.local "
                        "mem.constant fp16 fp64 int64 atomic.int64 atomic.fadd",
                        key);
}

/* Where only GL ES has compute shaders: a child of the device with that context's facts under their
 * plain names. Else NULL. */
static struct node *view_through_es(struct node *device)
{
    static const char prefix[] = "GLES.";
    const char *plain = node_text(device, "GL_VERSION", "");
    if (str_starts(plain, "OpenGL ES") || version_reaches(plain, "4.3") ||
        !version_reaches(node_text(device, "GLES.GL_VERSION", ""), "3.1"))
        return NULL;
    struct node *view = node_new(device, NODE_DEVICE, device->id);
    for (size_t i = 0; i < device->fact_count; i++) {
        struct fact fact = *device->facts[i];
        if (str_starts(fact.about.key, prefix)) {
            fact.about.key += strlen(prefix);
            node_put(view, &fact);
        }
    }
    return view;
}

void portable_sources(const char *key, enum api_id api, struct strings *sources)
{
    const struct rule *rules = rules_of(key);
    if (!rules)
        return;
    size_t first = sources->count;
    if (rules[api].derive == derive_scaled)
        strings_add(sources, "software");
    if (api == API_GL && is_about_kernels(key))
        strings_add(sources, "GL_VERSION");
    add_direct_sources(&rules[api], api, sources);
    for (size_t i = first, end = sources->count; i < end; i++)
        portable_sources(sources->items[i], api, sources);
}

unsigned portable_apis(const char *key)
{
    const struct rule *rules = rules_of(key);
    unsigned apis = API_ALL;
    for (enum api_id api = 0; rules && api < API_COUNT; api++)
        if (str_equal(rules[api].argument, ((struct rule)OTHER_API).argument))
            apis &= ~API_BIT(api);
    return apis;
}

void portable_derive(struct node *device, const struct strings *wanted)
{
    enum api_id api = node_api(device);
    struct node *es = api == API_GL ? view_through_es(device) : NULL;
    for (size_t i = 0; api < API_COUNT && i < COUNT_OF(table); i++) {
        if (wanted && !strings_has_nocase(wanted, table[i].key))
            continue;
        const struct rule *rule = &table[i].rules[api];
        struct derivation derivation = {.device =
                                            es && is_about_kernels(table[i].key) ? es : device,
                                        .argument = rule->argument};
        add_direct_sources(rule, api, &derivation.sources);
        rule->derive(&derivation);
        node_put(device, &(struct fact){*key_about(table[i].key), derivation.status,
                                        derivation.value.data, NULL});
        strings_free(&derivation.sources);
        text_free(&derivation.value);
    }
    node_free(es);
}
