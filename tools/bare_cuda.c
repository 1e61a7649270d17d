/* A peer for the benchmarks. It calls cuInit; with the argument "copy", it then prints the best
 * bytes per second of pinned copies to the GPU and back. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define CALL(name, types, ...)                             \
    if (((int(*) types)dlsym(library, name))(__VA_ARGS__)) \
    exit(1)

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int argc, char **argv)
{
    const size_t size = 256 << 20;
    void *library = dlopen("libcuda.so.1", RTLD_LAZY), *context, *host, *device;
    if (!library)
        return 1;
    CALL("cuInit", (unsigned), 0);
    if (argc < 2 || strcmp(argv[1], "copy") != 0)
        return 0;
    CALL("cuDevicePrimaryCtxRetain", (void **, int), &context, 0);
    CALL("cuCtxSetCurrent", (void *), context);
    CALL("cuMemAllocHost_v2", (void **, size_t), &host, size);
    CALL("cuMemAlloc_v2", (void **, size_t), &device, size);
    for (int down = 0; down < 2; down++) {
        double least = 1e9;
        for (int round = 0; round < 10; round++) {
            double start = now();
            CALL(down ? "cuMemcpyDtoH_v2" : "cuMemcpyHtoD_v2", (void *, void *, size_t),
                 down ? host : device, down ? device : host, size);
            double taken = now() - start;
            least = taken < least ? taken : least;
        }
        printf("%.0f\n", (double)size / least);
    }
    return 0;
}
