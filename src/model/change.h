/* How one report differs from another. */
#pragma once

#include "model/tree.h"

/* What matters most comes first. */
enum change_kind {
    CHANGE_DEVICE_GONE,
    CHANGE_NEW_WARNING,
    CHANGE_DRIVER,
    CHANGE_LOST,
    CHANGE_SMALLER,
    CHANGE_SLOWER,
    CHANGE_DEVICE_NEW,
    CHANGE_OTHER,
    CHANGE_GAINED,
    CHANGE_KIND_COUNT
};

/* It points into both reports. */
struct change {
    enum change_kind kind;
    const struct node *node;           /* in the later report, unless it is a device that is gone */
    char *key;                         /* NULL for a device as a whole */
    const struct fact *before, *after; /* NULL where the text says it all */
    char *text;                        /* such as the words that a list lost; or NULL */
};

struct changes {
    struct change *items; /* in the reports' order */
    size_t count;
    size_t shared_devices;
};
