/* A temporary folder that goes when this process does, even if it is killed. */
#pragma once

/* Makes it on first use. NULL if that fails. */
const char *scratch_folder(void);
/* Makes a folder inside it, and returns its path or NULL. The caller frees it. */
char *scratch_subfolder(const char *name);
