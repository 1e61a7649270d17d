/* A scripted libcuda. Beside the usual lines of script.h it takes:
 *
 *     version=11000      of the driver; attributes past "last_attribute" are then refused
 *     error=803          what a failing call answers
 *     speed=50           percent of the rate that the attributes imply
 *     sag_after=20       launches of the load, after which it runs at half of that
 *
 * Its kernels leave what the plain one and those of the health check must, and take their time. */
#include "api/cuda/cuda.h"
#include "script.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters,performance-no-int-to-ptr)

enum { LARGEST_BUFFER = 65 << 20 };
static int current;
static double last_seconds;

#define DECLARE(name, suffix, parameters) EXPORTED int cu##name##suffix parameters;
CUDA_FUNCTIONS(DECLARE)

static int outcome(int device, const char *call)
{
    return script_fault(device, call) ? (int)script_number(-1, "error", CUDA_FAILS_UNKNOWN) : 0;
}

int cuInit(unsigned flags)
{
    int error = outcome(-1, "cuInit");
    return error ? error : script_devices() ? 0 : CUDA_FAILS_NO_DEVICE;
}

int cuDriverGetVersion(int *version)
{
    *version = (int)script_number(-1, "version", 12040);
    return outcome(-1, "cuDriverGetVersion");
}

int cuDeviceGetCount(int *count)
{
    *count = (int)script_devices();
    return outcome(-1, "cuDeviceGetCount");
}

int cuDeviceGet(int *device, int ordinal)
{
    *device = ordinal;
    return ordinal < (int)script_devices() ? outcome(ordinal, "cuDeviceGet")
                                           : CUDA_FAILS_INVALID_DEVICE;
}

int cuDeviceGetName(char *name, int room, int device)
{
    snprintf(name, (size_t)room, "%s", script_text(device, "name", "Fake H100"));
    return outcome(device, "cuDeviceGetName");
}

static uint64_t attribute_of(int device, const char *name)
{
    static const struct {
        const char *name;
        uint64_t value;
    } usual[] = {{"MAX_THREADS_PER_BLOCK", 1024},
                 {"MAX_BLOCK_DIM_X", 1024},
                 {"MAX_BLOCK_DIM_Y", 1024},
                 {"MAX_BLOCK_DIM_Z", 64},
                 {"MAX_SHARED_MEMORY_PER_BLOCK", 49152},
                 {"MAX_SHARED_MEMORY_PER_BLOCK_OPTIN", 232448},
                 {"TOTAL_CONSTANT_MEMORY", 65536},
                 {"WARP_SIZE", 32},
                 {"CLOCK_RATE", 1980000},
                 {"MULTIPROCESSOR_COUNT", 132},
                 {"MEMORY_CLOCK_RATE", 2619000},
                 {"GLOBAL_MEMORY_BUS_WIDTH", 5120},
                 {"L2_CACHE_SIZE", 50 << 20},
                 {"COMPUTE_CAPABILITY_MAJOR", 9},
                 {"MAX_THREADS_PER_MULTIPROCESSOR", 2048},
                 {"MAX_BLOCKS_PER_MULTIPROCESSOR", 32},
                 {"MAX_REGISTERS_PER_MULTIPROCESSOR", 65536},
                 {"MAX_SHARED_MEMORY_PER_MULTIPROCESSOR", 233472},
                 {"RESERVED_SHARED_MEMORY_PER_BLOCK", 1024}};
    uint64_t value = strcmp(name, "PCI_BUS_ID") == 0 ? (uint64_t)device + 1 : 0;
    for (size_t i = 0; i < COUNT(usual); i++)
        value = strcmp(usual[i].name, name) == 0 ? usual[i].value : value;
    return script_number(device, name, value);
}

int cuDeviceGetAttribute(int *value, unsigned attribute, int device)
{
    const struct cuda_attribute *row = cuda_attributes;
    while (row->about.key && row->number != attribute)
        row++;
    if (!row->about.key || attribute > script_number(-1, "last_attribute", attribute))
        return CUDA_FAILS_INVALID_VALUE;
    *value = (int)attribute_of(device, row->about.key + strlen("CU_DEVICE_ATTRIBUTE_"));
    return outcome(device, "cuDeviceGetAttribute");
}

int cuDeviceGetUuid(void *uuid, int device)
{
    script_bytes(device, "uuid", uuid, 16);
    if (!script_text(device, "uuid", NULL))
        memset(uuid, device + 1, 16);
    return outcome(device, "cuDeviceGetUuid");
}

int cuDeviceTotalMem_v2(size_t *bytes, int device)
{
    *bytes = script_number(device, "memory", 80ULL << 30);
    return outcome(device, "cuDeviceTotalMem");
}

int cuDevicePrimaryCtxRetain(cuda_handle *context, int device)
{
    current = device;
    return outcome(device, "cuDevicePrimaryCtxRetain");
}

/* A module is its kernel's name, from the first line of its text. */
int cuModuleLoadDataEx(cuda_handle *module, const void *image, unsigned count, unsigned *options,
                       void **values)
{
    const char *name = (const char *)image + strlen("// ");
    char *copy = calloc(strcspn(name, " ") + 1, 1);
    *module = memcpy(copy, name, strcspn(name, " "));
    return outcome(current, "cuModuleLoadDataEx");
}

int cuModuleGetFunction(cuda_handle *function, cuda_handle module, const char *name)
{
    *function = module;
    return outcome(current, "cuModuleGetFunction");
}

int cuModuleGetGlobal_v2(cuda_address *address, size_t *bytes, cuda_handle module, const char *name)
{
    *address = *bytes = 0;
    return outcome(current, "cuModuleGetGlobal");
}

int cuFuncGetAttribute(int *value, unsigned attribute, cuda_handle function)
{
    *value = attribute == CUDA_FUNCTION_GROUP_MAX   ? 1024
             : attribute == CUDA_FUNCTION_REGISTERS ? 32
                                                    : 0;
    return outcome(current, "cuFuncGetAttribute");
}

int cuMemAlloc_v2(cuda_address *address, size_t bytes)
{
    *address = (uintptr_t)fake_buffer_new(bytes > LARGEST_BUFFER ? 1 << 16 : bytes);
    return outcome(current, "cuMemAlloc");
}

int cuMemAllocHost_v2(void **memory, size_t bytes)
{
    *memory = malloc(bytes);
    return outcome(current, "cuMemAllocHost");
}

int cuMemcpyHtoD_v2(cuda_address to, const void *from, size_t bytes)
{
    memcpy(((struct fake_buffer *)to)->words, from, bytes);
    return outcome(current, "cuMemcpyHtoD");
}

int cuMemcpyDtoH_v2(void *to, cuda_address from, size_t bytes)
{
    memcpy(to, ((struct fake_buffer *)from)->words, bytes);
    return outcome(current, "cuMemcpyDtoH");
}

/* Returns the time that it takes at full speed. */
static double run_kernel(const char *name, uint32_t *dst, const uint32_t *params, uint32_t groups,
                         uint32_t group)
{
    static unsigned burns;
    double items = (double)groups * group,
           steps = items * params[0] /
                   (128e3 * (double)(attribute_of(current, "MULTIPROCESSOR_COUNT") *
                                     attribute_of(current, "CLOCK_RATE")));
    if (strcmp(name, "memtest") == 0) {
        dst[0] += params[3] && !params[2] ? 4 * group : 0; /* the control has no salt */
        dst[1] += groups * params[0];
        return 128 * items * params[0] / 3.2e12;
    }
    if (strcmp(name, "burn") == 0) {
        dst[2] = groups;
        dst[3] = (params[2] * 2654435761U >> 10) + 8 * params[0];
        return 192 * steps * (++burns > script_number(current, "sag_after", UINT32_MAX) ? 2 : 1);
    }
    for (size_t item = 0; item < 2; item++) {
        uint32_t x = (uint32_t)item;
        for (uint32_t step = 0; step < 16 * params[0]; step++)
            x = (x * 1664525U + 1013904223U) ^ params[1];
        dst[2 * item] = x + params[2];
        dst[2 * item + 1] = params[0] + params[2];
    }
    return 64 * steps;
}

int cuLaunchKernel(cuda_handle function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                   unsigned block_x, unsigned block_y, unsigned block_z, unsigned shared_bytes,
                   cuda_handle stream, void **arguments, void **extra)
{
    struct fake_buffer *dst = *(struct fake_buffer **)arguments[0];
    last_seconds = 0;
    if (strcmp(function, "burn") == 0 || strcmp(function, "spin") == 0 ||
        strcmp(function, "memtest") == 0)
        last_seconds = run_kernel(function, dst->words, arguments[2], grid_x, block_x) * 100 /
                       (double)script_number(current, "speed", 100);
    else
        fake_run(dst, *(struct fake_buffer **)arguments[1], arguments[2]);
    if (last_seconds > 0)
        usleep((useconds_t)(1e6 * last_seconds));
    return outcome(current, "cuLaunchKernel");
}

int cuEventElapsedTime(float *milliseconds, cuda_handle start, cuda_handle end)
{
    *milliseconds = (float)(1e3 * last_seconds);
    return outcome(current, "cuEventElapsedTime");
}

/* Calls that only succeed or fail. */
// clang-format off
#define PLAIN(name, suffix, parameters) int cu##name##suffix parameters { return outcome(current, "cu" #name); }
PLAIN(DevicePrimaryCtxRelease, _v2, (int device))
PLAIN(CtxSetCurrent, , (cuda_handle context))
PLAIN(CtxSynchronize, , (void))
PLAIN(ModuleUnload, , (cuda_handle module))
PLAIN(FuncSetAttribute, , (cuda_handle function, unsigned attribute, int value))
PLAIN(MemFree, _v2, (cuda_address address))
PLAIN(MemcpyDtoD, _v2, (cuda_address to, cuda_address from, size_t bytes))
PLAIN(TexObjectCreate, , (cuda_address *texture, const void *resource, const void *sampling, const void *view))
PLAIN(TexObjectDestroy, , (cuda_address texture))
PLAIN(EventCreate, , (cuda_handle *event, unsigned flags))
PLAIN(EventRecord, , (cuda_handle event, cuda_handle stream))
// clang-format on
// NOLINTEND(misc-unused-parameters,performance-no-int-to-ptr)
