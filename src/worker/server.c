#include "worker/server.h"

#include "api/api.h"
#include "base/mem.h"
#include "base/process.h"
#include "worker/wire.h"

#include <math.h>

static enum compute_status perform(struct compute *compute, const struct request *request,
                                   const struct wire_message *message, struct text *output)
{
    struct kernel_spec spec;
    struct launch launch;
    struct timing timing;
    struct kernel_stats stats;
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
        if (!wire_get(message, 1, &launch, sizeof launch))
            return status;
        status = compute_dispatch(compute, &launch, &timing);
        text_add_bytes(output, &timing, sizeof timing);
        return status;
    case OP_READ:
        *output = (struct text){mem_zeroed(request->size + 1, 1), request->size, request->size + 1};
        return compute_read(compute, request->slot, output->data, request->size);
    case OP_STATS:
        status = compute_stats(compute, request->slot, &stats);
        text_add_bytes(output, &stats, sizeof stats);
        return status;
    default:
        return status;
    }
}

static enum compute_status open_device(const struct node *device, struct compute **compute)
{
    const struct api *api = apis[node_api(device)];
    if (device->locator.driver)
        api->load_alone(device->locator.driver);
    return api->open(&device->locator, compute);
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
        const uint8_t status =
            compute ? perform(compute, &request, &message, &output) : open_device(device, &compute);
        WIRE_ADD(&out, WIRE_REPLY, WIRE_OBJECT(status), wire_string(status ? compute->error : ""),
                 {output.data, output.length});
        process_channel_send(channel, out.data, out.length, INFINITY);
        text_free(&output);
        text_clear(&out);
        text_clear(&in);
    }
}
