#include "kernel/source.h"

#include "base/mem.h"
#include "os/os.h"

#include <string.h>

enum { MAX_MIB = 16, MAX_BYTES = MAX_MIB << 20, MAX_DEPTH = 32, MAX_INCLUDES = 4096 };

/* What follows "# name" on a line, or NULL if it is no such directive. */
static const char *directive(const char *line, const char *name)
{
    line += strspn(line, " \t");
    if (*line != '#')
        return NULL;
    line += 1 + strspn(line + 1, " \t");
    return str_starts(line, name) ? line + strlen(name) + strspn(line + strlen(name), " \t") : NULL;
}

/* GLSL compilers in drivers take neither -D nor -I, so both are done here. */
struct expansion {
    const struct source_options *options;
    struct text *out;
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
        char *candidate = *name == '/'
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
        expansion->out->length > MAX_BYTES)
        text_add(expansion->out, "#error too many includes\n");
    else if (!path || !os_read_text(path, MAX_MIB, &content, &error))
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

static void expand(struct expansion *expansion, const char *path, char *content)
{
    text_add(expansion->out, expansion->depth ? "#line 1\n" : "");
    expansion->open[expansion->depth++] = path;
    size_t number = 1;
    for (char *line; (line = strsep(&content, "\n")); number++) {
        const char *included = directive(line, "include"),
                   *extension = directive(line, "extension");
        bool includes = included && *included && strchr("\"<", *included),
             versions = directive(line, "version") != NULL;
        if (includes)
            include(expansion, path, included);
        else
            text_addf(expansion->out, "%s\n",
                      extension && strstr(extension, "_include") ? "" : line);
        if (versions)
            add_definitions(expansion);
        if (includes || versions)
            text_addf(expansion->out, "#line %zu\n", number + 1);
    }
    expansion->depth--;
}

static void prepare_glsl(struct source *source, const char *path,
                         const struct source_options *options)
{
    char *content = text_take(&source->bytes);
    expand(&(struct expansion){.options = options, .out = &source->bytes}, path, content);
    free(content);
    static const char *const spirv_only[] = {"push_constant", "constant_id", "local_size_x_id",
                                             "set =",         "set=",        "buffer_reference"};
    source->code.language = LANGUAGE_GLSL;
    for (const char *layout = source->bytes.data; (layout = strstr(layout, "layout")); layout++) {
        char *qualifiers = str_format("%.*s", (int)MIN(strcspn(layout, ")\n"), 200), layout);
        for (size_t i = 0; i < COUNT_OF(spirv_only); i++) {
            const char *found = strstr(qualifiers, spirv_only[i]);
            if (found && strchr("(, ", found[-1]))
                source->code.language = LANGUAGE_GLSL_FOR_SPIRV;
        }
        free(qualifiers);
    }
}

static void add_option(struct text *options, const char *flag, const char *value)
{
    text_addf(options, strchr(value, ' ') ? " %s \"%s\"" : " %s %s", flag, value);
}

static void prepare_c(struct source *source, const char *path, const struct source_options *options)
{
    char *beside = os_folder_of(path);
    for (size_t i = 0; i < options->definitions->count; i++)
        add_option(&source->options, "-D", options->definitions->items[i]);
    /* Some drivers cannot take a folder with a blank, so the file's own is named only if it is
     * needed. */
    if (strstr(source->bytes.data, "include"))
        add_option(&source->options, "-I", beside);
    for (size_t i = 0; i < options->includes->count; i++)
        add_option(&source->options, "-I", options->includes->items[i]);
    free(beside);
}

/* Its memory model says which API a module is for. */
static bool find_spirv_kind(const struct text *bytes, enum language *language)
{
    enum { HEADER_WORDS = 5, OP_MEMORY_MODEL = 14, MODEL_OF_KERNELS = 2 };
    const uint32_t *words = (const uint32_t *)bytes->data;
    for (size_t at = HEADER_WORDS; at + 2 < bytes->length / 4 && words[at] >> 16;
         at += words[at] >> 16)
        if ((words[at] & 0xFFFF) == OP_MEMORY_MODEL) {
            *language =
                words[at + 2] == MODEL_OF_KERNELS ? LANGUAGE_SPIRV_KERNEL : LANGUAGE_SPIRV_SHADER;
            return true;
        }
    return false;
}

static bool has_suffix(const char *path, const char *suffix)
{
    const char *dot = strrchr(path, '.');
    return dot && str_equal_nocase(dot + 1, suffix);
}

static bool refuse(struct text *error, const char *cause)
{
    text_add(error, cause);
    return false;
}

bool source_read(struct source *source, const char *path, const struct source_options *options,
                 struct text *error)
{
    *source = (struct source){0};
    if (!os_read_text(path, MAX_MIB, &source->bytes, error))
        return false;
    const char *content = source->bytes.data;
    bool is_text = strlen(content) == source->bytes.length;
    if (source->bytes.length >= 4 && memcmp(content, &(uint32_t){0x07230203}, 4) == 0) {
        if (source->bytes.length % 4 || !find_spirv_kind(&source->bytes, &source->code.language))
            return refuse(error, "the SPIR-V is damaged or cut off");
        if (options->definitions->count || options->includes->count)
            return refuse(error, "-D and -I do not apply to SPIR-V");
    } else if (is_text && !has_suffix(path, "cl") &&
               (has_suffix(path, "comp") || has_suffix(path, "glsl") ||
                strstr(content, "#version"))) {
        prepare_glsl(source, path, options);
    } else if (is_text && *content && (has_suffix(path, "cl") || strstr(content, "kernel"))) {
        source->code.language = LANGUAGE_OPENCL_C;
        prepare_c(source, path, options);
    } else {
        return refuse(error, "this is not OpenCL C or a GLSL compute shader in UTF-8, nor SPIR-V");
    }
    if (source->bytes.length > MAX_BYTES)
        return refuse(error, "with its includes it is larger than the limit of 16 MiB");
    source->apis = apis_taking(source->code.language);
    source->code = (struct user_code){.language = source->code.language,
                                      .bytes = source->bytes.data,
                                      .size = source->bytes.length,
                                      .options = text_string(&source->options)};
    return true;
}

void source_free(struct source *source)
{
    text_free(&source->bytes);
    text_free(&source->options);
}
