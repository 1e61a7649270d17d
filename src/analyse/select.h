/* Device selectors: an id, an API, part of a name, a PCI address or a UUID. */
#pragma once

#include "model/tree.h"

/* The APIs in which any of the selectors can match; all of them for an empty list. */
unsigned select_apis(const struct strings *selectors);
/* Adds the portable keys that the selectors look at. */
void select_add_inputs(const struct strings *selectors, struct strings *keys);
bool select_matches(const char *selector, const struct node *device);
/* Removes the devices that no selector matches, and the APIs outside the mask. */
void select_devices(struct node *report, const struct strings *selectors, unsigned apis);
