#include "gather/watch.h"

#include "analyse/derive/state.h"

static void read_keys(struct watch *watch, const char *keys)
{
    struct strings wanted = {0};
    strings_split(&wanted, keys, " ");
    state_add_inputs(&wanted);
    struct worker_options worker = watch->worker;
    worker.wanted = &wanted;
    struct node *gpus = worker_try(&worker_state_api, NULL, NULL, &worker);
    state_attach(watch->report, gpus, NULL);
    watch->has_failed = node_first_warning(gpus) != NULL;
    node_free(gpus);
    strings_free(&wanted);
}

bool watch_refresh(void *given)
{
    struct watch *watch = given;
    unsigned earlier = watch->readings;
    os_gate_enter(&watch->gate);
    /* A library that hangs would cost its timeout each time. */
    if (watch->readings == earlier && !watch->has_failed) {
        watch->readings++;
        read_keys(watch,
                  "power.draw temperature clock.now throttled pcie.gen pcie.width ecc.errors");
    }
    os_gate_leave(&watch->gate);
    return !watch->has_failed;
}

void watch_recount_processes(struct watch *watch)
{
    bool any = false;
    FOR_EACH_DEVICE (device, watch->report)
        any |= !str_equal(node_text(device, "processes", "0"), "0");
    if (!any || watch->has_failed)
        return;
    os_sleep(0.7);
    read_keys(watch, "processes mem.free");
}
