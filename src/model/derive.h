/* The ways in which a portable key follows from native ones; the table is in portable.c. */
#pragma once

#include "model/tree.h"

struct derivation {
    const struct node *device;
    struct strings sources;
    const char *argument;
    struct text value; /* or the reason */
    enum fact_status status;
};

typedef void deriver(struct derivation *d);

/* The value of the source at that position, or NULL. */
const char *derive_source(const struct derivation *d, size_t index);
PRINTF_LIKE(2) void derive_unknown(struct derivation *d, const char *format, ...);
/* Unknown for the reason that the sources give. */
void derive_lacking(struct derivation *d);
void derive_bool(struct derivation *d, bool value);

/* General ones, on the first source that has a value unless they say otherwise. */
deriver derive_copy;
deriver derive_positive; /* 0 stands for "not known" */
deriver derive_least;    /* of all sources */
deriver derive_element;  /* the argument is its position in a list */
deriver derive_scaled;   /* video memory, from KiB */
deriver derive_version;
deriver derive_gate;    /* the argument is a gate on the device's traits */
deriver derive_has;     /* the argument is a gate on the source's words */
deriver derive_feature; /* a Vulkan feature, false where its struct is not supported */
deriver derive_nothing; /* the argument is the reason */

/* Those that know one API; see identity.c and capability.c. */
deriver derive_cl_type, derive_vk_type, derive_gl_type, derive_uuid;
deriver derive_vk_vendor, derive_cl_pci, derive_vk_pci, derive_gl_pci, derive_vk_drm, derive_gl_drm;
deriver derive_driver_name, derive_vk_driver_version, derive_gl_driver, derive_gl_driver_version,
    derive_gl_version;
deriver derive_cl_language, derive_vk_language, derive_cl_optional, derive_cl_subgroups,
    derive_cl_svm, derive_il;
deriver derive_cl_clock, derive_cl_compute, derive_vk_compute, derive_vk_memory, derive_vk_free,
    derive_vk_unified;
