/* Measures what a device really does. Probes run in the parent, against any compute back end. */
#pragma once

#include "compute/compute.h"
#include "model/tree.h"

struct probe_options {
    double budget; /* seconds for one device */
    bool exhaustive;
    /* Told what is being tried. May be NULL. */
    void (*progress)(const char *device, const char *activity);
    /* Called when a plain kernel does not build. If it returns a folder, which the caller frees,
     * the device's next worker has a private cache in place of that one. May be NULL. */
    char *(*replace_cache)(struct node *device);
};

struct probe_info {
    const char *name, *summary;
    bool by_default, timed;
};
extern const struct probe_info probes[];
extern const size_t probe_count;

/* Sets of probes are masks, with a bit for each entry of probes[]. 0 for an unknown name. */
unsigned probe_bit(const char *name);
unsigned probe_defaults(void);
unsigned probe_all(void);
/* Adds the keys that probes read from a device's node. */
void probe_add_inputs(struct strings *keys);

/* Puts every key of the chosen probes on the device: a value, or the reason why there is none. */
void probe_device(struct node *device, struct compute *compute, unsigned chosen,
                  const struct probe_options *options);
/* Runs just a plain kernel, and puts `works.kernel`. The back end stays open, and holds the error
 * of a failure. */
enum compute_status probe_plain(struct node *device, struct compute *compute);
