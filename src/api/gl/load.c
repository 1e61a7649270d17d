#include "api/gl/gl.h"

#include "base/mem.h"
#include "model/version.h"
#include "os/os.h"

/* glad's own EGL loader opens the default display, which may be a window system's. */
// clang-format off
#define EGL_FUNCTIONS(F) \
    F(eglGetProcAddress) F(eglGetError) F(eglQueryString) F(eglGetDisplay) F(eglInitialize) \
    F(eglBindAPI) F(eglGetConfigs) F(eglGetConfigAttrib) F(eglChooseConfig) F(eglCreateContext) \
    F(eglCreatePbufferSurface) F(eglMakeCurrent) F(eglGetCurrentContext) F(eglDestroyContext) \
    F(eglTerminate)
#define EGL_EXTENSION_FUNCTIONS(F) \
    F(eglQueryDevicesEXT) F(eglQueryDeviceStringEXT) F(eglQueryDeviceAttribEXT) \
    F(eglQueryDeviceBinaryEXT) F(eglGetPlatformDisplayEXT) F(eglGetDisplayDriverName)
// clang-format on

bool egl_bind(void *loader)
{
    gl_watch_calls();
    bool bound = true;
#define BIND(name) bound &= os_library_bind(loader, #name, &glad_##name);
    EGL_FUNCTIONS(BIND)
    if (!bound)
        return false;
#define LOOK_UP(name) glad_##name = (__typeof__(glad_##name))eglGetProcAddress(#name);
    EGL_EXTENSION_FUNCTIONS(LOOK_UP)
    return true;
}

const char *egl_extensions(EGLDisplay display)
{
    const char *extensions = eglQueryString(display, EGL_EXTENSIONS);
    return extensions ? extensions : "";
}

int egl_devices(EGLDeviceEXT *devices)
{
    devices[0] = EGL_NO_DEVICE_EXT;
    if (!gate_is_open("EGL_EXT_platform_device", egl_extensions(EGL_NO_DISPLAY)) ||
        !glad_eglQueryDevicesEXT)
        return 1;
    EGLint count = 0;
    if (!eglQueryDevicesEXT(MAX_ENUMERATED, devices, &count))
        return 0;
    return MIN(MAX(count, 0), (int)MAX_ENUMERATED);
}

static EGLDisplay initialised(EGLDisplay display)
{
    EGLint major, minor;
    return display && eglInitialize(display, &major, &minor) ? display : EGL_NO_DISPLAY;
}

EGLDisplay egl_open_platform(EGLenum platform, void *native)
{
    return initialised(glad_eglGetPlatformDisplayEXT
                           ? eglGetPlatformDisplayEXT(platform, native, NULL)
                           : EGL_NO_DISPLAY);
}

EGLDisplay egl_open_device(EGLDeviceEXT device)
{
    return device ? egl_open_platform(EGL_PLATFORM_DEVICE_EXT, device)
                  : initialised(eglGetDisplay(EGL_DEFAULT_DISPLAY));
}

/* Some drivers give exactly the version asked for, so the newest is asked for first. */
static EGLContext create_context(EGLDisplay display, EGLConfig config, enum gl_profile profile)
{
    static const int levels[][10] = {[GL_PROFILE_CORE] = {46, 45, 44, 43, 42, 41, 40, 33, 32},
                                     [GL_PROFILE_COMPATIBILITY] = {10},
                                     [GL_PROFILE_ES] = {30, 20}};
    EGLContext context = EGL_NO_CONTEXT;
    for (const int *level = levels[profile]; !context && *level; level++) {
        EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION,
                               *level / 10,
                               EGL_CONTEXT_MINOR_VERSION,
                               *level % 10,
                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                               EGL_NONE};
        if (profile != GL_PROFILE_CORE)
            attributes[profile == GL_PROFILE_ES ? 2 : 0] = EGL_NONE;
        context = eglCreateContext(display, config, EGL_NO_CONTEXT, attributes);
    }
    return context;
}

bool egl_make_context(EGLDisplay display, enum gl_profile profile)
{
    bool es = profile == GL_PROFILE_ES;
    if (!eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API))
        return false;
    bool surfaceless = str_has_word(egl_extensions(display), "EGL_KHR_surfaceless_context");
    const EGLint wanted[] = {EGL_SURFACE_TYPE, surfaceless ? 0 : EGL_PBUFFER_BIT,
                             EGL_RENDERABLE_TYPE, es ? EGL_OPENGL_ES2_BIT : EGL_OPENGL_BIT,
                             EGL_NONE};
    EGLConfig config = NULL; /* which EGL_KHR_no_config_context accepts */
    eglChooseConfig(display, wanted, &config, 1, &(EGLint){0});
    EGLContext context = create_context(display, config, profile);
    if (!context)
        return false;
    EGLSurface surface =
        surfaceless ? EGL_NO_SURFACE
                    : eglCreatePbufferSurface(display, config,
                                              (EGLint[]){EGL_WIDTH, 1, EGL_HEIGHT, 1, EGL_NONE});
    if (!eglMakeCurrent(display, surface, surface, context))
        return false;
    gl_take_error();
    return (es ? gladLoadGLES2 : gladLoadGL)(gl_look_up) != 0;
}

void gl_traits(struct text *traits, struct strings *extensions)
{
    const char *version = (const char *)glGetString(GL_VERSION);
    version = version ? version : "";
    bool is_indexed = version_reaches(version, "3.0");
    gate_add_version(traits, str_starts(version, "OpenGL ES") ? "es" : "", version);
    GLint count = 0;
    if (is_indexed)
        glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint i = 0; i < (is_indexed ? MIN(count, 4 * (GLint)MAX_ENUMERATED) : 1); i++) {
        const GLubyte *names =
            is_indexed ? glGetStringi(GL_EXTENSIONS, (GLuint)i) : glGetString(GL_EXTENSIONS);
        if (names) {
            strings_split(extensions, (const char *)names, " ");
            text_join(traits, " ", "%s", names);
        }
    }
}
