/* Recognises the devices of one report in another, whatever their order. */
#pragma once

#include "model/tree.h"

/* The portable keys that pair_devices() reads, blank-separated. */
#define PAIR_INPUTS "name software uuid pci driver.name"

/* One of the two is NULL for a device that only the other report has. */
struct pair {
    const struct node *before, *after;
};

/* Takes two nodes of one API. The caller frees the result. */
struct pair *pair_devices(const struct node *before, const struct node *after, size_t *count);
