#version 430
#include "tile.inc"
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Data { float data[]; };
uniform float scale;
shared float tile[TILE];
void main()
{
    tile[gl_LocalInvocationID.x] = data[gl_GlobalInvocationID.x] * scale;
    barrier();
    data[gl_GlobalInvocationID.x] = tile[uint(TILE) - 1u - gl_LocalInvocationID.x];
}
