/* Building a program, and what an error means. */
#include "api/opencl/context.h"

#include "base/mem.h"

enum compute_status opencl_check(struct compute *compute, const char *call, cl_int error,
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

char *opencl_build_log(const struct opencl_compute *self, cl_program program)
{
    size_t size = 0;
    CL(GetProgramBuildInfo, program, self->device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    size = MIN(size, MIB);
    char *log = mem_zeroed(size + 1, 1);
    CL(GetProgramBuildInfo, program, self->device, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    return log;
}

enum compute_status opencl_build(struct opencl_compute *self, const char *source,
                                 const char *options, struct program *built)
{
    struct compute *compute = &self->base;
    cl_int error;
    built->program = CL(CreateProgramWithSource, self->context, 1, &source, NULL, &error);
    if (error)
        return opencl_check(compute, "clCreateProgramWithSource", error, COMPUTE_BUILD_ERROR);
    error = CL(BuildProgram, built->program, 1, &self->device, options, NULL, NULL);
    if (error == CL_BUILD_PROGRAM_FAILURE) {
        char *log = opencl_build_log(self, built->program);
        compute_fail_build(compute, "clBuildProgram", log);
        free(log);
        return COMPUTE_BUILD_ERROR;
    }
    if (error)
        return opencl_check(compute, "clBuildProgram", error, COMPUTE_BUILD_ERROR);
    built->kernel = CL(CreateKernel, built->program, "probe", &error);
    return opencl_check(compute, "clCreateKernel", error, COMPUTE_BUILD_ERROR);
}
