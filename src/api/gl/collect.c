#include "api/gl/gl.h"

#include "base/mem.h"

static const struct property platform_name = {"EGL_PLATFORM", FACT_STRING, .label = "Platform",
                                              .group = "EGL display"};

/* The platforms that need no window system, beside that of devices. */
static const struct {
    const char *name;
    EGLenum value;
    const char *gate;
} platforms[] = {
    {"surfaceless", EGL_PLATFORM_SURFACELESS_MESA, "EGL_MESA_platform_surfaceless"},
    {"GBM", EGL_PLATFORM_GBM_KHR, "EGL_KHR_platform_gbm|EGL_MESA_platform_gbm"},
};

static void collect_platform(struct sink *sink, unsigned index)
{
    sink->enter(sink, NODE_PLATFORM, index, 0);
    sink_value(sink, &platform_name, "%s", platforms[index].name);
    if (!sink_step(sink, "eglInitialize"))
        return;
    EGLDisplay display = egl_open_platform(platforms[index].value, NULL);
    if (display)
        egl_collect_display(sink, display);
    else
        sink_finding(sink, SEVERITY_NOTE, CODE_NO_DISPLAY, "It does not start: %s.", egl_failure());
}

static void collect_device(struct sink *sink, EGLDeviceEXT device)
{
    egl_collect_device(sink, device);
    if (!sink_step(sink, "eglInitialize"))
        return;
    EGLDisplay display = egl_open_device(device);
    if (!display) {
        sink_finding(sink, SEVERITY_WARNING, CODE_DRIVER_ERROR, "%s.", egl_failure());
        return;
    }
    egl_collect_display(sink, display);
    gl_collect_profiles(sink, display);
}

static void collect(struct sink *sink)
{
    void *loader = api_open_loader(sink, &gl_api);
    if (!loader || !sink_step(sink, "eglGetProcAddress"))
        return;
    if (!egl_bind(loader)) {
        sink_finding(sink, SEVERITY_WARNING, CODE_BAD_LOADER,
                     "The loader lacks the functions of EGL 1.4.");
        return;
    }
    if (!sink_step(sink, "eglQueryDevicesEXT"))
        return;
    const char *client = egl_extensions(EGL_NO_DISPLAY);
    EGLDeviceEXT devices[MAX_ENUMERATED] = {0};
    int count = egl_devices(devices);
    if (count && !devices[0] && !egl_open_device(EGL_NO_DEVICE_EXT))
        count = 0;
    if (!count)
        sink_finding(sink, SEVERITY_NOTE, CODE_NO_DEVICES, "No driver finds a device.");
    egl_collect_client(sink);
    for (int i = 0; i < count; i++) {
        sink->enter(sink, NODE_DEVICE, NO_PLATFORM, (unsigned)i);
        collect_device(sink, devices[i]);
    }
    for (unsigned i = 0; i < COUNT_OF(platforms); i++)
        if (sink_wants(sink, platform_name.key) && gate_is_open(platforms[i].gate, client))
            collect_platform(sink, i);
}

static void visit_keys(key_visitor *visit, void *context)
{
    api_visit_key(&platform_name, "eglGetPlatformDisplayEXT", NULL, visit, context);
    egl_visit_keys(visit, context);
    gl_visit_keys(visit, context);
}

static const struct driver_variable variables[] = {
    {"DRI_PRIME", "chooses among Mesa's GPUs"},
    {"LIBGL_ALWAYS_SOFTWARE", "makes Mesa render on the CPU"},
    {"GALLIUM_DRIVER", "chooses Mesa's software or layered driver"},
    {"MESA_LOADER_DRIVER_OVERRIDE", "forces one of Mesa's drivers on every GPU"},
    {"MESA_GL_VERSION_OVERRIDE", "makes Mesa report another OpenGL version"},
    {"__EGL_VENDOR_LIBRARY_FILENAMES", NULL},
    {"__EGL_VENDOR_LIBRARY_DIRS", NULL},
    {0},
};

static const struct kernel_cache caches[] = {
    {.variable = "__GL_SHADER_DISK_CACHE_PATH", .usual = "/nvidia", .drivers = "NVIDIA"},
    {.variable = "MESA_SHADER_CACHE_DIR",
     .usual = "",
     .drivers = "Mesa llvmpipe radeonsi iris zink"},
    {0},
};

const struct api_driver gl_driver = {
    .loader = gl_loader,
    .package = "libegl1",
    .collect = collect,
    .open = gl_open,
    .identify = gl_identify,
    .visit_keys = visit_keys,
    .tidying_calls = "glDelete eglDestroy",
    .manifests = &gl_manifests,
    .variables = variables,
    .caches = caches,
};
