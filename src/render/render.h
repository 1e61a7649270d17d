/* Renderers read the tree alone, so they serve a saved report as well as a live one. */
#pragma once

#include "model/tree.h"

enum text_view { VIEW_LIST, VIEW_CARDS, VIEW_MEASURED, VIEW_KERNEL, VIEW_DIAGNOSIS, VIEW_ALL };

struct text_style {
    unsigned width;
    bool color;
};

/* Adds the portable keys that a view reads. */
void render_add_inputs(enum text_view view, struct strings *keys);
void render_text(const struct node *report, enum text_view view, struct text_style style,
                 struct text *out);
void render_flat(const struct node *report, struct text *out);

struct template
{
    const char *name; /* for messages */
    const char *source;
    size_t length;
};
/* On failure, says why in `error`. */
bool render_template(const struct node *report, const struct template *template, struct text *out,
                     struct text *error);
