/* What each of OpenCL, Vulkan and OpenGL offers to the rest of the program. */
#pragma once

#include "compute/compute.h"
#include "model/gate.h"
#include "model/keys.h"
#include "model/sink.h"

struct api {
    /* These three run in a worker only. */
    void (*collect)(struct sink *sink);
    /* Restricts the loader, which must not be open yet, to one entry of find_drivers(). */
    void (*load_alone)(const char *driver);
    /* Stores a back end that the process keeps for life, also on failure: it holds the error. */
    enum compute_status (*open)(const struct locator *where, struct compute **compute);

    /* These load no driver. Adds the manifests that the loader would read. */
    void (*find_drivers)(struct strings *drivers);
    void (*visit_keys)(key_visitor *visit, void *context);
};

extern const struct api opencl_api, vulkan_api, gl_api;
extern const struct api *const apis[API_COUNT];

/* Opens a loader and reports its path, or a finding that names the package to install. */
void *api_open_loader(struct sink *sink, const char *library, const char *package);

/* Visits a table row's key, with the call and the gate as its source. */
void api_visit_key(const struct property *about, const char *call, const char *gate,
                   key_visitor *visit, void *context);
