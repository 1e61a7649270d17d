/* The vendors and drivers that the doctor can speak of by name. */
#include "doctor/checkup.h"

#include "os/os.h"

#include <string.h>

#define FROM_NVIDIA(capability) \
    "NVIDIA's driver package (in a container, with NVIDIA_DRIVER_CAPABILITIES=" capability ")"

/* The first for an API and a vendor is the one to advise. */
const struct known_driver known_drivers[] = {
    {API_OPENCL, "libnvidia-opencl.so.1", NVIDIA, FROM_NVIDIA("compute")},
    {API_OPENCL, "libamdocl64.so", AMD, "ROCm's OpenCL runtime"},
    {API_OPENCL, "libMesaOpenCL.so.1", AMD, "the package mesa-opencl-icd"},
    {API_OPENCL, "libigdrcl.so", INTEL, "the package intel-opencl-icd"},
    {API_OPENCL, "libpocl.so.2", NO_VENDOR, "the package pocl-opencl-icd"},
    {API_OPENCL, "libRusticlOpenCL.so.1", NO_VENDOR, "the package mesa-opencl-icd"},
    {API_OPENCL, "libintelocl.so", NO_VENDOR, "Intel's CPU runtime"},
    {API_OPENCL, "liboclgrind-rt-icd.so", NO_VENDOR, "the package oclgrind"},
    {API_VULKAN, "libGLX_nvidia.so.0", NVIDIA, FROM_NVIDIA("graphics")},
    {API_VULKAN, "libvulkan_nouveau.so", NVIDIA, "the package mesa-vulkan-drivers"},
    {API_VULKAN, "libvulkan_radeon.so", AMD, "the package mesa-vulkan-drivers"},
    {API_VULKAN, "amdvlk64.so", AMD, "AMDVLK"},
    {API_VULKAN, "libvulkan_intel.so", INTEL, "the package mesa-vulkan-drivers"},
    {API_VULKAN, "libvulkan_intel_hasvk.so", INTEL, "the package mesa-vulkan-drivers"},
    {API_VULKAN, "libvulkan_lvp.so", NO_VENDOR, "the package mesa-vulkan-drivers"},
    {API_GL, "libEGL_nvidia.so.0", NVIDIA, FROM_NVIDIA("graphics")},
    {API_GL, "libEGL_mesa.so.0", NO_VENDOR, "the package libegl-mesa0"},
    {0},
};

const struct known_driver *known_driver_of(enum api_id api, const char *library)
{
    for (const struct known_driver *each = known_drivers; each->library; each++) {
        size_t stem = (size_t)(strstr(each->library, ".so") - each->library) + strlen(".so");
        if (each->api == api && strncmp(str_base_name(library), each->library, stem) == 0)
            return each;
    }
    return NULL;
}

const char *vendor_name(enum vendor_id vendor)
{
    return vendor == NVIDIA ? "NVIDIA" : vendor == AMD ? "AMD" : vendor == INTEL ? "Intel" : NULL;
}

bool vendor_is_shown(const struct node *root, enum vendor_id vendor)
{
    FOR_EACH_DEVICE (device, root) {
        uint64_t id;
        bool is_theirs = fact_u64(node_get(device, "vendor.id"), &id)
                             ? id == vendor
                             : vendor_name(vendor) &&
                                   strstr(node_text(device, "vendor", ""), vendor_name(vendor));
        if (is_theirs && !fact_is_true(node_get(device, "software")))
            return true;
    }
    return false;
}

bool vendor_is_present(const struct checkup *checkup, enum vendor_id vendor)
{
    uint64_t id;
    for (unsigned i = 0; fact_u64(node_getf(checkup->host, "host.gpu[%u].vendor.id", i), &id); i++)
        if (id == vendor)
            return true;
    /* A sandbox may show the device and no bus. */
    return vendor_is_shown(checkup->report, vendor) ||
           (vendor == NVIDIA && os_exists("/dev/nvidiactl")) ||
           (vendor == AMD && os_exists("/dev/kfd"));
}
