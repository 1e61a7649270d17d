/* A scripted OpenCL driver. It accepts every kernel and runs none. */
#include "api/opencl/tables.h"
#include "script.h"

#include <CL/cl_icd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct object {
    const cl_icd_dispatch *dispatch;
    int device;
};

static const cl_icd_dispatch dispatch;
static struct object platform = {&dispatch, -1}, anything = {&dispatch, -1}, devices[128];

static const char *usual_value(const char *key)
{
    static const char *const values[][2] = {{"CL_PLATFORM_NAME", "Fake"},
                                            {"CL_PLATFORM_VERSION", "OpenCL 1.2 fake"},
                                            {"CL_PLATFORM_EXTENSIONS", "cl_khr_icd"},
                                            {"CL_PLATFORM_ICD_SUFFIX_KHR", "FAKE"},
                                            {"CL_DEVICE_NAME", "Fake GPU"},
                                            {"CL_DEVICE_VERSION", "OpenCL 1.2 fake"},
                                            {"CL_DRIVER_VERSION", "7.5"},
                                            {"CL_DEVICE_TYPE", "4"},
                                            {"CL_DEVICE_AVAILABLE", "1"},
                                            {"CL_DEVICE_COMPILER_AVAILABLE", "1"},
                                            {"CL_DEVICE_MAX_COMPUTE_UNITS", "10"},
                                            {"CL_DEVICE_MAX_WORK_GROUP_SIZE", "256"},
                                            {"CL_DEVICE_MAX_WORK_ITEM_SIZES", "256 256 64"},
                                            {"CL_DEVICE_LOCAL_MEM_SIZE", "49152"},
                                            {"CL_DEVICE_GLOBAL_MEM_SIZE", "0x100000000"},
                                            {"CL_DEVICE_MAX_MEM_ALLOC_SIZE", "0x40000000"}};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++)
        if (strcmp(values[i][0], key) == 0)
            return values[i][1];
    return "";
}

static size_t encode(const struct opencl_row *row, int device, unsigned char *bytes)
{
    const char *text = script_text(device, row->about.key, usual_value(row->about.key));
    if (row->shape == SHAPE_STRING || row->shape == SHAPE_SET)
        return (size_t)snprintf((char *)bytes, 4096, "%.4000s", text) + 1;
    if (row->shape == SHAPE_BYTES || row->shape == SHAPE_PCI_AMD) {
        script_bytes(device, row->about.key, bytes, row->size);
        return row->size;
    }
    size_t size = 0, element = row->shape == SHAPE_PCI_KHR ? 4 : row->size;
    for (char *end; *text && element <= 8; text = end + (*end != '\0'), size += element)
        memcpy(bytes + size, &(uint64_t){strtoull(text, &end, 0)}, element);
    return size || row->about.type == FACT_NAMES || row->about.type == FACT_NUMBERS ? size
                                                                                    : row->size;
}

static cl_int answer(const struct opencl_table *table, int device, cl_uint query, size_t room,
                     void *value, size_t *size_out)
{
    const struct opencl_row *row = table->rows;
    while (row < table->rows + table->count && row->query != query)
        row++;
    if (row == table->rows + table->count || script_fault(device, table->call) ||
        script_fault(device, row->about.key))
        return CL_INVALID_VALUE;
    unsigned char bytes[4096] = {0};
    char size_name[128];
    snprintf(size_name, sizeof size_name, "size.%s", row->about.key);
    size_t size = script_number(device, size_name, encode(row, device, bytes));
    if (value && room < size)
        return CL_INVALID_VALUE;
    if (value)
        memcpy(value, bytes, size);
    if (size_out)
        *size_out = size;
    return CL_SUCCESS;
}

/* The rest have the signatures that OpenCL gives them, and use few of their arguments. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

static cl_int get_platform_info(cl_platform_id id, cl_uint query, size_t room, void *value,
                                size_t *size)
{
    return answer(&opencl_platform_table, -1, query, room, value, size);
}

static cl_int get_device_info(cl_device_id id, cl_uint query, size_t room, void *value,
                              size_t *size)
{
    return answer(&opencl_device_table, ((struct object *)id)->device, query, room, value, size);
}

static cl_int get_devices(cl_platform_id id, cl_device_type type, cl_uint room, cl_device_id *list,
                          cl_uint *count_out)
{
    /* ocl-icd counts each type of device to sort the platforms, while it loads them. */
    if (type == CL_DEVICE_TYPE_ALL && list && script_fault(-1, "clGetDeviceIDs"))
        return CL_OUT_OF_HOST_MEMORY;
    cl_uint count = type & CL_DEVICE_TYPE_GPU ? (cl_uint)script_number(-1, "devices", 1) : 0;
    for (cl_uint i = 0; list && i < count && i < room; i++) {
        devices[i] = (struct object){&dispatch, (int)i};
        list[i] = (cl_device_id)&devices[i];
    }
    if (count_out)
        *count_out = count;
    return count ? CL_SUCCESS : CL_DEVICE_NOT_FOUND;
}

static void *create(const char *call, cl_int *error)
{
    bool fails = script_fault(-1, call);
    if (error)
        *error = fails ? CL_OUT_OF_RESOURCES : CL_SUCCESS;
    return fails ? NULL : &anything;
}

static cl_context create_context(const cl_context_properties *properties, cl_uint count,
                                 const cl_device_id *list,
                                 void (*notify)(const char *, const void *, size_t, void *),
                                 void *data, cl_int *error)
{
    return create("clCreateContext", error);
}

static cl_command_queue create_queue(cl_context context, cl_device_id device,
                                     cl_bitfield properties, cl_int *error)
{
    return create("clCreateCommandQueue", error);
}

static cl_program create_program(cl_context context, cl_uint count, const char **sources,
                                 const size_t *lengths, cl_int *error)
{
    return create("clCreateProgramWithSource", error);
}

static cl_kernel create_kernel(cl_program program, const char *name, cl_int *error)
{
    return create("clCreateKernel", error);
}

static cl_mem create_buffer(cl_context context, cl_mem_flags flags, size_t size, void *host,
                            cl_int *error)
{
    return create("clCreateBuffer", error);
}

static cl_int build(cl_program program, cl_uint count, const cl_device_id *list,
                    const char *options, void (*notify)(cl_program, void *), void *data)
{
    return script_fault(-1, "clBuildProgram") ? CL_BUILD_PROGRAM_FAILURE : CL_SUCCESS;
}

static cl_int get_build_info(cl_program program, cl_device_id device, cl_uint query, size_t room,
                             void *value, size_t *size)
{
    int length = snprintf(value, room, "%s", script_text(-1, "log", ""));
    if (size)
        *size = (size_t)length + 1;
    return CL_SUCCESS;
}

static cl_int run(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                  const size_t *offset, const size_t *total, const size_t *group,
                  cl_uint wait_count, const cl_event *waits, cl_event *event)
{
    cl_int error;
    cl_event made = create("clEnqueueNDRangeKernel", &error);
    if (event)
        *event = made;
    return error;
}

static cl_int succeed(void)
{
    return CL_SUCCESS;
}

#define SUCCEEDS(name) .name = (cl_api_##name)(void (*)(void))succeed
static const cl_icd_dispatch dispatch = {
    .clGetPlatformInfo = get_platform_info,
    .clGetDeviceIDs = get_devices,
    .clGetDeviceInfo = get_device_info,
    .clCreateContext = create_context,
    .clCreateCommandQueue = create_queue,
    .clCreateProgramWithSource = create_program,
    .clCreateKernel = create_kernel,
    .clCreateBuffer = create_buffer,
    .clBuildProgram = build,
    .clGetProgramBuildInfo = get_build_info,
    .clEnqueueNDRangeKernel = run,
    SUCCEEDS(clReleaseContext),
    SUCCEEDS(clReleaseProgram),
    SUCCEEDS(clReleaseKernel),
    SUCCEEDS(clReleaseMemObject),
    SUCCEEDS(clReleaseEvent),
    SUCCEEDS(clSetKernelArg),
    SUCCEEDS(clEnqueueWriteBuffer),
    SUCCEEDS(clEnqueueReadBuffer),
    SUCCEEDS(clWaitForEvents),
    SUCCEEDS(clGetEventInfo),
    SUCCEEDS(clGetEventProfilingInfo),
    SUCCEEDS(clGetKernelWorkGroupInfo),
    SUCCEEDS(clGetSupportedImageFormats),
    SUCCEEDS(clFinish),
    SUCCEEDS(clCreateKernelsInProgram),

};
// NOLINTEND(misc-unused-parameters)

static cl_int get_platforms(cl_uint room, cl_platform_id *list, cl_uint *count)
{
    if (script_fault(-1, "clGetPlatformIDs"))
        return CL_OUT_OF_HOST_MEMORY;
    if (list && room)
        *list = (cl_platform_id)&platform;
    if (count)
        *count = 1;
    return CL_SUCCESS;
}

EXPORTED void *clGetExtensionFunctionAddress(const char *name)
{
    if (strcmp(name, "clGetPlatformInfo") == 0)
        return (void *)get_platform_info;
    return strcmp(name, "clIcdGetPlatformIDsKHR") == 0 ? (void *)get_platforms : NULL;
}
