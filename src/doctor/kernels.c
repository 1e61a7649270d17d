/* A plain kernel on each device: first with empty caches, then with copies of the
 * user's entries. */
#include "doctor/doctor.h"

#include "base/mem.h"
#include "base/os.h"
#include "base/scratch.h"
#include "probe/probe.h"
#include "worker/cache.h"

#include <string.h>

enum { MAX_ENTRY_BYTES = 64 << 20 };

/* Replaces each file in our folder by the user's of that name. Returns whether any differed. */
static bool copy_entries(const char *ours, const char *theirs)
{
    struct strings entries = {0};
    bool copied = false;
    os_list_folder(ours, "", &entries);
    for (size_t i = 0; i < entries.count; i++) {
        char *other = str_format("%s/%s", theirs, str_base_name(entries.items[i]));
        struct text fresh = {0}, kept = {0};
        if (os_is_folder(entries.items[i]))
            copied |= copy_entries(entries.items[i], other);
        else if (os_is_plain_file(other) && !os_read_file(other, MAX_ENTRY_BYTES, &kept) &&
                 !os_read_file(entries.items[i], MAX_ENTRY_BYTES, &fresh) &&
                 (kept.length != fresh.length ||
                  memcmp(text_string(&kept), text_string(&fresh), kept.length) != 0))
            copied |= os_write_file(entries.items[i], &kept) == 0;
        text_free(&fresh);
        text_free(&kept);
        free(other);
    }
    strings_free(&entries);
    return copied;
}

static bool copy_caches(void)
{
    bool copied = false;
    for (size_t i = 0; i < kernel_cache_count && scratch_folder(); i++) {
        char *ours = scratch_subfolder(kernel_caches[i].variable),
             *theirs = cache_folder(&kernel_caches[i]);
        copied |= copy_entries(ours, theirs);
        free(ours);
        free(theirs);
    }
    return copied;
}

static void try_kernel(struct node *device, const struct worker_options *options, bool with_cache)
{
    struct compute *compute = worker_compute(device, options);
    enum compute_status status = probe_plain(device, compute);
    char *folder = cache_folder_of(device);
    if (status == COMPUTE_HOST_SHORTAGE)
        status = COMPUTE_OK; /* it has a finding of its own */
    if (status && with_cache)
        node_add_finding(
            device, SEVERITY_WARNING, "cache-damaged",
            "The driver's cache in %s is damaged: a plain kernel works with an empty one, and "
            "fails with that (%s). Fix: empty it.",
            folder, compute->error);
    else if (status)
        node_add_finding(device, SEVERITY_WARNING, "cannot-compute",
                         "It cannot run a plain kernel (%s): %s. Fix: %s.",
                         compute_status_names[status], compute->error,
                         status == COMPUTE_BUILD_ERROR
                             ? "install what the driver's compiler lacks, or reinstall the driver"
                         : status == COMPUTE_DEVICE_LOST
                             ? "see whether another program holds the device, and whether its "
                               "nodes are open to you"
                             : "update the driver, and look in dmesg");
    free(folder);
    free(compute);
}

void doctor_try_kernels(struct node *report, const struct worker_options *options,
                        void (*progress)(const char *device, const char *activity))
{
    FOR_EACH_DEVICE (device, report) {
        progress(device->id, "a plain kernel");
        if (fact_is_true(node_get(device, "compute")))
            try_kernel(device, options, false);
        else if (node_api(device) == API_OPENCL && fact_is_false(node_get(device, "compute")))
            node_add_finding(device, SEVERITY_NOTE, "no-compiler",
                             "It is not available or has no compiler, so no kernel was tried.");
    }
    if (!copy_caches())
        return;
    FOR_EACH_DEVICE (device, report) {
        progress(device->id, "a plain kernel from the cache");
        if (fact_is_true(node_get(device, "works.kernel")))
            try_kernel(device, options, true);
    }
}
