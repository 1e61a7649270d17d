/* Kernels for the features that only OpenCL has; see src/api/opencl/exercise.c. */
#if defined(STRUCT_ARGS)
typedef struct { char tag; int count; short low; float4 vector; uchar bytes[3]; uint last; } Record;
__kernel void probe(__global uint *dst, Record record)
{
    dst[0] = sizeof(Record);
    dst[1] = record.tag + 3 * record.count + 5 * record.low + 7 * (uint)record.vector.w + 11 * record.bytes[2] + 13 * record.last;
}
#elif defined(OUT_OF_ORDER)
/* Steps do not commute, and early ones are slower, so a wrong order shows. */
__kernel void probe(__global uint *dst, uint step)
{
    uint x = dst[0];
    for (uint i = 0; i < (8 - step) * 500; i++)
        x = (x * 31 + step) ^ i;
    dst[0] = x;
}
#else
/* The child does not wait for its parent: with CLK_ENQUEUE_FLAGS_WAIT_KERNEL, NVIDIA never ends. */
__kernel void probe(__global uint *dst, uint value)
{
    int error = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(4),
                               ^{ dst[1 + get_global_id(0)] = value + (uint)get_global_id(0); });
    dst[0] = (uint)error;
}
#endif
