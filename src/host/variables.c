#include "host/variables.h"
#include "host/host.h"

#include "base/mem.h"
#include "model/keys.h"
#include "os/os.h"

#define CL API_BIT(API_OPENCL)
#define VK API_BIT(API_VULKAN)
#define GL API_BIT(API_GL)

const struct driver_variable driver_variables[] = {
    {"CUDA_VISIBLE_DEVICES", CL, "limits which of NVIDIA's GPUs OpenCL and CUDA see"},
    {"ROCR_VISIBLE_DEVICES", CL, "limits which GPUs ROCm sees"},
    {"HIP_VISIBLE_DEVICES", CL, "limits which GPUs ROCm's runtime sees"},
    {"GPU_DEVICE_ORDINAL", CL, "limits which GPUs AMD's OpenCL sees"},
    {"HSA_OVERRIDE_GFX_VERSION", CL, "makes ROCm treat every GPU as another model"},
    {"ZE_AFFINITY_MASK", CL, "limits which of Intel's GPUs are seen"},
    {"POCL_DEVICES", CL, "chooses PoCL's devices"},
    {"RUSTICL_DEVICE_TYPE", CL, "makes rusticl report another type of device"},
    {"VK_LOADER_DRIVERS_SELECT", VK, "limits which Vulkan drivers are loaded"},
    {"VK_LOADER_DRIVERS_DISABLE", VK, "keeps Vulkan drivers from being loaded"},
    {"VK_LOADER_VENDOR_ID_FILTER", VK, "limits Vulkan to the devices of some vendors"},
    {"VK_LOADER_DEVICE_ID_FILTER", VK, "limits Vulkan to some models of device"},
    {"VK_LOADER_DRIVER_ID_FILTER", VK, "limits Vulkan to the devices of some drivers"},
    {"VK_IMPLICIT_LAYER_PATH", VK, "replaces the Vulkan layers that load unasked"},
    {"VK_ADD_IMPLICIT_LAYER_PATH", VK, "adds Vulkan layers that load unasked"},
    {"MESA_VK_DEVICE_SELECT", VK, "chooses Vulkan's first, or only, device"},
    {"MESA_VK_VERSION_OVERRIDE", VK, "makes Mesa report another Vulkan version"},
    {"RADV_FORCE_FAMILY", VK, "makes RADV show a GPU that cannot run anything"},
    {"DRI_PRIME", VK | GL, "chooses among Mesa's GPUs"},
    {"LIBGL_ALWAYS_SOFTWARE", GL, "makes Mesa render on the CPU"},
    {"GALLIUM_DRIVER", GL, "chooses Mesa's software or layered driver"},
    {"MESA_LOADER_DRIVER_OVERRIDE", GL, "forces one of Mesa's drivers on every GPU"},
    {"MESA_GL_VERSION_OVERRIDE", GL, "makes Mesa report another OpenGL version"},
    {"RUSTICL_ENABLE", CL, NULL},
    {"RUSTICL_FEATURES", CL, NULL},
    {"OCL_ICD_VENDORS", CL, NULL},
    {"OCL_ICD_FILENAMES", CL, NULL},
    {"OPENCL_VENDOR_PATH", CL, NULL},
    {"OPENCL_LAYERS", CL, NULL},
    {"VK_DRIVER_FILES", VK, NULL},
    {"VK_ICD_FILENAMES", VK, NULL},
    {"VK_ADD_DRIVER_FILES", VK, NULL},
    {"VK_INSTANCE_LAYERS", VK, NULL},
    {"VK_LOADER_LAYERS_ENABLE", VK, NULL},
    {"VK_LOADER_LAYERS_DISABLE", VK, NULL},
    {"__EGL_VENDOR_LIBRARY_FILENAMES", GL, NULL},
    {"__EGL_VENDOR_LIBRARY_DIRS", GL, NULL},
    {"LP_NATIVE_VECTOR_WIDTH", API_ALL, NULL},
    {"NVIDIA_DRIVER_CAPABILITIES", API_ALL, NULL},
};
const size_t driver_variable_count = COUNT_OF(driver_variables);

void host_collect_variables(struct node *host)
{
    for (size_t i = 0; i < driver_variable_count; i++) {
        const char *name = driver_variables[i].name;
        if (!os_variable_is_set(name))
            continue;
        struct property about = *key_about("host.env.*");
        char *key = str_format("host.env.%s", name);
        about.key = key;
        node_put_value(host, &about, "%s", os_variable(name) ? os_variable(name) : "");
        free(key);
    }
}
