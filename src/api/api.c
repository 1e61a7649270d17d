#include "api/api.h"

#include "base/mem.h"
#include "base/os.h"

const struct api *const apis[] = {
    [API_OPENCL] = &opencl_api, [API_VULKAN] = &vulkan_api, [API_GL] = &gl_api};

void *api_open_loader(struct sink *sink, const char *library, const char *package)
{
    if (!sink_step(sink, library))
        return NULL;
    void *loader = os_library_open(library);
    if (!loader) {
        sink_finding(sink, SEVERITY_NOTE, "no-loader",
                     "No loader (%s). On Debian and Ubuntu it is in the package %s.",
                     os_library_error(), package);
        return NULL;
    }
    char *path = os_library_path(loader);
    if (path)
        sink_value(sink, key_about("loader.path"), "%s", path);
    free(path);
    return loader;
}

void api_visit_key(const struct property *about, const char *call, const char *gate,
                   key_visitor *visit, void *context)
{
    visit(&(struct key_info){.about = *about, .source = call, .gate = gate}, context);
}
