/* What a fake driver says and does comes from a script beside it: LIBRARY.script.
 *
 *     devices=2
 *     CL_DEVICE_NAME=Fake            a value, for every device
 *     1.CL_DEVICE_NAME=Other         for device 1 alone
 *     fault.clGetDeviceIDs=crash     see system_misbehave(); "load" and "unload" are calls too
 *     after.clGetDeviceIDs=3         the first three calls in a process are spared
 *     hidden_by=NAME                 no devices while that variable is set
 *     shown_by=NAME                  no devices unless it is
 *     first_leaves=1                 after the first process that asks, device 1 is device 0
 *     jealous=1                      it crashes in a process that has loaded another jealous one
 *     computes=0                     kernels do nothing; otherwise each acts as the plain one
 *     cached=1                       builds use $XDG_CACHE_HOME/fake, and abort if it is cut off
 *     trace=FILE                     gets the name of each call
 *
 * The last matching line counts. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif
#define COUNT(array) (sizeof(array) / sizeof(__typeof__(*(array))))

enum { MAX_FAKE_DEVICES = 128 };

/* `device` is -1 for a value that belongs to none. */
const char *script_text(int device, const char *name, const char *fallback);
uint64_t script_number(int device, const char *name, uint64_t fallback);
/* Reads hexadecimal digits, ignoring dashes. */
void script_bytes(int device, const char *name, unsigned char *bytes, size_t count);
/* Reads numbers of `size` bytes, apart by any one character. Returns how many there were. */
size_t script_numbers(const char *text, void *numbers, size_t size, size_t room);
uint32_t script_devices(void);
/* Misbehaves if the script says so. Returns true when the call should fail. */
bool script_fault(int device, const char *call);

/* These differ by operating system. */
const char *system_own_library(void);
bool system_make_folder(const char *path);
void system_set_variable(const char *name, const char *value);
void system_misbehave(const char *how, const char *call);

struct fake_buffer {
    size_t size;
    uint32_t words[];
};
struct fake_buffer *fake_buffer_new(size_t size);
void fake_build(void);
void fake_run(struct fake_buffer *dst, const struct fake_buffer *src, const uint32_t *params);
