#include "base/mem.h"

#include <stdio.h>
#include <string.h>

static void *checked(void *block)
{
    if (!block) {
        fputs("devinfo: out of memory\n", stderr);
        _Exit(2);
    }
    return block;
}

void *mem_zeroed(size_t count, size_t size)
{
    return checked(calloc(MAX(count, 1), MAX(size, 1)));
}

void *mem_resize(void *block, size_t size)
{
    return checked(realloc(block, MAX(size, 1)));
}

void *mem_grow(void *array, size_t count, size_t element_size)
{
    /* Capacity doubles, so an array is full exactly when its count is a power of two. */
    if (array && (count & (count - 1)) != 0)
        return array;
    return mem_resize(array, MAX(2 * count, 1) * element_size);
}

bool mem_is_zero(const void *bytes, size_t size)
{
    return !size ||
           (!*(const char *)bytes && memcmp(bytes, (const char *)bytes + 1, size - 1) == 0);
}
