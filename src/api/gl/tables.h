/* The OpenGL and OpenGL ES queries. Adding one is adding a row in tables.c. */
#pragma once

#include "api/gl/gl.h"

enum gl_shape {
    GL_SHAPE_STRING,
    GL_SHAPE_EXTENSIONS,
    GL_SHAPE_INTEGERS,
    GL_SHAPE_WIDE,    /* an integer that may outgrow 32 bits */
    GL_SHAPE_INDEXED, /* one integer for each index */
    GL_SHAPE_FLOATS,
    GL_SHAPE_BOOL,
    GL_SHAPE_UUID,
    GL_SHAPE_INDEXED_UUID,
};

/* A row whose key is NULL is a heading for the rows after it. */
struct gl_row {
    struct property about;
    GLenum query;
    const char *gate;
    enum gl_shape shape;
    unsigned count;
};

extern const struct gl_row gl_rows[];
extern const size_t gl_row_count;
