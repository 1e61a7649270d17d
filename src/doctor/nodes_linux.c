/* The device nodes that drivers open. When one is absent or closed, they say "out of memory". */
#include "doctor/checkup.h"

#include "base/mem.h"
#include "os/os.h"

#include <errno.h>
#include <string.h>

static const char *explain_closed(const char *path, struct text *out)
{
    struct access_rights rights = {0};
    access_rights_of(path, &rights);
    text_addf(out, "is closed to you (mode %04o, group %s)", rights.mode, rights.group);
    if (rights.membership == MEMBER_NOW || !rights.group_may) {
        text_addf(
            out,
            "%s. Fix: give it mode 0660 and a group of yours with a udev rule; if it has those, "
            "look at its ACL and the security policy.",
            rights.membership == MEMBER_NOW ? ", though you are in that group" : "");
        return CODE_NODE_MODE;
    }
    if (rights.membership == MEMBER_AFTER_LOGIN) {
        text_add(out, ": you joined that group after this login. Fix: log in again.");
        return CODE_NODE_LOGIN;
    }
    text_addf(out,
              ": you are not in that group. Fix: run usermod -aG %s on your account as root, and "
              "log in again; for a container, pass --group-add.",
              rights.group);
    return CODE_NODE_GROUP;
}

static void examine_node(const struct checkup *checkup, const char *path, bool is_fault)
{
    struct text answer = {0}, cause = {0};
    const char *code = CODE_NODE_ERROR;
    int error = access_try(path, checkup->worker->timeout, &answer);
    if (error == ENOENT) {
        code = CODE_NODE_ABSENT;
        text_addf(&cause, "does not exist. Fix: in a container, pass it in with %s; otherwise %s.",
                  strstr(path, "nvidia") ? "--gpus" : "--device",
                  strstr(path, "nvidia") ? "run nvidia-modprobe -u -c 0" : "check that udev runs");
    } else if (error == EPERM) {
        code = CODE_NODE_CGROUP;
        text_add(&cause,
                 "is denied by a device cgroup, whatever its mode says. Fix: ask the scheduler for "
                 "the GPU (such as --gres=gpu:1), or start the container with it.");
    } else if (error == EACCES) {
        code = explain_closed(path, &cause);
    } else if (error) {
        text_addf(&cause,
                  "cannot be opened: %s. Fix: look in dmesg for what its kernel driver says.",
                  error < 0 ? answer.data : strerror(error));
    }
    if (error)
        node_add_finding(checkup->host, fault_if(is_fault), code, "%s %s", path, cause.data);
    text_free(&answer);
    text_free(&cause);
}

static bool is_missing_from_compute(const struct checkup *checkup, enum vendor_id vendor)
{
    bool asked = false;
    for (const struct node *node = checkup->report->first_child; node; node = node->next_sibling) {
        if (node->kind != NODE_API || !doctor_of(node->api)->uses_compute_nodes)
            continue;
        if (vendor_is_shown(node, vendor))
            return false;
        asked = true;
    }
    return asked;
}

static void examine_nvidia(const struct checkup *checkup, bool has_module)
{
    struct strings cards = {0};
    bool is_fault = !vendor_is_shown(checkup->report, NVIDIA);
    if (!has_module && !os_exists("/dev/nvidiactl"))
        return;
    examine_node(checkup, "/dev/nvidiactl", is_fault);
    os_glob(&cards, "/dev/nvidia[0-9]*");
    if (!cards.count && os_exists("/dev/nvidiactl"))
        strings_add(&cards, "/dev/nvidia0");
    /* With one card in use, the others are another job's. */
    for (size_t i = 0; is_fault && i < cards.count; i++)
        examine_node(checkup, cards.items[i], true);
    /* Graphics do without this one, which NVIDIA's driver makes if it may. */
    if (is_missing_from_compute(checkup, NVIDIA) && os_exists("/dev/nvidiactl"))
        examine_node(checkup, "/dev/nvidia-uvm", os_exists("/dev/nvidia-uvm"));
    strings_free(&cards);
}

void examine_nodes(const struct checkup *checkup)
{
    struct strings on_bus = {0}, present = {0};
    bool has_nvidia_module = false, has_amd_module = false;
    uint64_t vendor;
    for (unsigned i = 0; fact_u64(node_getf(checkup->host, "host.gpu[%u].vendor.id", i), &vendor);
         i++) {
        const char *nodes = fact_value(node_getf(checkup->host, "host.gpu[%u].drm", i)),
                   *render = nodes ? strstr(nodes, "renderD") : NULL;
        const struct fact *module = node_getf(checkup->host, "host.gpu[%u].driver", i);
        has_nvidia_module |= fact_has_word(module, "nvidia");
        has_amd_module |= fact_has_word(module, "amdgpu");
        if (!render)
            continue;
        strings_addf(&on_bus, "/dev/dri/%.*s", (int)strcspn(render, " "), render);
        if (vendor_name(vendor) && !fact_has_word(module, "nvidia"))
            examine_node(checkup, on_bus.items[on_bus.count - 1],
                         !vendor_is_shown(checkup->report, vendor));
    }
    os_glob(&present, "/dev/dri/renderD*");
    for (size_t i = 0; i < present.count; i++)
        if (!strings_has(&on_bus, present.items[i]))
            examine_node(checkup, present.items[i], !checkup_count_hardware(checkup->report));
    examine_nvidia(checkup, has_nvidia_module);
    if ((has_amd_module || os_exists("/dev/kfd")) && is_missing_from_compute(checkup, AMD))
        examine_node(checkup, "/dev/kfd",
                     checkup->has_rocm || !vendor_is_shown(checkup->report, AMD));
    strings_free(&on_bus);
    strings_free(&present);
}
