/* What a worker sends. The input's lines are turned into messages first, as random bytes would
 * rarely get past the framing; then the bytes are given as they are. */
#include "fuzz.h"

#include "analyse/derive/physical.h"
#include "analyse/derive/portable.h"
#include "worker/job.h"
#include "worker/wire.h"

#include <string.h>

/* A line is a type's letter, and fields apart by bars. */
static void add_message(struct text *out, const char *line, const char *end)
{
    struct wire_field fields[WIRE_MAX_FIELDS];
    size_t count = 0;
    for (const char *at = line + 1, *bar; at < end && count < WIRE_MAX_FIELDS; at = bar + 1) {
        bar = memchr(at, '|', (size_t)(end - at));
        bar = bar ? bar : end;
        fields[count++] = (struct wire_field){at, (size_t)(bar - at)};
    }
    wire_add(out, (enum wire_type)(unsigned char)*line, fields, count);
}

void fuzz(const char *bytes, size_t length)
{
    struct text received = {0};
    for (const char *line = bytes, *end;
         (end = memchr(line, '\n', (size_t)(bytes + length - line))); line = end + 1)
        add_message(&received, line, end);
    text_add_bytes(&received, bytes, length);
    struct node *report = node_new(NULL, NODE_REPORT, "report"),
                *api = node_new(report, NODE_API, api_at(length % 3)->id);
    struct job job = {.order.api = api_at(length % 3),
                      .options = &(struct worker_options){.timeout = 1},
                      .api = api,
                      .current = api};
    size_t offset = 0;
    job_receive(&job, &received, &offset);
    assert(offset <= received.length);
    node_number(api);
    FOR_EACH_DEVICE (device, report)
        portable_derive(device, NULL);
    physical_match(report);
    fuzz_use_report(report);
    free(job.step);
    text_free(&received);
}
