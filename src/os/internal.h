/* What the files of this folder share. */
#pragma once

#include "os/os.h"

enum { CALL_BYTES = 80 };
/* In a child, its end of `shared_call`; else NULL. */
extern char *process_own_call;
extern const struct role library_role;

/* Around a wait: between the two, other jobs of os_run_together() run. */
void turn_give(void);
void turn_take(void);
