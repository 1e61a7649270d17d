/* The tree that templates see: the saved XML, with every value formatted, and a <summary>. */
#pragma once

#include "store/xml_write.h"

/* libxml_load() comes first. Free the result with xml.FreeDoc(). */
xmlDoc *view_document(const struct node *report);
