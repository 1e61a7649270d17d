/* What the files for Linux share. */
#pragma once

#include "os/internal.h"

enum { CHILD_CHANNEL = 3 };
extern const struct role janitor_role, access_role;

/* Reads what there is, but a bounded amount. Closes the descriptor at its end, and sets it to -1.
 */
void linux_drain(intptr_t *descriptor, struct text *into);
/* In a new child: starts the program again in that role. */
_Noreturn void linux_become(const struct role *role, const char *argument, int shared_memory);
