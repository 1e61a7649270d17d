/* OpenGL and OpenGL ES through EGL, with no display; what the files of this back end share. */
#pragma once

#include "api/driver.h"

#include <glad/egl.h>
#include <glad/gl.h>

extern const struct api gl_api;
extern const struct api_driver gl_driver;
extern const struct api_doctor gl_doctor;
/* These two differ by operating system. */
extern const char gl_loader[];
extern const struct driver_manifests gl_manifests;

enum gl_profile { GL_PROFILE_CORE, GL_PROFILE_COMPATIBILITY, GL_PROFILE_ES, GL_PROFILE_COUNT };

struct gl_error {
    GLenum code;
    const char *call;
};
void gl_watch_calls(void);
/* The first GL error since the last time, in place of glGetError(). */
struct gl_error gl_take_error(void);
/* eglGetProcAddress(), for glad. */
GLADapiproc gl_look_up(const char *name);

/* Sets glad's EGL pointers; false when this is no EGL library. */
bool egl_bind(void *loader);
/* Right after a call that failed: "eglInitialize answers EGL_BAD_ACCESS", valid until the next. */
const char *egl_failure(void);
/* Never NULL: "" where there are none. */
const char *egl_extensions(EGLDisplay display);
/* Fills an array of MAX_ENUMERATED. Where EGL cannot list devices, there is one, EGL_NO_DEVICE_EXT,
 * which stands for the default display. */
int egl_devices(EGLDeviceEXT *devices);
/* Initialised, or EGL_NO_DISPLAY. */
EGLDisplay egl_open_device(EGLDeviceEXT device);
EGLDisplay egl_open_platform(EGLenum platform, void *native);
/* Makes the newest context of that profile current and loads GL. False when there is none. */
bool egl_make_context(EGLDisplay display, enum gl_profile profile);

/* Of the current context: its versions ("4.3" or "es3.1") and extensions, as a gate reads them. */
void gl_traits(struct text *traits, struct strings *extensions);

void egl_collect_display(struct sink *sink, EGLDisplay display);
void egl_collect_device(struct sink *sink, EGLDeviceEXT device);
void egl_collect_client(struct sink *sink);
void egl_visit_keys(key_visitor *visit, void *context);
/* Of the current context; `prefix` goes before each key, and may be NULL. */
void gl_collect_context(struct sink *sink, enum gl_profile profile, const char *prefix);
void gl_collect_profiles(struct sink *sink, EGLDisplay display);
void gl_visit_keys(key_visitor *visit, void *context);

enum compute_status gl_open(const struct locator *where, struct compute **compute);
void gl_identify(struct compute *compute, struct sink *sink);
