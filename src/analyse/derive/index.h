/* What an application passes to its API to get a device. */
#pragma once

#include "model/tree.h"

/* Puts the `index` keys, while the report still has all devices. */
void index_put(struct node *report);
