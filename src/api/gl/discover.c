/* Which manifests libglvnd's EGL would read, and how to pick one. */
#include "api/gl/gl.h"

#include "base/os.h"

void gl_find_drivers(struct strings *drivers)
{
    const char *files = os_variable("__EGL_VENDOR_LIBRARY_FILENAMES");
    if (files) {
        strings_split(drivers, files, ":");
        return;
    }
    const char *list = os_variable("__EGL_VENDOR_LIBRARY_DIRS");
    struct strings folders = {0};
    strings_split(&folders, list ? list : "/etc/glvnd/egl_vendor.d:/usr/share/glvnd/egl_vendor.d",
                  ":");
    for (size_t i = 0; i < folders.count; i++)
        os_list_folder(folders.items[i], ".json", drivers);
    strings_free(&folders);
}

void gl_load_alone(const char *driver)
{
    os_set_variable("__EGL_VENDOR_LIBRARY_FILENAMES", driver);
}
