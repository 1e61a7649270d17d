/* OpenGL and OpenGL ES, with nothing on a screen; what the files of this back end share. */
#pragma once

#include "api/driver.h"

#include <glad/egl.h>
#include <glad/gl.h>

extern const struct api gl_api;
extern const struct api_driver gl_driver;
extern const struct api_doctor gl_doctor;

enum gl_profile { GL_PROFILE_CORE, GL_PROFILE_COMPATIBILITY, GL_PROFILE_ES, GL_PROFILE_COUNT };

struct gl_error {
    GLenum code;
    const char *call;
};
void gl_watch_calls(void);
/* The first GL error since the last time, in place of glGetError(). */
struct gl_error gl_take_error(void);
/* For glad. */
GLADapiproc gl_look_up(const char *name);

/* How an operating system gives contexts. Its files also hold gl_driver and gl_collect(). */
extern const struct gl_windowing {
    const char *context_call;
    /* Opens the device of that place in the listing. Returns why it cannot, or NULL. */
    const char *(*open)(void *loader, unsigned index, void **display);
    /* Makes the newest context of that profile current and loads GL. False when there is none. */
    bool (*make_context)(void *display, enum gl_profile profile);
    void (*identify)(struct sink *sink); /* the opened device; may be NULL */
    void (*close)(void *display);        /* and its current context */
    GLADapiproc (*find)(const char *name);
    const char *(*failure)(void); /* as egl_failure() */
} gl_windowing;
void gl_collect(struct sink *sink);

/* Every system knows the keys of both, for the sake of saved reports. */
extern const struct property egl_platform_name, wgl_extensions;
/* Right after a call that failed: "eglInitialize answers EGL_BAD_ACCESS", valid until the next. */
const char *egl_failure(void);
/* Never NULL: "" where there are none. */
const char *egl_extensions(EGLDisplay display);

/* Of the current context: its versions ("4.3" or "es3.1") and extensions, as a gate reads them. */
void gl_traits(struct text *traits, struct strings *extensions);

void egl_collect_display(struct sink *sink, EGLDisplay display);
void egl_collect_device(struct sink *sink, EGLDeviceEXT device);
void egl_collect_client(struct sink *sink);
void egl_visit_keys(key_visitor *visit, void *context);
/* Of the current context; `prefix` goes before each key, and may be NULL. */
void gl_collect_context(struct sink *sink, enum gl_profile profile, const char *prefix);
void gl_collect_profiles(struct sink *sink, void *display);
void gl_visit_keys(key_visitor *visit, void *context);

enum compute_status gl_open(const struct locator *where, struct compute **compute);
void gl_identify(struct compute *compute, struct sink *sink);
