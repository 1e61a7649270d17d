/* Whether an API's loader is there, which copy it is, and whether it is as new as the drivers. */
#include "doctor/library.h"

#include "base/mem.h"
#include "model/version.h"
#include "os/os.h"

/* A function that each version brought. */
static const struct {
    enum api_id api;
    const char *version;
    const char *function;
} milestones[] = {
    {API_OPENCL, "1.2", "clCreateImage"},
    {API_OPENCL, "2.0", "clCreateCommandQueueWithProperties"},
    {API_OPENCL, "2.1", "clCreateProgramWithIL"},
    {API_OPENCL, "3.0", "clCreateBufferWithProperties"},
    {API_VULKAN, "1.1", "vkGetPhysicalDeviceProperties2"},
    {API_VULKAN, "1.2", "vkWaitSemaphores"},
    {API_VULKAN, "1.3", "vkQueueSubmit2"},
};

static void explain_no_loader(const struct api_checkup *self, const char *message)
{
    struct strings drivers = {0};
    struct text cause = {0};
    char *source = str_format("the package %s", self->api->package);
    api_find_drivers(self->api, &drivers);
    bool absent =
        str_equal(library_explain(self->checkup, self->api->loader, message, source, &cause),
                  CODE_LIBRARY_MISSING);
    if (absent)
        node_add_finding(
            self->node, fault_if(self->must_work || drivers.count), CODE_NO_LOADER,
            "The loader %s is not installed%s. Fix: install it; on Debian and Ubuntu it is in %s.",
            self->api->loader, drivers.count ? ", though drivers are" : "", source);
    else
        node_add_finding(self->node, SEVERITY_WARNING, CODE_BAD_LOADER, "The loader %s %s",
                         self->api->loader, cause.data);
    free(source);
    text_free(&cause);
    strings_free(&drivers);
}

/* The system's copy, if another was loaded instead; or NULL. */
static char *find_shadowed(const struct api_checkup *self, const char *loaded)
{
    char *system = library_find_system(self->api->loader),
         *real = system ? os_real_path(system) : NULL;
    bool shadowed = real && !str_equal(real, loaded);
    free(real);
    if (shadowed)
        return system;
    free(system);
    return NULL;
}

static void compare_with_drivers(const struct api_checkup *self, const char *loaded,
                                 const char *lacking, bool shadows, const char *fix)
{
    for (size_t i = 0; i < COUNT_OF(milestones); i++) {
        bool reached = false;
        FOR_EACH_DEVICE (device, self->node)
            reached |= version_reaches(node_text(device, "opencl", node_text(device, "vulkan", "")),
                                       milestones[i].version);
        if (!reached || !str_has_word(lacking, milestones[i].function))
            continue;
        node_add_finding(self->node, fault_if(shadows), CODE_OLD_LOADER,
                         "The loader %s is older than the drivers: it lacks %s, so a program for "
                         "%s %s does not start. Fix: %s.",
                         loaded, milestones[i].function, api_titles[self->id],
                         milestones[i].version, fix);
        return;
    }
}

bool examine_loader(struct api_checkup *self)
{
    struct text functions = {0}, answer = {0};
    for (size_t i = 0; i < COUNT_OF(milestones); i++)
        if (milestones[i].api == self->id)
            text_join(&functions, " ", "%s", milestones[i].function);
    bool opens = library_try(self->checkup, self->api->loader, text_string(&functions), &answer);
    const char *loaded = node_text(self->node, "loader.path", self->api->loader);
    char *system = opens ? find_shadowed(self, loaded) : NULL,
         *fix = system ? str_format("take its folder out of LD_LIBRARY_PATH or /etc/ld.so.conf.d, "
                                    "so that %s is used",
                                    system)
                       : str_format("install a newer %s", self->api->package);
    struct finding *incomplete = (struct finding *)node_finding(self->node, CODE_BAD_LOADER);
    if (!opens) {
        explain_no_loader(self, text_string(&answer));
    } else if (incomplete) {
        char *message =
            str_format("%s That is the copy %s. Fix: %s.", incomplete->message, loaded, fix);
        free(incomplete->message);
        incomplete->message = str_clean(message);
        free(message);
    } else {
        compare_with_drivers(self, loaded, text_string(&answer), system != NULL, fix);
        if (system)
            node_add_finding(
                self->node, SEVERITY_NOTE, CODE_OTHER_LOADER,
                "The loader in use is %s, not the system's %s. They may find different drivers.",
                loaded, system);
    }
    free(fix);
    free(system);
    text_free(&functions);
    text_free(&answer);
    return opens && !incomplete;
}
