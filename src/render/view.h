#pragma once

#include "render/render.h"
#include "store/xml_write.h"

/* The tree that templates see; docs/templates.md describes it. `escape` may be NULL. */
xmlDoc *view_document(const struct node *report, enum view view, char *(*escape)(const char *text));
