/* A scripted EGL vendor library for libglvnd, whose devices give an old OpenGL without compute. */
#include "script.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <glvnd/libeglabi.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

enum { RENDERER = 0x1F01, VERSION = 0x1F02, EXTENSIONS = 0x1F03, MAX_TEXTURE_SIZE = 0x0D33 };

static const __EGLapiExports *loader;
static char devices[128]; /* the address of each is its device, its display and its context */
static int current, dispatch_indices[2];

#define INDEX(handle) ((int)((char *)(handle)-devices))

static EGLBoolean query_devices(EGLint room, EGLDeviceEXT *list, EGLint *count)
{
    *count = (EGLint)script_number(-1, "devices", 1);
    for (EGLint i = 0; list && i < *count && i < room; i++)
        list[i] = &devices[i];
    return !script_fault(-1, "eglQueryDevicesEXT");
}

static const char *device_string(EGLDeviceEXT device, EGLint name)
{
    return name == EGL_EXTENSIONS ? "EGL_EXT_device_persistent_id" : "fake";
}

static EGLBoolean device_binary(EGLDeviceEXT device, EGLint name, EGLint room, void *value,
                                EGLint *size)
{
    script_bytes(INDEX(device), name == EGL_DEVICE_UUID_EXT ? "EGL_DEVICE_UUID_EXT" : "", value,
                 (size_t)room);
    *size = room;
    return EGL_TRUE;
}

static EGLDisplay platform_display(EGLenum platform, void *native, const EGLAttrib *attributes)
{
    return platform == EGL_PLATFORM_DEVICE_EXT ? native : EGL_NO_DISPLAY;
}

static EGLBoolean initialize(EGLDisplay display, EGLint *major, EGLint *minor)
{
    *major = 1;
    *minor = 4;
    return !script_fault(INDEX(display), "eglInitialize");
}

static const char *query_string(EGLDisplay display, EGLint name)
{
    if (name == EGL_EXTENSIONS)
        return display ? "EGL_KHR_surfaceless_context"
                       : "EGL_EXT_device_base EGL_EXT_platform_base";
    return name == EGL_VERSION ? "1.4" : "Fake";
}

static const char *vendor_string(int name)
{
    return "EGL_EXT_platform_device";
}

/* Neither a core nor an ES context: both are asked for with attributes. */
static EGLContext create_context(EGLDisplay display, EGLConfig config, EGLContext shared,
                                 const EGLint *attributes)
{
    return script_fault(INDEX(display), "eglCreateContext") || *attributes != EGL_NONE
               ? EGL_NO_CONTEXT
               : display;
}

static EGLBoolean make_current(EGLDisplay display, EGLSurface draw, EGLSurface read,
                               EGLContext context)
{
    current = INDEX(display);
    return EGL_TRUE;
}

static const char *get_string(unsigned name)
{
    script_fault(current, "glGetString");
    return name == RENDERER     ? script_text(current, "GL_RENDERER", "Fake GPU")
           : name == VERSION    ? "2.1 Fake 7.5"
           : name == EXTENSIONS ? "GL_ARB_multitexture"
                                : "Fake";
}

static void get_integers(unsigned name, int *value)
{
    if (name == MAX_TEXTURE_SIZE)
        *value = 2048;
}

static EGLBoolean supports(EGLenum api)
{
    return EGL_TRUE;
}

static EGLint get_error(void)
{
    return EGL_NOT_INITIALIZED;
}

static intptr_t nothing(void)
{
    return 0;
}

static void *get_address(const char *name)
{
    static const struct {
        const char *name;
        void *function;
    } entries[] = {{"eglQueryDevicesEXT", query_devices},
                   {"eglQueryDeviceStringEXT", device_string},
                   {"eglQueryDeviceBinaryEXT", device_binary},
                   {"eglInitialize", initialize},
                   {"eglQueryString", query_string},
                   {"eglCreateContext", create_context},
                   {"eglMakeCurrent", make_current},
                   {"eglBindAPI", supports},
                   {"eglGetError", get_error},
                   {"glGetString", get_string},
                   {"glGetIntegerv", get_integers}};
    for (size_t i = 0; i < sizeof entries / sizeof *entries; i++)
        if (strcmp(entries[i].name, name) == 0)
            return entries[i].function;
    return nothing;
}

/* The first vendor to offer an extension function must route it to the vendor of the device. */
#define ROUTED(type, device, n) \
    ((type)loader->fetchDispatchEntry(loader->getVendorFromDevice(device), dispatch_indices[n]))

static const char *route_string(EGLDeviceEXT device, EGLint name)
{
    return ROUTED(PFNEGLQUERYDEVICESTRINGEXTPROC, device, 0)(device, name);
}

static EGLBoolean route_binary(EGLDeviceEXT device, EGLint name, EGLint room, void *value,
                               EGLint *size)
{
    return ROUTED(__typeof__(&device_binary), device, 1)(device, name, room, value, size);
}

static void *get_route(const char *name)
{
    if (strcmp(name, "eglQueryDeviceStringEXT") == 0)
        return route_string;
    return strcmp(name, "eglQueryDeviceBinaryEXT") == 0 ? route_binary : NULL;
}

static void set_route(const char *name, int index)
{
    if (get_route(name))
        dispatch_indices[get_route(name) == route_binary] = index;
}

EXPORTED EGLBoolean __egl_Main(uint32_t version, const __EGLapiExports *exports,
                               __EGLvendorInfo *vendor, __EGLapiImports *imports)
{
    loader = exports;
    *imports = (__EGLapiImports){.getPlatformDisplay = platform_display,
                                 .getSupportsAPI = supports,
                                 .getVendorString = vendor_string,
                                 .getProcAddress = get_address,
                                 .getDispatchAddress = get_route,
                                 .setDispatchIndex = set_route};
    return EGL_TRUE;
}
// NOLINTEND(misc-unused-parameters)
