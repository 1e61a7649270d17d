/* Keeps N floats live. */
#define ID get_global_id(0)
kernel __attribute__((reqd_work_group_size(64, 1, 1))) void ring(global float *data, int steps)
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
