#include "compute/compute.h"

#include "base/embedded.h"
#include "base/mem.h"

#include <stdio.h>
#include <string.h>

const char *const compute_status_names[] = {"ok",           "build error", "launch error",
                                            "wrong result", "crash",       "device lost",
                                            "loop cap",     "timeout",     "budget"};

bool compute_status_blames_kernel(enum compute_status status)
{
    return status >= COMPUTE_BUILD_ERROR && status <= COMPUTE_CRASH;
}

enum compute_status compute_fail(struct compute *compute, enum compute_status status,
                                 const char *format, ...)
{
    struct text error = {0};
    TEXT_ADD_ARGUMENTS(&error, format);
    snprintf(compute->error, sizeof compute->error, "%s", error.data);
    text_free(&error);
    return status;
}

enum compute_status compute_fail_build(struct compute *compute, const char *call, const char *log)
{
    const char *line = strcasestr(log, "error");
    while (line && line > log && line[-1] != '\n')
        line--;
    line = line ? line : log + strspn(log, " \n");
    return compute_fail(compute, COMPUTE_BUILD_ERROR, "%s%s%.*s", call, *line ? ": " : "",
                        (int)strcspn(line, "\n"), line);
}

char *compute_source(const struct kernel_spec *spec, const char *first_line, const char *prelude)
{
    const struct embedded_file *body = embedded_find(spec->name, ".kernel");
    if (!body)
        return NULL;
    return str_format("%s\n#define SIZE %uu\n#define GROUP %u\n#define MODE %u\n%s%s", first_line,
                      spec->size, spec->group, spec->mode, embedded_find(prelude, ".prelude")->data,
                      body->data);
}

static bool holds_kernel(const struct compute *compute, uint32_t slot)
{
    return slot < COMPUTE_KERNEL_SLOTS && compute->kernels[slot].name[0];
}

/* A mistake of ours, or a slot lost in a restart, says nothing about the device's limits. */
static enum compute_status misused(struct compute *compute, const char *what)
{
    return compute_fail(compute, COMPUTE_DEVICE_LOST, "the worker holds no such %s", what);
}

enum compute_status compute_build(struct compute *compute, uint32_t slot,
                                  const struct kernel_spec *spec)
{
    if (slot >= COMPUTE_KERNEL_SLOTS)
        return misused(compute, "kernel slot");
    struct kernel_spec *held = &compute->kernels[slot];
    if (str_equal(held->name, spec->name) && held->size == spec->size &&
        held->group == spec->group && held->mode == spec->mode)
        return COMPUTE_OK;
    *held = (struct kernel_spec){0};
    enum compute_status status = compute->ops->build(compute, slot, spec);
    if (status == COMPUTE_OK)
        *held = *spec;
    return status;
}

enum compute_status compute_buffer(struct compute *compute, enum compute_buffer buffer, size_t size)
{
    if (buffer >= COMPUTE_BUFFER_SLOTS)
        return misused(compute, "buffer");
    if (size <= compute->buffer_sizes[buffer])
        return COMPUTE_OK;
    compute->buffer_sizes[buffer] = 0;
    enum compute_status status = compute->ops->buffer(compute, buffer, size);
    if (status == COMPUTE_OK)
        compute->buffer_sizes[buffer] = size;
    return status;
}

enum compute_status compute_write(struct compute *compute, enum compute_buffer buffer,
                                  const void *data, size_t size)
{
    enum compute_status status = compute_buffer(compute, buffer, size);
    return status ? status : compute->ops->write(compute, buffer, data, size);
}

enum compute_status compute_dispatch(struct compute *compute, const struct launch *launch,
                                     struct timing *timing)
{
    *timing = (struct timing){0};
    /* Each API wants every buffer bound, also one that the kernel does not use. */
    for (enum compute_buffer buffer = 0; buffer < COMPUTE_BUFFER_SLOTS; buffer++) {
        enum compute_status status = compute_buffer(compute, buffer, 16);
        if (status)
            return status;
    }
    if (!holds_kernel(compute, launch->kernel))
        return misused(compute, "kernel");
    return compute->ops->dispatch(compute, launch, timing);
}

enum compute_status compute_read(struct compute *compute, enum compute_buffer buffer, void *data,
                                 size_t size)
{
    if (buffer >= COMPUTE_BUFFER_SLOTS || size > compute->buffer_sizes[buffer])
        return misused(compute, "buffer");
    return compute->ops->read(compute, buffer, data, size);
}

enum compute_status compute_stats(struct compute *compute, uint32_t slot,
                                  struct kernel_stats *stats)
{
    for (size_t i = 0; i < STAT_COUNT; i++)
        stats->value[i] = STAT_UNKNOWN;
    if (!holds_kernel(compute, slot))
        return misused(compute, "kernel");
    return compute->ops->stats(compute, slot, stats);
}

void compute_close(struct compute *compute)
{
    if (compute->ops->close)
        compute->ops->close(compute);
    memset(compute->kernels, 0, sizeof compute->kernels);
    memset(compute->buffer_sizes, 0, sizeof compute->buffer_sizes);
}
