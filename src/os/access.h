/* What this user may do with a file, found out without changing anything. */
#pragma once

#include "base/str.h"

/* Opens the file for reading and writing, and closes it. Returns 0 or an errno value. */
int access_try(const char *path);
/* Whether files can certainly be made in the folder, or in its nearest ancestor that exists. */
bool access_can_create(const char *folder);

enum membership {
    MEMBER_NOT,
    MEMBER_AFTER_LOGIN, /* in the group database, but not among this process's groups */
    MEMBER_NOW,
};
struct access_rights {
    unsigned mode;
    char group[64]; /* its name, or else its number */
    bool group_may; /* it is not root's, and may read and write */
    enum membership membership;
};
bool access_rights_of(const char *path, struct access_rights *rights);
/* The bytes that may still be written under the folder, which need not exist yet. False if that is
 * not known, or if nothing can be written there anyway. */
bool access_free_space(const char *folder, uint64_t *bytes);
