/* What a fake driver says and does comes from a script beside it: LIBRARY.script.
 *
 *     devices=2
 *     CL_DEVICE_NAME=Fake            a value, for every device
 *     1.CL_DEVICE_NAME=Other         for device 1 alone
 *     fault.clGetDeviceIDs=crash     also hang, error, exit, print, garble
 *
 * The last matching line counts. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define EXPORTED __attribute__((visibility("default")))

/* `device` is -1 for a value that belongs to none. */
const char *script_text(int device, const char *name, const char *fallback);
uint64_t script_number(int device, const char *name, uint64_t fallback);
/* Reads hexadecimal digits, ignoring dashes. */
void script_bytes(int device, const char *name, unsigned char *bytes, size_t count);
/* Misbehaves if the script says so. Returns true when the call should fail. */
bool script_fault(int device, const char *call);
