/* Stands in front of a real OpenCL driver ("driver=" in the script). It changes the size of local
 * memory that it reports, or plays broken hardware: in each kernel, the text "replace=" becomes
 * "with=". */
#include "api/opencl/opencl.h"
#include "script.h"

#include <CL/cl_icd.h>
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

static cl_icd_dispatch changed;
static __typeof__(clGetDeviceInfo) *real_info;
static __typeof__(clGetDeviceIDs) *real_devices;
static clIcdGetPlatformIDsKHR_fn real_platforms;
static __typeof__(clCreateContext) *real_context;
static __typeof__(clCreateProgramWithSource) *real_program;

static cl_int get_device_info(cl_device_id device, cl_uint query, size_t room, void *value,
                              size_t *size)
{
    cl_int error = real_info(device, query, room, value, size);
    if (!error && value && query == CL_DEVICE_LOCAL_MEM_SIZE)
        *(cl_ulong *)value = script_number(-1, "CL_DEVICE_LOCAL_MEM_SIZE", *(cl_ulong *)value);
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

static cl_program create_program(cl_context context, cl_uint count, const char **sources,
                                 const size_t *lengths, cl_int *error)
{
    static char altered[1 << 16];
    const char *old = script_text(-1, "replace", NULL), *at = old ? strstr(*sources, old) : NULL;
    if (at)
        snprintf(altered, sizeof altered, "%.*s%s%s", (int)(at - *sources), *sources,
                 script_text(-1, "with", ""), at + strlen(old));
    return real_program(context, count, at ? (const char *[]){altered} : sources, lengths, error);
}

static cl_context create_context(const cl_context_properties *properties, cl_uint count,
                                 const cl_device_id *list,
                                 void (*notify)(const char *, const void *, size_t, void *),
                                 void *data, cl_int *error)
{
    cl_context context = real_context(properties, count, list, notify, data, error);
    if (context)
        *(cl_icd_dispatch **)context = &changed;
    return context;
}

static cl_int get_platforms(cl_uint room, cl_platform_id *list, cl_uint *count)
{
    cl_int error = real_platforms(room, list, count);
    if (!error && list && !real_info) {
        changed = **(cl_icd_dispatch **)list[0];
        real_info = changed.clGetDeviceInfo;
        real_devices = changed.clGetDeviceIDs;
        real_context = changed.clCreateContext;
        real_program = changed.clCreateProgramWithSource;
        changed.clCreateContext = create_context;
        changed.clCreateProgramWithSource = create_program;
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
