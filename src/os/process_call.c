/* One function run in a child, for work that may crash, hang or load what this process must not. */
#include "os/process.h"

#include "os/os.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct call {
    bool (*body)(void *argument, struct text *answer);
    void *argument;
};

/* The last byte is the result, so that an exit in the middle of the body is not taken for one. */
static void answer_call(int channel, void *given)
{
    const struct call *call = given;
    struct text answer = {0};
    bool succeeded = call->body(call->argument, &answer);
    text_add_bytes(&answer, succeeded ? "\1" : "\2", 1);
    process_channel_send(channel, answer.data, answer.length, INFINITY);
}

bool process_call(bool (*body)(void *argument, struct text *answer), void *argument, double timeout,
                  struct text *answer)
{
    struct process child, *children_to_watch[] = {&child};
    int error = process_start(&child, answer_call, &(struct call){body, argument});
    if (error) {
        text_addf(answer, "no process could be started: %s", strerror(error));
        return false;
    }
    for (double deadline = os_now() + timeout;
         (child.id || child.channel >= 0) && os_now() < deadline;) {
        process_wait(children_to_watch, 1, deadline);
        text_clear(&child.output);
    }
    int result = child.received.length ? child.received.data[child.received.length - 1] : 0;
    char *end = process_describe_end(&child);
    if (result == 1 || result == 2)
        text_add_bytes(answer, child.received.data, child.received.length - 1);
    else if (child.id)
        text_addf(answer, "it did not end within %g s", timeout);
    else
        text_addf(answer, "it %s", end);
    free(end);
    process_stop(&child, 0);
    return result == 1;
}
