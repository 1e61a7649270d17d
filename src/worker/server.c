#include "worker/server.h"

#include "api/api.h"
#include "base/mem.h"
#include "base/os.h"
#include "base/process.h"
#include "worker/wire.h"

#include <math.h>

static void *make_room(struct text *output, size_t size)
{
    *output = (struct text){mem_zeroed(size + 1, 1), size, size + 1};
    return output->data;
}

static enum compute_status perform(struct compute *compute, const struct request *request,
                                   const struct wire_message *message, struct text *output)
{
    struct kernel_spec spec;
    struct launch launch;
    struct user_code code = {.language = request->slot, .size = request->size};
    enum compute_status status = COMPUTE_DEVICE_LOST;
    switch (request->operation) {
    case OP_BUILD:
        return wire_get(message, 1, &spec, sizeof spec)
                   ? compute_build(compute, request->slot, &spec)
                   : status;
    case OP_BUFFER:
        return compute_buffer(compute, request->slot, request->size);
    case OP_WRITE:
        return compute_write(compute, request->slot, message->fields[1].bytes,
                             message->fields[1].length);
    case OP_DISPATCH:
        return wire_get(message, 1, &launch, sizeof launch)
                   ? compute_dispatch(compute, &launch, make_room(output, sizeof(struct timing)))
                   : status;
    case OP_READ:
        return compute_read(compute, request->slot, make_room(output, request->size),
                            request->size);
    case OP_STATS:
        return compute_stats(compute, request->slot,
                             make_room(output, sizeof(struct kernel_stats)));
    case OP_EXERCISE:
        return compute_exercise(compute, request->slot);
    case OP_TRANSFER:
        return compute_transfer(compute, request->size,
                                make_room(output, sizeof(struct transfer_times)));
    case OP_INSPECT: /* the options, a NUL, and the code */
        code.options = message->fields[1].bytes;
        code.bytes = code.options + message->fields[1].length - code.size;
        return compute_inspect(compute, &code, make_room(output, sizeof(struct inspection)));
    default:
        return status;
    }
}

static enum compute_status open_device(const struct node *device, struct compute **compute)
{
    os_change_variables(&device->locator.environment);
    return apis[node_api(device)]->open(&device->locator, compute);
}

void server_main(int channel, void *device)
{
    struct compute *compute = NULL;
    struct text in = {0}, out = {0};
    while (process_channel_receive(channel, &in)) {
        size_t offset = 0;
        struct wire_message message;
        struct request request;
        if (wire_read(&in, &offset, &message) != WIRE_COMPLETE ||
            !wire_get(&message, 0, &request, sizeof request))
            continue;
        struct text output = {0};
        process_announce("");
        if (compute)
            *compute->error = '\0';
        const uint8_t status =
            compute ? perform(compute, &request, &message, &output) : open_device(device, &compute);
        WIRE_ADD(&out, WIRE_REPLY, WIRE_OBJECT(status), wire_string(compute->error),
                 {output.data, output.length});
        process_channel_send(channel, out.data, out.length, INFINITY);
        text_free(&output);
        text_clear(&out);
        text_clear(&in);
    }
}
