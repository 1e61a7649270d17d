/* libxml2 and libxslt, opened on first use rather than linked to.
 *
 * libxml2 brings ICU and the system's C++ runtime with it. Linked, those would be in every worker,
 * where a driver that ships a newer runtime would get the old one and fail to load, though it works
 * in any application. The release files hold copies of their own, which need neither and export
 * nothing. */
#pragma once

#include "base/str.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/tree.h>

// clang-format off
#define LIBXML_FUNCTIONS(F) \
    F(NewDoc) F(NewDocNode) F(DocSetRootElement) F(NewTextChild) F(NewProp) \
    F(DocDumpFormatMemoryEnc) F(FreeDoc) F(CreatePushParserCtxt) F(CtxtUseOptions) F(ParseChunk) \
    F(StopParser) F(CtxtGetLastError) F(SAX2GetLineNumber) F(FreeParserCtxt) F(ReadMemory) \
    F(SetGenericErrorFunc) F(NodeSetContent)
// clang-format on

#define LIBXML_MEMBER(name) __typeof__(xml##name) *name;
extern struct libxml {
    LIBXML_FUNCTIONS(LIBXML_MEMBER)
} xml;

struct library_function {
    const char *name;
    void *slot;
    void *linked_in; /* NULL unless the program holds the function */
};
/* Opens a library and fills the slots. On failure, says why in `error`. */
bool library_load(const char *name, const struct library_function *functions, size_t count,
                  struct text *error);
bool libxml_load(struct text *error);

/* Returns the root element. */
xmlNode *xml_new_document(const char *root_name);
/* Adds the document, indented, and frees it. */
void xml_finish_document(xmlDoc *document, struct text *out);
/* `content` is plain text, or NULL for none. */
xmlNode *xml_add(xmlNode *parent, const char *name, const char *content);
/* Leaves out an attribute whose value is NULL or empty. */
void xml_set(xmlNode *element, const char *name, const char *value);
PRINTF_LIKE(3) void xml_setf(xmlNode *element, const char *name, const char *format, ...);
