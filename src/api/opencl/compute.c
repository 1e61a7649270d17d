#include "api/opencl/opencl.h"

#include "base/mem.h"
#include "base/os.h"

#include <string.h>

struct program {
    cl_program program;
    cl_kernel kernel;
};

struct opencl_compute {
    struct compute base;
    cl_device_id device;
    cl_context context;
    cl_command_queue queue;
    bool nvidia; /* its compiler tells its register use in the log, when asked */
    struct program programs[COMPUTE_KERNEL_SLOTS];
    cl_mem buffers[COMPUTE_BUFFER_SLOTS];
};

static enum compute_status check(struct compute *compute, const char *call, cl_int error,
                                 enum compute_status failure)
{
    if (error == CL_SUCCESS)
        return COMPUTE_OK;
    /* A machine that is short of memory right now has not shown a limit of the device. */
    if (error == CL_DEVICE_NOT_AVAILABLE || error == CL_OUT_OF_HOST_MEMORY ||
        error == CL_MEM_OBJECT_ALLOCATION_FAILURE)
        failure = COMPUTE_DEVICE_LOST;
    return compute_fail(compute, failure, "%s: %s", call, opencl_error(error));
}

static char *build_log(const struct opencl_compute *self, cl_program program)
{
    size_t size = 0;
    cl.GetProgramBuildInfo(program, self->device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    size = MIN(size, MIB);
    char *log = mem_zeroed(size + 1, 1);
    cl.GetProgramBuildInfo(program, self->device, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    return log;
}

static enum compute_status build(struct compute *compute, uint32_t slot,
                                 const struct kernel_spec *spec)
{
    struct opencl_compute *self = (struct opencl_compute *)compute;
    struct program *held = &self->programs[slot];
    if (held->kernel)
        cl.ReleaseKernel(held->kernel);
    if (held->program)
        cl.ReleaseProgram(held->program);
    *held = (struct program){0};

    char *source = compute_source(spec, "", "opencl");
    if (!source)
        return compute_fail(compute, COMPUTE_BUILD_ERROR, "there is no kernel %s", spec->name);
    cl_int error;
    held->program =
        cl.CreateProgramWithSource(self->context, 1, (const char **)&source, NULL, &error);
    free(source);
    if (error)
        return check(compute, "clCreateProgramWithSource", error, COMPUTE_BUILD_ERROR);
    error = cl.BuildProgram(held->program, 1, &self->device, self->nvidia ? "-cl-nv-verbose" : "",
                            NULL, NULL);
    if (error == CL_BUILD_PROGRAM_FAILURE) {
        char *log = build_log(self, held->program);
        compute_fail_build(compute, "clBuildProgram", log);
        free(log);
        return COMPUTE_BUILD_ERROR;
    }
    if (error)
        return check(compute, "clBuildProgram", error, COMPUTE_BUILD_ERROR);
    held->kernel = cl.CreateKernel(held->program, "probe", &error);
    return check(compute, "clCreateKernel", error, COMPUTE_BUILD_ERROR);
}

static enum compute_status make_buffer(struct compute *compute, enum compute_buffer buffer,
                                       size_t size)
{
    struct opencl_compute *self = (struct opencl_compute *)compute;
    if (self->buffers[buffer])
        cl.ReleaseMemObject(self->buffers[buffer]);
    cl_int error;
    self->buffers[buffer] = cl.CreateBuffer(self->context, CL_MEM_READ_WRITE, size, NULL, &error);
    return check(compute, "clCreateBuffer", error, COMPUTE_DEVICE_LOST);
}

static enum compute_status write_buffer(struct compute *compute, enum compute_buffer buffer,
                                        const void *data, size_t size)
{
    struct opencl_compute *self = (struct opencl_compute *)compute;
    cl_int error = cl.EnqueueWriteBuffer(self->queue, self->buffers[buffer], CL_TRUE, 0, size, data,
                                         0, NULL, NULL);
    return check(compute, "clEnqueueWriteBuffer", error, COMPUTE_DEVICE_LOST);
}

static enum compute_status read_buffer(struct compute *compute, enum compute_buffer buffer,
                                       void *data, size_t size)
{
    struct opencl_compute *self = (struct opencl_compute *)compute;
    cl_int error = cl.EnqueueReadBuffer(self->queue, self->buffers[buffer], CL_TRUE, 0, size, data,
                                        0, NULL, NULL);
    return check(compute, "clEnqueueReadBuffer", error, COMPUTE_LAUNCH_ERROR);
}

static cl_int set_arguments(const struct opencl_compute *self, cl_kernel kernel,
                            const struct launch *launch)
{
    cl_int error = CL_SUCCESS;
    cl_uint index = 0;
    for (; !error && index < COMPUTE_BUFFER_SLOTS; index++)
        error = cl.SetKernelArg(kernel, index, sizeof(cl_mem), &self->buffers[index]);
    if (!error)
        error = cl.SetKernelArg(kernel, index++, sizeof launch->params, launch->params);
    if (!error && launch->local_bytes)
        error = cl.SetKernelArg(kernel, index, launch->local_bytes, NULL);
    return error;
}

static double event_nanoseconds(cl_event event)
{
    cl_ulong start = 0, end = 0;
    if (cl.GetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, NULL) ||
        cl.GetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL) ||
        end < start)
        return 0;
    return (double)(end - start);
}

static enum compute_status dispatch(struct compute *compute, const struct launch *launch,
                                    struct timing *timing)
{
    struct opencl_compute *self = (struct opencl_compute *)compute;
    cl_kernel kernel = self->programs[launch->kernel].kernel;
    cl_int error = set_arguments(self, kernel, launch);
    if (error)
        return check(compute, "clSetKernelArg", error, COMPUTE_LAUNCH_ERROR);

    size_t group = compute->kernels[launch->kernel].group, total = group * launch->groups;
    cl_event event = NULL;
    double start = os_now();
    error = cl.EnqueueNDRangeKernel(self->queue, kernel, 1, NULL, &total, &group, 0, NULL, &event);
    if (error)
        return check(compute, "clEnqueueNDRangeKernel", error, COMPUTE_LAUNCH_ERROR);
    error = cl.WaitForEvents(1, &event);
    timing->host_ns = (os_now() - start) * 1e9;
    cl_int outcome = CL_COMPLETE;
    cl.GetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof outcome, &outcome, NULL);
    timing->device_ns = event_nanoseconds(event);
    cl.ReleaseEvent(event);
    return check(compute, "clWaitForEvents", outcome < 0 ? outcome : error, COMPUTE_LAUNCH_ERROR);
}

/* The number that stands right before `suffix` in the log. */
static int64_t number_before(const char *log, const char *suffix)
{
    const char *end = strstr(log, suffix), *start = end;
    while (start && start > log && start[-1] >= '0' && start[-1] <= '9')
        start--;
    return start == end ? STAT_UNKNOWN : strtoll(start, NULL, 10);
}

static int64_t kernel_info(const struct opencl_compute *self, cl_kernel kernel, cl_uint query,
                           size_t size)
{
    union {
        cl_ulong wide;
        size_t native;
    } value = {0};
    if (cl.GetKernelWorkGroupInfo(kernel, self->device, query, size, &value, NULL) != CL_SUCCESS)
        return STAT_UNKNOWN;
    return (int64_t)(size == sizeof value.wide ? value.wide : value.native);
}

static enum compute_status stats(struct compute *compute, uint32_t slot, struct kernel_stats *out)
{
    struct opencl_compute *self = (struct opencl_compute *)compute;
    cl_kernel kernel = self->programs[slot].kernel;
    out->value[STAT_SCRATCH_BYTES] =
        kernel_info(self, kernel, CL_KERNEL_PRIVATE_MEM_SIZE, sizeof(cl_ulong));
    out->value[STAT_LOCAL_BYTES] =
        kernel_info(self, kernel, CL_KERNEL_LOCAL_MEM_SIZE, sizeof(cl_ulong));
    out->value[STAT_GROUP_MAX] =
        kernel_info(self, kernel, CL_KERNEL_WORK_GROUP_SIZE, sizeof(size_t));
    out->value[STAT_GROUP_MULTIPLE] =
        kernel_info(self, kernel, CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, sizeof(size_t));
    if (self->nvidia) {
        char *log = build_log(self, self->programs[slot].program);
        out->value[STAT_REGISTERS] = number_before(log, " registers");
        out->value[STAT_SPILL_BYTES] = number_before(log, " bytes spill stores");
        free(log);
    }
    return COMPUTE_OK;
}

static bool has_extension(cl_device_id device, const char *name)
{
    char *extensions = mem_zeroed(64 * KIB, 1);
    cl.GetDeviceInfo(device, CL_DEVICE_EXTENSIONS, 64 * KIB - 1, extensions, NULL);
    bool has = str_has_word(extensions, name);
    free(extensions);
    return has;
}

enum compute_status opencl_open(const struct locator *where, struct compute **compute)
{
    static const struct compute_ops ops = {build,       make_buffer, write_buffer, dispatch,
                                           read_buffer, stats,       NULL};
    struct opencl_compute *self = mem_zeroed(1, sizeof *self);
    self->base.ops = &ops;
    *compute = &self->base;

    /* NVIDIA's log is empty for a kernel that comes from its cache. */
    os_set_variable("CUDA_CACHE_DISABLE", "1");
    void *loader = os_library_open(OPENCL_LOADER);
    cl_platform_id platforms[MAX_ENUMERATED];
    cl_device_id devices[MAX_ENUMERATED];
    cl_uint count = 0;
    if (!loader || opencl_bind(loader) || opencl_platforms(platforms, &count) ||
        where->platform >= count || opencl_devices(platforms[where->platform], devices, &count) ||
        where->device >= count)
        return compute_fail(*compute, COMPUTE_DEVICE_LOST, "the device is no longer listed");
    self->device = devices[where->device];
    self->nvidia = has_extension(self->device, "cl_nv_compiler_options");

    cl_int error;
    self->context = opencl_context(platforms[where->platform], self->device, &error);
    if (error)
        return check(*compute, "clCreateContext", error, COMPUTE_DEVICE_LOST);
    self->queue =
        cl.CreateCommandQueue(self->context, self->device, CL_QUEUE_PROFILING_ENABLE, &error);
    return check(*compute, "clCreateCommandQueue", error, COMPUTE_DEVICE_LOST);
}
