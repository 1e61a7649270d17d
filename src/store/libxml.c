#include "store/libxml.h"

#include "base/mem.h"
#include "os/os.h"

#include <sonames.h>
#include <string.h>

struct libxml xml;

bool library_load(const char *name, const struct library_function *functions, size_t count,
                  struct text *error)
{
    if (functions->linked_in) {
        for (size_t i = 0; i < count; i++)
            memcpy(functions[i].slot, &functions[i].linked_in, sizeof(void *));
        return true;
    }
    void *library = os_library_open(name);
    bool loaded = library != NULL;
    for (size_t i = 0; loaded && i < count; i++)
        loaded = os_library_bind(library, functions[i].name, functions[i].slot);
    if (!loaded)
        text_addf(error, "this format needs %s (%s)", name, os_library_error());
    return loaded;
}

bool libxml_load(struct text *error)
{
#define ENTRY(name) {"xml" #name, &xml.name, LINKED_IN(xml##name)},
    static const struct library_function functions[] = {LIBXML_FUNCTIONS(ENTRY)};
    return xml.SetGenericErrorFunc ||
           library_load(LIBXML_SONAME, functions, COUNT_OF(functions), error);
}

xmlNode *xml_new_document(const char *root_name)
{
    xmlDoc *document = xml.NewDoc(BAD_CAST "1.0");
    xmlNode *root = xml.NewDocNode(document, NULL, BAD_CAST root_name, NULL);
    xml.DocSetRootElement(document, root);
    return root;
}

void xml_finish_document(xmlDoc *document, struct text *out)
{
    xmlChar *bytes = NULL;
    int length = 0;
    xml.DocDumpFormatMemoryEnc(document, &bytes, &length, "UTF-8", 1);
    text_add_bytes(out, bytes, (size_t)length);
    free(bytes);
    xml.FreeDoc(document);
}

xmlNode *xml_add(xmlNode *parent, const char *name, const char *content)
{
    return xml.NewTextChild(parent, NULL, BAD_CAST name,
                            BAD_CAST(content && *content ? content : NULL));
}

void xml_set(xmlNode *element, const char *name, const char *value)
{
    if (value && *value)
        xml.NewProp(element, BAD_CAST name, BAD_CAST value);
}

void xml_setf(xmlNode *element, const char *name, const char *format, ...)
{
    struct text value = {0};
    TEXT_ADD_ARGUMENTS(&value, format);
    xml_set(element, name, value.data);
    text_free(&value);
}
