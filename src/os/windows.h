/* What the files for Windows share, also those of other folders. */
#pragma once

#include "os/os.h"

#include <windows.h>

/* The caller frees what these return. */
wchar_t *windows_widen(const char *string);
char *windows_narrow(const wchar_t *string);
/* In a form that may be of any length. */
wchar_t *windows_path(const char *path);
/* The system's words for an error, in English where it has them. Valid until the next call. */
const char *windows_message(DWORD error);
/* For GetLastError(). */
int windows_errno(void);
/* Returns 0 or an errno value. */
int windows_write(HANDLE file, const void *bytes, size_t length);
/* Keeps Ctrl+C from ending this process until the matching call with false. */
void windows_defer_interrupt(bool defer);
bool windows_is_elevated(void);
/* Whether the file is a program or library of 32 bits. */
bool windows_is_32_bit(const char *path);

/* The registry. Adds each string of a value, if there is one. */
void registry_read(HKEY root, const char *key, const char *name, struct strings *values);
/* Adds the names of a key's values, as loaders read them: on where the value is the number 0. */
void registry_list(HKEY root, const char *key, struct strings *on, struct strings *off);
/* Adds the strings of that name in the keys of the display adapters that work, and of software
 * components. */
void registry_read_adapters(const char *name, struct strings *values);
