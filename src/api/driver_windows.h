/* What the APIs share on Windows. */
#pragma once

#include "api/driver.h"
#include "os/windows.h"

/* No loader there can be kept to one driver: Khronos's for OpenCL has no such variable, and
 * Vulkan's ignores its own under an administrator. So a worker that finds a driver in this variable
 * calls it directly. */
#define LONE_DRIVER "DEVINFO_LONE_DRIVER"
void api_isolate(const char *driver, struct strings *environment);

#define MACHINE_KEY "HKLM\\"
/* Adds the drivers that adapters name in that value, and those under `key`, which begins with
 * MACHINE_KEY. */
void api_add_registered(struct driver_places *places, const char *adapters_value, const char *key,
                        const char *hidden_by);
