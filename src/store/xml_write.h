/* The report as a libxml2 tree, for saving and for templates. libxml_load() comes first. */
#pragma once

#include "model/tree.h"
#include "store/libxml.h"

/* `decorate` may be NULL, or add to each fact's element. Free the result with xml.FreeDoc(). */
xmlDoc *xml_document(const struct node *report,
                     void (*decorate)(xmlNode *element, const struct fact *fact));
