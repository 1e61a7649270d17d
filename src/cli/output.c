#include "cli/output.h"

#include "base/embedded.h"
#include "base/mem.h"
#include "base/os.h"
#include "store/store.h"

#include <errno.h>
#include <string.h>

enum format { FORMAT_TEXT, FORMAT_FLAT, FORMAT_XML, FORMAT_JSON, FORMAT_HTML, FORMAT_COUNT };
static const char *const format_names[] = {"text", "flat", "xml", "json", "html"};
static const char *const format_suffixes[] = {"txt text log", "flat tsv", "xml", "json",
                                              "html htm"};

struct output {
    char *path;
    enum format format;
};

struct outputs {
    struct output *items;
    size_t count;
};

enum exit_code output_write(const char *path, struct text *content)
{
    int error = os_write_file(path, content);
    text_free(content);
    if (error && error != EPIPE)
        return say_error("cannot write %s: %s", str_equal(path, "-") ? "to stdout" : path,
                         strerror(error));
    return EXIT_DONE;
}

struct text_style output_style(const struct options *options, const char *path)
{
    unsigned terminal = str_equal(path, "-") ? os_terminal_width(stdout) : 0;
    const char *kind = os_variable("TERM");
    uint64_t columns = 0;
    if (str_equal(path, "-") && os_variable("COLUMNS"))
        str_to_u64(os_variable("COLUMNS"), &columns);
    bool wanted = terminal && !os_variable("NO_COLOR") && !(kind && str_equal(kind, "dumb"));
    unsigned width = columns ? (unsigned)MIN(columns, 1000) : terminal ? terminal : 100;
    return (struct text_style){MAX(width, 20),
                               str_equal_nocase(options->color, "always") ||
                                   (str_equal_nocase(options->color, "auto") && wanted)};
}

static char *expand_path(const char *pattern)
{
    struct text path = {0};
    struct os_identity identity;
    os_identify(&identity);
    for (const char *at = pattern; *at; at++) {
        if (*at == '%' && (at[1] == 'h' || at[1] == '%'))
            text_add(&path, *++at == 'h' ? identity.host : "%");
        else
            text_add_bytes(&path, at, 1);
    }
    return text_take(&path);
}

/* FORMAT_TEXT for a name without a suffix, and -1 for a suffix that names no format. */
static int format_by_suffix(const char *pattern)
{
    const char *name = strrchr(pattern, '/'), *dot = strrchr(name ? name : pattern, '.');
    for (int format = 0; dot && format < FORMAT_COUNT; format++) {
        struct strings suffixes = {0};
        strings_split(&suffixes, format_suffixes[format], " ");
        bool matches = strings_has(&suffixes, dot + 1);
        strings_free(&suffixes);
        if (matches)
            return format;
    }
    return dot ? -1 : FORMAT_TEXT;
}

/* All that can be wrong with an output is found before any driver starts. */
static bool plan(const struct options *options, struct outputs *outputs)
{
    int forced = options->format ? str_index(options->format, format_names, FORMAT_COUNT) : -1;
    if (options->format && forced < 0)
        return !say_error("unknown format '%s'; there are text, flat, xml and html",
                          options->format);
    for (size_t i = 0; i < MAX(options->outputs.count, 1); i++) {
        const char *pattern = options->outputs.count ? options->outputs.items[i] : "-";
        int format = forced < 0 ? format_by_suffix(pattern) : forced;
        if (format < 0)
            return !say_error("the suffix of %s names no format; choose one with -f", pattern);
        ARRAY_APPEND(outputs->items, outputs->count,
                     (struct output){expand_path(pattern), (enum format)format});
        int error = os_check_writable(outputs->items[i].path);
        if (error)
            return !say_error("cannot write %s: %s", outputs->items[i].path, strerror(error));
    }
    return true;
}

static bool format_report(const struct options *options, const struct output *output,
                          const struct node *report, enum text_view view, struct text *out,
                          struct text *error)
{
    const struct embedded_file *html = embedded_find("html", ".xsl");
    switch (output->format) {
    case FORMAT_TEXT:
        /* Thousands of properties would scroll the measurements out of sight. */
        if (view == VIEW_ALL && !options->all && str_equal(output->path, "-") &&
            os_terminal_width(stdout)) {
            render_text(report, VIEW_CARDS, output_style(options, output->path), out);
            text_add(out, "\nFor every property, add --all or write to a file.\n");
        } else {
            render_text(report, view, output_style(options, output->path), out);
        }
        return true;
    case FORMAT_FLAT:
        render_flat(report, out);
        return true;
    case FORMAT_JSON:
        store_format_json(report, out);
        return true;
    case FORMAT_XML:
        return store_format_xml(report, out, error);
    default:
        return render_template(report, &(struct template){html->name, html->data, html->size}, out,
                               error);
    }
}

/* One output that fails does not cost the others. */
static enum exit_code write_all(const struct options *options, const struct outputs *outputs,
                                const struct node *report, enum text_view view)
{
    enum exit_code code = EXIT_DONE;
    for (size_t i = 0; i < outputs->count; i++) {
        struct text content = {0}, error = {0};
        if (!format_report(options, &outputs->items[i], report, view, &content, &error))
            code = say_error("%s", error.data);
        else if (output_write(outputs->items[i].path, &content))
            code = EXIT_USAGE;
        text_free(&content);
        text_free(&error);
    }
    return code;
}

enum exit_code
output_documents(const struct options *options, enum text_view view, struct needs needs,
                 enum exit_code (*judge)(const struct options *options, const struct node *report))
{
    struct outputs outputs = {0};
    struct node *report = NULL;
    if (plan(options, &outputs)) {
        needs.everything = view == VIEW_ALL;
        for (size_t i = 0; i < outputs.count; i++)
            needs.everything |= outputs.items[i].format != FORMAT_TEXT;
        render_add_inputs(view, &needs.keys);
        report = gather(options, &needs);
    }
    enum exit_code code = report ? write_all(options, &outputs, report, view) : EXIT_USAGE;
    code = code ? code : judge(options, report);
    for (size_t i = 0; i < outputs.count; i++)
        free(outputs.items[i].path);
    free(outputs.items);
    node_free(report);
    return code;
}
