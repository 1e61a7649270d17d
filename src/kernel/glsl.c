/* A driver's GLSL compiler takes neither -D nor -I, so both are done here. */
#include "base/mem.h"
#include "kernel/source.h"
#include "os/os.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 32, MAX_INCLUDES = 4096 };

/* What follows "# name" on a line, or NULL if it is no such directive. */
static const char *directive(const char *line, const char *name)
{
    line += strspn(line, " \t");
    if (*line != '#')
        return NULL;
    line += 1 + strspn(line + 1, " \t");
    return str_starts(line, name) ? line + strlen(name) + strspn(line + strlen(name), " \t") : NULL;
}

struct expansion {
    const struct build_options *options;
    struct text *out;
    struct strings *parts;
    const char *open[MAX_DEPTH]; /* the files being included */
    size_t depth, includes;
};

static void expand(struct expansion *expansion, const char *path, char *content);

/* A problem becomes an #error, which counts only if the compiler reaches it. */
static void include(struct expansion *expansion, const char *from, const char *spelled)
{
    char *name = str_format("%.*s", (int)strcspn(spelled + 1, "\">"), spelled + 1),
         *beside = os_folder_of(from), *path = NULL;
    const struct strings *folders = expansion->options->includes;
    for (size_t i = 0; !path && i <= folders->count; i++) {
        char *candidate = str_is_absolute(name)
                              ? str_copy(name)
                              : str_format("%s/%s", i ? folders->items[i - 1] : beside, name);
        path = os_real_path(candidate);
        free(candidate);
    }
    struct text content = {0}, error = {0};
    bool again = false; /* its guard would make it empty */
    for (size_t i = 0; path && i < expansion->depth; i++)
        again |= str_equal(expansion->open[i], path);
    if (expansion->depth == MAX_DEPTH || ++expansion->includes > MAX_INCLUDES ||
        expansion->out->length > SOURCE_MAX_MIB * MIB)
        text_add(expansion->out, "#error too many includes\n");
    else if (!path || !os_read_text(path, SOURCE_MAX_MIB, &content, &error))
        text_addf(expansion->out, "#error cannot read the include file %s\n", name);
    else if (!again)
        expand(expansion, path, content.data);
    text_free(&error);
    text_free(&content);
    free(path);
    free(beside);
    free(name);
}

static void add_definitions(struct expansion *expansion)
{
    const struct strings *definitions = expansion->options->definitions;
    for (size_t i = 0; i < definitions->count; i++) {
        const char *name = definitions->items[i], *value = strchr(name, '=');
        text_addf(expansion->out, "#define %.*s %s\n", (int)strcspn(name, "="), name,
                  value ? value + 1 : "1");
    }
}

/* Whether a comment is open after the line. */
static bool ends_in_comment(const char *line, bool is_open)
{
    for (; *line && (is_open || !str_starts(line, "//")); line++) {
        if (str_starts(line, is_open ? "*/" : "/*")) {
            is_open = !is_open;
            line++;
        }
    }
    return is_open;
}

static void expand(struct expansion *expansion, const char *path, char *content)
{
    size_t part = expansion->parts->count, number = 1;
    bool in_comment = false;
    strings_add(expansion->parts, path);
    if (expansion->depth)
        text_addf(expansion->out, "#line 1 %zu\n", part);
    expansion->open[expansion->depth++] = path;
    for (char *line; (line = strsep(&content, "\n")); number++) {
        const char *code = in_comment ? "" : line, *included = directive(code, "include"),
                   *extension = directive(code, "extension");
        bool includes = included && *included && strchr("\"<", *included),
             versions = directive(code, "version") != NULL;
        in_comment = ends_in_comment(line, in_comment);
        if (includes)
            include(expansion, path, included);
        else
            text_addf(expansion->out, "%s\n",
                      extension && strstr(extension, "_include") ? "" : line);
        if (versions)
            add_definitions(expansion);
        if (includes || versions)
            text_addf(expansion->out, "#line %zu %zu\n%s", number + !in_comment, part,
                      in_comment && includes ? "/*\n" : "");
    }
    expansion->depth--;
}

static bool needs_spirv(const char *source)
{
    static const char *const words[] = {"push_constant",   "constant_id",     "local_size_x_id",
                                        "local_size_y_id", "local_size_z_id", "set",
                                        "buffer_reference"};
    bool found = false;
    for (const char *layout = source; !found && (layout = strstr(layout, "layout")); layout++) {
        char *qualifiers = str_format("%.400s", layout);
        struct strings parts = {0};
        qualifiers[strcspn(qualifiers, ");")] = '\0';
        strings_split(
            &parts,
            qualifiers[strlen("layout") + strspn(qualifiers + strlen("layout"), " \t\r\n")] == '('
                ? qualifiers
                : NULL,
            "(,= \t\r\n");
        for (size_t i = 0; i < COUNT_OF(words); i++)
            found |= strings_has(&parts, words[i]);
        strings_free(&parts);
        free(qualifiers);
    }
    return found;
}

void glsl_expand(struct user_file *file, const struct build_options *options)
{
    char *content = str_copy(file->bytes.data);
    expand(&(struct expansion){.options = options, .out = &file->expanded, .parts = &file->parts},
           file->real_path ? file->real_path : file->path, content);
    free(content);
    /* Only glslang takes options. */
    file->language = options->options.count || needs_spirv(file->expanded.data)
                         ? LANGUAGE_GLSL_FOR_SPIRV
                         : LANGUAGE_GLSL;
}
