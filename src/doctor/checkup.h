/* What the parts of the doctor share. */
#pragma once

#include "api/driver.h"
#include "doctor/doctor.h"

enum vendor_id { NO_VENDOR, NVIDIA = 0x10DE, AMD = 0x1002, INTEL = 0x8086 };

struct checkup {
    struct node *report, *host;
    const struct worker_options *worker;
    bool is_partial;                /* only some APIs were asked for */
    bool has_rocm;                  /* a driver that needs its node is registered */
    struct strings library_folders; /* those that the dynamic linker searches */
};

/* A manifest, or a library that a variable names, and what it gives when it is loaded alone. */
struct registration {
    char *path;
    const char *variable; /* through which the loader comes to it, or NULL */
    bool is_named;        /* the variable names this very file */
    struct node *alone;
};

/* For a format, with os_words.disable_driver. */
#define UPDATE_OR_SET_ASIDE "update or reinstall that driver; to do without it, %s"

/* One API under examination. */
struct api_checkup {
    const struct checkup *checkup;
    struct node *node;
    const struct api *api;
    bool must_work; /* it has no device, and was asked for or no other API has one either */
    bool is_extra;  /* its GPU works through another API, so a driver that is not registered is no
                       fault */
    struct strings libraries;           /* that its manifests name, hidden ones too */
    struct registration *registrations; /* that the loader should load */
    size_t registration_count;
};

static inline enum severity fault_if(bool is_fault)
{
    return is_fault ? SEVERITY_WARNING : SEVERITY_NOTE;
}

/* loader.c. False if the API has no loader that works. */
bool examine_loader(struct api_checkup *self);
/* places.c */
void examine_places(struct api_checkup *self);
/* driver.c. `path` is a manifest, or a library that a variable names. */
void examine_driver(struct api_checkup *self, const struct driver_place *place, const char *path);
/* register.c */
void advise_registering(struct text *out, const struct api_checkup *self, const char *library,
                        const char *ignored);
void examine_unregistered(struct api_checkup *self);
void explain_twice(const struct api_checkup *self);
/* variables.c */
void examine_variables(struct api_checkup *self);
/* nodes.c */
void examine_nodes(const struct checkup *checkup);
/* hardware.c */
void examine_kernel_module(const struct checkup *checkup);
void examine_gpus(const struct checkup *checkup);

/* worker_try(), with the portable keys derived. `change` is one change of the environment,
 * or NULL. */
struct node *checkup_list_again(const struct api_checkup *self, const char *driver,
                                const char *change);
size_t checkup_count_hardware(const struct node *root);

/* Whether a GPU of the vendor is in the machine, and whether one is among the devices. */
bool vendor_is_present(const struct checkup *checkup, enum vendor_id vendor);
bool vendor_is_shown(const struct node *root, enum vendor_id vendor);
/* NULL for a vendor whose display adapters are no GPUs that these APIs would show. */
const char *vendor_name(enum vendor_id vendor);

/* A driver's library, as its makers name it. */
struct known_driver {
    const char *library;
    enum vendor_id vendor; /* whose hardware it needs */
    const char *source;    /* where to get it */
    bool needs_rocm_node;
};
#define FROM_NVIDIA(capability) \
    "NVIDIA's driver package (in a container, with NVIDIA_DRIVER_CAPABILITIES=" capability ")"

/* What the doctor knows of one API. Any member may be NULL; tables end with a row of zeros. */
struct api_doctor {
    const char *inputs;                 /* native keys that its functions read */
    const struct known_driver *drivers; /* the first for a vendor is the one to advise */
    const struct milestone *milestones;
    bool uses_compute_nodes; /* those that graphics do without, such as /dev/kfd */
    const char *no_compute;  /* a note for a device that takes no kernels */
    const char *opt_in;      /* what an application does to see a portability driver */
    /* Adds the fix for a driver that the loader ignores in that place, if it has a special one. */
    void (*advise_on_ignored)(struct text *fix, const struct driver_place *place,
                              const char *library);
    /* Adds a finding and returns true, if it knows why a driver that was listed alone is idle. */
    bool (*explain_idle)(const struct api_checkup *self, const char *path,
                         const struct node *alone);
    /* Adds the cause and the fix to a driver's error, and says how grave it is. */
    enum severity (*explain_error)(const struct checkup *checkup, const struct node *node,
                                   struct text *message);
    /* Any further findings, once its loader is known to work. */
    void (*examine)(const struct api_checkup *self);
};
/* Never NULL. */
const struct api_doctor *doctor_of(const struct api *api);
#define FOR_EACH_KNOWN_DRIVER(each, api) \
    for (const struct known_driver *each = doctor_of(api)->drivers; each && each->library; each++)
/* By a library's path or name, whatever its version; NULL for any other. */
const struct known_driver *known_driver_of(const struct api *api, const char *library);
