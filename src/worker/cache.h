/* The folders in which drivers keep compiled kernels. */
#pragma once

#include "model/tree.h"

struct kernel_cache {
    const char *variable; /* which moves it; also the name of its private folder */
    const char *usual;    /* under the user's cache folder, or under ~/ */
    const char *drivers;  /* blank-separated parts of the names of the drivers that use it */
};
extern const struct kernel_cache kernel_caches[];
extern const size_t kernel_cache_count;

/* The user's folder. The caller frees it. */
char *cache_folder(const struct kernel_cache *cache);
/* The same for a platform's or a device's driver, as far as that is known. */
char *cache_folder_of(const struct node *node);
/* Adds the changes that send all caches to the scratch folder. False if there is none. */
bool cache_make_private(struct strings *environment);
bool cache_is_private(const struct strings *environment);
/* Whether it is PoCL's platform, which has no device when its cache is unusable. */
bool cache_is_vital(const struct node *platform);
#define CACHE_UNUSABLE_MESSAGE                                                                  \
    "PoCL cannot use its cache folder %s, and so has no device for applications; it is listed " \
    "here "                                                                                     \
    "with a private one. Fix: make that folder writable, or set POCL_CACHE_DIR to one that is."
