/* Recognises the devices of one report in another, whatever their order. */
#pragma once

#include "analyse/filter/select.h"

/* One of the two is NULL for a device that only the other report has. */
struct pair {
    const struct node *before, *after;
    enum coverage coverage; /* of such a device, by the report that lacks it */
};

/* Takes two reports and the id of an API, which either may lack. The caller frees the result. */
struct pair *pair_devices(const struct node *before, const struct node *after, const char *api,
                          size_t *count);
/* A hash of the device's name, less what changes with the driver's version. */
uint64_t pair_model(const struct node *device);
