/* What each of OpenCL, Vulkan and OpenGL offers to the rest of the program. */
#pragma once

#include "compute/compute.h"
#include "model/gate.h"
#include "model/keys.h"
#include "model/sink.h"
#include "os/process.h"

/* Where a loader looks for drivers: a folder of manifests, a manifest, or for OpenCL a library. */
struct driver_place {
    char *path;
    const char *variable;      /* that names it; NULL for a usual folder */
    const char *hidden_by;     /* a variable that keeps the loader from looking there, or NULL */
    const char *root_variable; /* that moves this usual folder, if it is set; else NULL */
};

struct driver_places {
    struct driver_place *items;
    size_t count;
};

struct api {
    const char *loader, *package; /* its soname, and Debian's package of it */
    const char *manifest_suffix;
    const char *usual_folder; /* where an administrator registers a driver */
    const char *entry_point;  /* what a driver's library exports */

    /* These three run in a worker only. */
    void (*collect)(struct sink *sink);
    /* Stores a back end that the process keeps for life, also on failure: it holds the error. */
    enum compute_status (*open)(const struct locator *where, struct compute **compute);
    /* Sends the wanted facts of the device that it opened. */
    void (*identify)(struct compute *compute, struct sink *sink);

    /* These load no driver. */
    void (*find_places)(struct driver_places *places);
    /* Adds the changes of the environment that restrict the loader to one driver. */
    void (*isolate)(const char *driver, struct strings *environment);
    /* Adds the layers that would load unasked, and beside each the change of the environment that
     * turns it off. NULL for an API without such layers. */
    void (*find_layers)(struct strings *names, struct strings *switches);
    void (*visit_keys)(key_visitor *visit, void *context);
};

extern const struct api opencl_api, vulkan_api, gl_api;
extern const struct api *const apis[API_COUNT];

/* Opens a loader and reports its path, or a finding that names the package to install. */
void *api_open_loader(struct sink *sink, const struct api *api);

void api_add_place(struct driver_places *places, const char *path, const char *variable,
                   const char *hidden_by);
/* Adds a place for each of the paths that colons separate. They may be NULL. */
void api_add_places(struct driver_places *places, const char *paths, const char *variable,
                    const char *hidden_by);
void api_free_places(struct driver_places *places);
/* Adds the drivers in one place, or in all that the loader would look in. */
void api_list_place(const struct api *api, const struct driver_place *place,
                    struct strings *drivers);
void api_find_drivers(const struct api *api, struct strings *drivers);

/* Visits a table row's key, with the call and the gate as its source. */
void api_visit_key(const struct property *about, const char *call, const char *gate,
                   key_visitor *visit, void *context);
