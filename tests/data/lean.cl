#include "tile.inc"
__kernel void reverse(__global float *data)
{
    __local float tile[TILE];
    tile[get_local_id(0)] = data[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    data[get_global_id(0)] = tile[TILE - 1 - get_local_id(0)];
}
