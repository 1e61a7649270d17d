/* Keeps N floats live. */
#define ID threadIdx.x
extern "C" __global__ void ring(float *data, int steps)
{
    float a[N];
#pragma unroll
    for (int i = 0; i < N; i++)
        a[i] = data[ID + 64 * i];
    for (int step = 0; step < steps; step++) {
#pragma unroll
        for (int i = 0; i < N; i++)
            a[i] = a[i] * a[(i + 1) % N] + 1;
    }
#pragma unroll
    for (int i = 0; i < N; i++)
        data[ID + 64 * i] = a[i];
}
