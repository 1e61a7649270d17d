/* Watches each EGL and GL call, so that a crash, a hang or an error is pinned on it. */
#include "api/gl/gl.h"

#include <string.h>

static struct gl_error first_error;

static void announce(const char *name, GLADapiproc function, int argument_count, ...)
{
    (void)function, (void)argument_count;
    process_announce(name);
}

/* In place of glad's own, which would take each error away from us. */
static void ignore(void *result, const char *name, GLADapiproc function, int argument_count, ...)
{
    (void)result, (void)name, (void)function, (void)argument_count;
}

static void keep_error(void *result, const char *name, GLADapiproc function, int argument_count,
                       ...)
{
    (void)result, (void)function, (void)argument_count;
    process_announce("glGetError");
    GLenum code = glad_glGetError();
    if (code && !first_error.code)
        first_error = (struct gl_error){code, name};
}

void gl_watch_calls(void)
{
    gladSetEGLPreCallback(announce);
    gladSetEGLPostCallback(ignore);
    gladSetGLPreCallback(announce);
    gladSetGLPostCallback(keep_error);
}

struct gl_error gl_take_error(void)
{
    struct gl_error error = first_error;
    first_error = (struct gl_error){0};
    return error;
}

/* While it loads, glad makes these three calls past its own hooks. */
static PFNGLGETSTRINGPROC real_glGetString;
static PFNGLGETSTRINGIPROC real_glGetStringi;
static PFNGLGETINTEGERVPROC real_glGetIntegerv;

static const GLubyte *get_string(GLenum name)
{
    process_announce("glGetString");
    return real_glGetString(name);
}

static const GLubyte *get_nth_string(GLenum name, GLuint index)
{
    process_announce("glGetStringi");
    return real_glGetStringi(name, index);
}

static void get_integers(GLenum name, GLint *values)
{
    process_announce("glGetIntegerv");
    real_glGetIntegerv(name, values);
}

GLADapiproc gl_look_up(const char *name)
{
    static const struct {
        const char *name;
        void *real;
        GLADapiproc wrapper;
    } wrapped[] = {{"glGetString", &real_glGetString, (GLADapiproc)get_string},
                   {"glGetStringi", &real_glGetStringi, (GLADapiproc)get_nth_string},
                   {"glGetIntegerv", &real_glGetIntegerv, (GLADapiproc)get_integers}};
    GLADapiproc function = gl_windowing.find(name);
    for (size_t i = 0; function && i < sizeof wrapped / sizeof *wrapped; i++) {
        if (str_equal(name, wrapped[i].name)) {
            memcpy(wrapped[i].real, &function, sizeof function);
            return wrapped[i].wrapper;
        }
    }
    return function;
}
