/* Turns the PTX that was compiled ahead into that of one build; see probes/ptx.prelude. */
#include "api/cuda/cuda.h"

#include "base/embedded.h"
#include "base/mem.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { ARRAY_SIZE = 10007 };

/* An old target runs on every later GPU. A kernel that needs a newer one says so in a comment. */
static void add_header(struct text *out, const char *ptx, int capability)
{
    static const char mark[] = "// devinfo needs ";
    const char *own = strstr(ptx, mark);
    if (own) {
        own += strlen(mark);
        size_t version = strcspn(own, " ");
        text_addf(out, ".version %.*s\n.target%.*s\n", (int)version, own,
                  (int)strcspn(own + version, "\n"), own + version);
    } else {
        text_addf(out, ".version 6.0\n.target sm_%d\n", capability >= 53 ? 53 : 35);
    }
}

char *cuda_ptx(const struct kernel_spec *spec, int capability)
{
    const struct embedded_file *file = embedded_find(spec->name, ".ptx");
    const char *at = file ? strstr(file->data, ".address_size") : NULL;
    if (!at)
        return NULL;
    const struct {
        const char *token;
        uint32_t value;
    } constants[] = {
        {"DEVINFO_SIZE", spec->size}, {"DEVINFO_GROUP", spec->group}, {"DEVINFO_MODE", spec->mode}};
    struct text out = {0};
    text_addf(&out, "// %s %u %u %u\n", spec->name, spec->size, spec->group, spec->mode);
    add_header(&out, at, capability);
    for (size_t plain; *at; at += plain) {
        char *end = NULL;
        uint64_t bytes =
            *at == '[' && isdigit((unsigned char)at[1]) ? strtoull(at + 1, &end, 10) : 0;
        if (bytes && bytes % ARRAY_SIZE == 0) {
            text_addf(&out, "[%" PRIu64, bytes / ARRAY_SIZE * spec->size);
            at = end;
        }
        for (size_t i = 0; i < COUNT_OF(constants); i++) {
            if (str_starts(at, constants[i].token)) {
                text_addf(&out, "%u", constants[i].value);
                at += strlen(constants[i].token);
            }
        }
        plain = 1 + strcspn(at + 1, "[D");
        text_add_bytes(&out, at, plain);
    }
    return text_take(&out);
}
