/* Stands in front of a real OpenCL driver ("driver=" in the script), and changes only the size of
 * local memory that it reports. */
#include "api/opencl/opencl.h"
#include "script.h"

#include <CL/cl_icd.h>
#include <dlfcn.h>
#include <string.h>

static cl_icd_dispatch changed;
static cl_api_clGetDeviceInfo real_info;
static cl_api_clGetDeviceIDs real_devices;
static clIcdGetPlatformIDsKHR_fn real_platforms;

static cl_int get_device_info(cl_device_id device, cl_uint query, size_t room, void *value,
                              size_t *size)
{
    cl_int error = real_info(device, query, room, value, size);
    if (!error && value && query == CL_DEVICE_LOCAL_MEM_SIZE)
        *(cl_ulong *)value = script_number(-1, "CL_DEVICE_LOCAL_MEM_SIZE", 0);
    return error;
}

static cl_int get_devices(cl_platform_id platform, cl_device_type type, cl_uint room,
                          cl_device_id *list, cl_uint *count)
{
    cl_int error = real_devices(platform, type, room, list, count);
    if (!error && list)
        *(cl_icd_dispatch **)list[0] = &changed;
    return error;
}

static cl_int get_platforms(cl_uint room, cl_platform_id *list, cl_uint *count)
{
    cl_int error = real_platforms(room, list, count);
    if (!error && list && !real_info) {
        changed = **(cl_icd_dispatch **)list[0];
        real_info = changed.clGetDeviceInfo;
        real_devices = changed.clGetDeviceIDs;
        changed.clGetDeviceInfo = get_device_info;
        changed.clGetDeviceIDs = get_devices;
        *(cl_icd_dispatch **)list[0] = &changed;
    }
    return error;
}

EXPORTED void *clGetExtensionFunctionAddress(const char *name)
{
    void *driver = dlopen(script_text(-1, "driver", ""), RTLD_LAZY | RTLD_LOCAL);
    void *(*look_up)(const char *) =
        (void *(*)(const char *))dlsym(driver, "clGetExtensionFunctionAddress");
    void *found = look_up(name);
    if (strcmp(name, "clIcdGetPlatformIDsKHR") != 0)
        return found ? found : dlsym(driver, name);
    real_platforms = (clIcdGetPlatformIDsKHR_fn)found;
    return (void *)get_platforms;
}
