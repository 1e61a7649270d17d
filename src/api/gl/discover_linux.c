/* Which manifests libglvnd's EGL would read, and how to pick one. */
#include "api/gl/gl.h"

#include "os/os.h"

#define FILES "__EGL_VENDOR_LIBRARY_FILENAMES"
#define FOLDERS "__EGL_VENDOR_LIBRARY_DIRS"

/* Unlike the other loaders, libglvnd obeys a variable that is empty. */
static void find_places(struct driver_places *places)
{
    const char *files = os_variable_is_set(FILES) ? FILES : NULL,
               *folders = os_variable_is_set(FOLDERS) ? FOLDERS : NULL;
    api_add_places(places, os_variable(FILES), FILES, NULL);
    api_add_places(places, os_variable(FOLDERS), FOLDERS, files);
    api_add_places(places, "/etc/glvnd/egl_vendor.d:/usr/share/glvnd/egl_vendor.d", NULL,
                   files ? files : folders);
}

static void isolate(const char *driver, struct strings *environment)
{
    strings_addf(environment, FILES "=%s", driver);
}

const char gl_loader[] = "libEGL.so.1";
const struct driver_manifests gl_manifests = {
    .suffix = ".json",
    .usual_folder = "/etc/glvnd/egl_vendor.d",
    .entry_point = "__egl_Main",
    .json_members = "",
    .one_hides_all = true,
    .find_places = find_places,
    .isolate = isolate,
};
