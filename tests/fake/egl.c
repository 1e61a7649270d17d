/* A scripted EGL vendor library for libglvnd. Its devices have OpenGL 2.1, unless the script gives
 * GL_VERSION for a core context, or GLES_VERSION for an ES one. */
#include "gl.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <glvnd/libeglabi.h>
#include <string.h>

// NOLINTBEGIN(misc-unused-parameters)

int current_device;
bool current_is_es;
static const __EGLapiExports *loader;
static char devices[MAX_FAKE_DEVICES]; /* the address of each is its device, display and context */

#define INDEX(handle) ((handle) ? (int)((char *)(handle)-devices) : -1)

static bool works(void *handle, const char *call)
{
    return !script_fault(INDEX(handle), call);
}

static EGLBoolean query_devices(EGLint room, EGLDeviceEXT *list, EGLint *count)
{
    *count = (EGLint)script_devices();
    for (EGLint i = 0; list && i < *count && i < room; i++)
        list[i] = &devices[i];
    return works(NULL, "eglQueryDevicesEXT");
}

static const char *device_string(EGLDeviceEXT device, EGLint name)
{
    if (!works(device, "eglQueryDeviceStringEXT"))
        return NULL;
    return name == EGL_EXTENSIONS ? "EGL_EXT_device_persistent_id EGL_NV_device_cuda"
                                  : script_text(INDEX(device), "EGL_VENDOR", "Fake");
}

static EGLBoolean device_binary(EGLDeviceEXT device, EGLint name, EGLint room, void *value,
                                EGLint *size)
{
    script_bytes(INDEX(device), name == EGL_DEVICE_UUID_EXT ? "EGL_DEVICE_UUID_EXT" : "", value,
                 (size_t)room);
    *size = room;
    return works(device, "eglQueryDeviceBinaryEXT");
}

static EGLBoolean device_number(EGLDeviceEXT device, EGLint name, EGLAttrib *value)
{
    *value = INDEX(device);
    return works(device, "eglQueryDeviceAttribEXT");
}

static const char *driver_name(EGLDisplay display)
{
    return works(display, "eglGetDisplayDriverName")
               ? script_text(INDEX(display), "EGL_VENDOR", "Fake")
               : NULL;
}

static EGLDisplay platform_display(EGLenum platform, void *native, const EGLAttrib *attributes)
{
    return platform == EGL_PLATFORM_DEVICE_EXT && works(native, "eglGetPlatformDisplayEXT")
               ? native
               : EGL_NO_DISPLAY;
}

static EGLBoolean initialize(EGLDisplay display, EGLint *major, EGLint *minor)
{
    *major = 1;
    *minor = 4;
    return works(display, "eglInitialize");
}

static const char *query_string(EGLDisplay display, EGLint name)
{
    if (!works(display, "eglQueryString"))
        return NULL;
    if (name == EGL_EXTENSIONS)
        return display ? "EGL_MESA_query_driver" : "EGL_EXT_device_base EGL_EXT_platform_base";
    return name == EGL_VERSION ? "1.4" : script_text(INDEX(display), "EGL_VENDOR", "Fake");
}

static const char *vendor_string(int name)
{
    return "EGL_EXT_platform_device";
}

static EGLBoolean get_configs(EGLDisplay display, EGLConfig *list, EGLint room, EGLint *count)
{
    *list = display;
    *count = 1;
    return works(display, "eglGetConfigs");
}

static EGLBoolean get_config_attribute(EGLDisplay display, EGLConfig config, EGLint name,
                                       EGLint *value)
{
    *value = 8;
    return works(display, "eglGetConfigAttrib");
}

static EGLBoolean choose_config(EGLDisplay display)
{
    return works(display, "eglChooseConfig");
}

static EGLSurface create_surface(EGLDisplay display)
{
    return works(display, "eglCreatePbufferSurface") ? display : EGL_NO_SURFACE;
}

/* A core or an ES context is asked for with attributes. */
static EGLContext create_context(EGLDisplay display, EGLConfig config, EGLContext shared,
                                 const EGLint *attributes)
{
    bool es = loader->getCurrentApi() == EGL_OPENGL_ES_API,
         has_es = script_text(INDEX(display), "GLES_VERSION", NULL),
         has_core = script_text(INDEX(display), "GL_VERSION", NULL);
    bool exists = es ? has_es : has_core || (!has_es && *attributes == EGL_NONE);
    return works(display, "eglCreateContext") && exists ? display : EGL_NO_CONTEXT;
}

static EGLBoolean make_current(EGLDisplay display, EGLSurface draw, EGLSurface read,
                               EGLContext context)
{
    current_device = INDEX(display);
    current_is_es = loader->getCurrentApi() == EGL_OPENGL_ES_API;
    return works(display, "eglMakeCurrent");
}

static EGLBoolean destroy_context(EGLDisplay display)
{
    return works(display, "eglDestroyContext");
}

static EGLBoolean terminate(EGLDisplay display)
{
    return works(display, "eglTerminate");
}

static EGLBoolean bind_api(EGLenum api)
{
    return works(NULL, "eglBindAPI");
}

static EGLBoolean supports(EGLenum api)
{
    return EGL_TRUE;
}

static EGLint get_error(void)
{
    works(NULL, "eglGetError");
    return EGL_NOT_INITIALIZED;
}

static intptr_t nothing(void)
{
    return 0;
}

static void *get_address(const char *name)
{
    static const struct entry entries[] = {{"eglQueryDevicesEXT", query_devices},
                                           {"eglQueryDeviceStringEXT", device_string},
                                           {"eglQueryDeviceBinaryEXT", device_binary},
                                           {"eglQueryDeviceAttribEXT", device_number},
                                           {"eglGetDisplayDriverName", driver_name},
                                           {"eglInitialize", initialize},
                                           {"eglQueryString", query_string},
                                           {"eglGetConfigs", get_configs},
                                           {"eglGetConfigAttrib", get_config_attribute},
                                           {"eglChooseConfig", choose_config},
                                           {"eglCreatePbufferSurface", create_surface},
                                           {"eglCreateContext", create_context},
                                           {"eglMakeCurrent", make_current},
                                           {"eglBindAPI", bind_api},
                                           {"eglTerminate", terminate},
                                           {"eglDestroyContext", destroy_context},
                                           {"eglGetError", get_error},
                                           {0}};
    const struct entry *tables[] = {entries, gl_entries};
    if (!works(NULL, "eglGetProcAddress"))
        return NULL;
    for (size_t i = 0; i < COUNT(tables); i++)
        for (const struct entry *entry = tables[i]; entry->name; entry++)
            if (strcmp(entry->name, name) == 0)
                return entry->function;
    return nothing;
}

/* The first vendor to offer an extension function must route it to the vendor of its object. */
static int route_indices[4];
#define ROUTED(function, vendor, n) \
    ((__typeof__(&(function)))loader->fetchDispatchEntry(vendor, route_indices[n]))

static __EGLvendorInfo *owner_of(EGLDeviceEXT device)
{
    loader->setLastVendor(loader->getVendorFromDevice(device));
    return loader->getVendorFromDevice(device);
}

static const char *route_string(EGLDeviceEXT device, EGLint name)
{
    return ROUTED(device_string, owner_of(device), 0)(device, name);
}

static EGLBoolean route_binary(EGLDeviceEXT device, EGLint name, EGLint room, void *value,
                               EGLint *size)
{
    return ROUTED(device_binary, owner_of(device), 1)(device, name, room, value, size);
}

static EGLBoolean route_number(EGLDeviceEXT device, EGLint name, EGLAttrib *value)
{
    return ROUTED(device_number, owner_of(device), 2)(device, name, value);
}

static const char *route_name(EGLDisplay display)
{
    loader->setLastVendor(loader->getVendorFromDisplay(display));
    return ROUTED(driver_name, loader->getVendorFromDisplay(display), 3)(display);
}

static const struct entry routes[] = {{"eglQueryDeviceStringEXT", route_string},
                                      {"eglQueryDeviceBinaryEXT", route_binary},
                                      {"eglQueryDeviceAttribEXT", route_number},
                                      {"eglGetDisplayDriverName", route_name}};

static void *get_route(const char *name)
{
    for (size_t i = 0; i < COUNT(routes); i++)
        if (strcmp(routes[i].name, name) == 0)
            return routes[i].function;
    return NULL;
}

static void set_route(const char *name, int index)
{
    for (size_t i = 0; i < COUNT(routes); i++)
        if (strcmp(routes[i].name, name) == 0)
            route_indices[i] = index;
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
