#include "worker/lister.h"

#include "api/driver.h"
#include "base/mem.h"
#include "os/os.h"
#include "os/process.h"
#include "worker/wire.h"

#include <math.h>
#include <string.h>

/* A hang costs a whole timeout, so a node is given up sooner for those than for crashes. */
enum { MAX_HANGS_PER_NODE = 2, MAX_CRASHES_PER_NODE = 8 };

struct lister {
    struct sink sink;
    const struct listing_order *order;
    int channel;
    struct text pending;
    struct place place;
    unsigned hangs, crashes; /* of the current node, up to the current step */
};

static void flush(struct lister *lister)
{
    if (!process_channel_send(lister->channel, lister->pending.data, lister->pending.length,
                              INFINITY))
        _Exit(1);
    text_clear(&lister->pending);
}

static void enter(struct sink *sink, enum node_kind kind, unsigned platform, unsigned device)
{
    struct lister *lister = (struct lister *)sink;
    lister->place = (struct place){kind, platform, device};
    lister->hangs = lister->crashes = 0;
    WIRE_ADD(&lister->pending, WIRE_ENTER, WIRE_OBJECT(lister->place));
}

static const struct refusal *step(struct sink *sink, const char *name)
{
    static const struct refusal given_up = {FACT_SKIPPED, "the driver failed too often before it"};
    struct lister *lister = (struct lister *)sink;
    for (size_t i = 0; i < lister->order->fault_count; i++) {
        const struct fault *fault = &lister->order->faults[i];
        if (memcmp(&fault->place, &lister->place, sizeof fault->place) == 0 &&
            str_equal(fault->step, name)) {
            ++*(fault->refusal.status == FACT_TIMEOUT ? &lister->hangs : &lister->crashes);
            return &fault->refusal;
        }
    }
    if (lister->hangs >= MAX_HANGS_PER_NODE || lister->crashes >= MAX_CRASHES_PER_NODE)
        return &given_up;
    process_announce("");
    WIRE_ADD(&lister->pending, WIRE_STEP, wire_string(name));
    flush(lister);
    return NULL;
}

static void fact(struct sink *sink, const struct fact *learned)
{
    wire_add_fact(&((struct lister *)sink)->pending, learned);
}

static void finding(struct sink *sink, enum severity severity, const char *code,
                    const char *message)
{
    const uint8_t level = severity;
    WIRE_ADD(&((struct lister *)sink)->pending, WIRE_FINDING, WIRE_OBJECT(level), wire_string(code),
             wire_string(message));
}

void lister_main(int channel, void *order)
{
    struct lister lister = {
        .sink = {.enter = enter, .step = step, .fact = fact, .finding = finding},
        .order = order,
        .channel = channel,
        .place = {.kind = NODE_API}};
    const struct api *api = lister.order->api;
    lister.sink.wanted = lister.order->wanted;
    os_change_variables(&lister.order->environment);
    api->driver->collect(&lister.sink);
    if (lister.order->exits_in_full) {
        WIRE_ADD(&lister.pending, WIRE_STEP, wire_string(STEP_EXIT));
        flush(&lister);
        process_exit_in_full();
    }
    wire_add(&lister.pending, WIRE_DONE, NULL, 0);
    flush(&lister);
}
