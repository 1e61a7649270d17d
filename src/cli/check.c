#include "cli/catalog.h"
#include "cli/junit.h"
#include "cli/output.h"

#include "analyse/lookup.h"
#include "base/mem.h"
#include "base/os.h"
#include "render/page.h"

#include <errno.h>
#include <string.h>

enum { MAX_FILE_BYTES = 1 << 20 };

struct checklist {
    const struct node *saved; /* the report, if it comes from a file */
    struct needs needs;
    struct requirement **requirements;
    struct check_result *results; /* beside them */
    size_t count;
};

static bool resolve(const char *key, struct key_traits *traits, struct text *error, void *context)
{
    struct checklist *list = context;
    struct catalog_entry entry;
    if (!catalog_find(key, list->saved, &entry)) {
        catalog_explain_unknown(key, error);
        return false;
    }
    *traits = (struct key_traits){entry.type, entry.unit, entry.gate, entry.apis};
    list->needs.probes |= entry.probes;
    lookup_spellings(key, &list->needs.keys);
    return true;
}

/* `place` is "FILE:LINE: " or "". */
static bool add_expression(struct checklist *list, const char *place, const char *text)
{
    struct text error = {0};
    size_t offset, count = list->count;
    struct requirement *requirement =
        requirement_parse(text, (struct key_resolver){resolve, list}, &error, &offset);
    if (!requirement) {
        say_error("%scolumn %zu of '%.200s': %s", place, str_width(text, offset) + 1, text,
                  error.data);
        text_free(&error);
        return false;
    }
    if (requirement_needs_device(requirement))
        list->needs.apis |= requirement_apis(requirement);
    ARRAY_APPEND(list->requirements, count, requirement);
    ARRAY_APPEND(list->results, list->count, (struct check_result){.expression = str_clean(text)});
    return true;
}

static void cut_comment(char *line)
{
    char quote = '\0';
    for (; *line && (quote || *line != '#') && *line != '\r'; line++)
        if (*line == '"' || *line == '\'')
            quote = quote == *line ? '\0' : quote ? quote : *line;
    *line = '\0';
}

static bool add_file(struct checklist *list, const char *path)
{
    struct text content = {0};
    int error = os_read_text(path, MAX_FILE_BYTES, &content);
    bool good = !error && strlen(content.data) == content.length;
    if (!good)
        say_error("%s: %s", path,
                  !error           ? "this is not text in UTF-8"
                  : error == EFBIG ? "it is larger than the limit of 1 MiB"
                                   : strerror(error));
    char *rest = content.data;
    const char *line_end = strchr(rest, '\n') ? "\n" : "\r";
    for (size_t number = 1; good && rest; number++) {
        char *line = strsep(&rest, line_end), *place = str_format("%s:%zu: ", path, number);
        cut_comment(line);
        good = !line[strspn(line, " \t")] || add_expression(list, place, line);
        free(place);
    }
    text_free(&content);
    return good;
}

/* Views of one GPU count once. */
static void count_device(struct strings *physical, const struct node *device)
{
    strings_add(physical, node_text(device, "physical", device->id));
    strings_make_set(physical);
}

/* `met` gets the ids of the devices that meet it. */
static void judge(const struct requirement *requirement, const struct node *report,
                  const struct options *options, uint64_t needed, struct check_result *result,
                  struct text *met)
{
    struct strings sure = {0}, possible = {0};
    enum verdict worst = VERDICT_MET;
    bool host_only = !requirement_needs_device(requirement);
    FOR_EACH_NODE (node, report) {
        if (host_only ? node != report
                      : node->kind != NODE_DEVICE ||
                            !(requirement_apis(requirement) & API_BIT(node_api(node))))
            continue;
        struct text why = {0};
        const char *id = host_only ? "host" : node->id;
        enum verdict verdict = requirement_test(requirement, node, &why);
        worst = MIN(worst, verdict);
        if (verdict >= VERDICT_UNKNOWN)
            count_device(&possible, node);
        if (verdict == VERDICT_MET) {
            count_device(&sure, node);
            text_join(met, " ", "%s", id);
        } else {
            ARRAY_APPEND(result->lines.items, result->lines.count,
                         str_format("%s  %s", id, why.data));
        }
        text_free(&why);
    }
    needed = host_only ? 1 : needed;
    result->verdict = sure.count >= needed       ? VERDICT_MET
                      : possible.count >= needed ? VERDICT_UNKNOWN
                                                 : VERDICT_UNMET;
    if (options->every)
        result->verdict = MIN(result->verdict, worst);
    if (sure.count && sure.count < needed)
        ARRAY_APPEND(result->lines.items, result->lines.count,
                     str_format("met by %zu of the %s physical devices needed (%s)", sure.count,
                                options->count, met->data));
    if (!result->lines.count)
        strings_add(&result->lines, "there is no such device");
    strings_free(&sure);
    strings_free(&possible);
}

static void print_result(struct page *page, const struct check_result *result, const char *met)
{
    bool passed = result->verdict == VERDICT_MET, unknown = result->verdict == VERDICT_UNKNOWN;
    page_put(page,
             passed    ? TONE_GOOD
             : unknown ? TONE_ALERT
                       : TONE_BAD,
             passed    ? "PASS"
             : unknown ? "UNKNOWN"
                       : "FAIL");
    page_putf(page, TONE_PLAIN, passed ? "  %s  (%s)" : "  %s", result->expression, met);
    page_end_line(page);
    for (size_t i = 0; !passed && i < result->lines.count; i++) {
        page_tab(page, 6);
        page_put(page, TONE_PLAIN, result->lines.items[i]);
        page_end_line(page);
    }
}

static enum exit_code conclude(struct checklist *list, const struct node *report,
                               const struct options *options, uint64_t needed)
{
    struct text out = {0};
    struct page page = {&out, output_style(options, "-"), 0};
    enum verdict worst = VERDICT_MET;
    for (size_t i = 0; i < list->count; i++) {
        struct text met = {0};
        judge(list->requirements[i], report, options, needed, &list->results[i], &met);
        print_result(&page, &list->results[i], met.data);
        worst = MIN(worst, list->results[i].verdict);
        text_free(&met);
    }
    if (output_write("-", &out) ||
        (options->junit && junit_write(options->junit, list->results, list->count)))
        return EXIT_USAGE;
    return worst == VERDICT_MET ? EXIT_DONE : worst == VERDICT_UNKNOWN ? EXIT_UNKNOWN : EXIT_UNMET;
}

static bool read_requirements(struct checklist *list, const struct options *options)
{
    bool good = true;
    for (size_t i = 0; good && i < options->requirement_files.count; i++)
        good = add_file(list, options->requirement_files.items[i]);
    for (size_t i = 0; good && i < options->arguments.count; i++)
        good = add_expression(list, "", options->arguments.items[i]);
    return good &&
           (list->count || !say_error("'check' needs a requirement, such as 'gpu and fp64'"));
}

enum exit_code command_check(const struct options *options)
{
    uint64_t needed = 1;
    if (options->count && (!str_to_u64(options->count, &needed) || !needed))
        return say_error("--count takes a whole number above 0, not '%s'", options->count);
    int error = options->junit ? os_check_writable(options->junit) : 0;
    if (error)
        return say_error("cannot write %s: %s", options->junit, strerror(error));
    struct node *report = options->from ? gather(options, &(struct needs){.apis = API_ALL}) : NULL;
    struct checklist list = {.saved = report};
    bool ready = (report || !options->from) && read_requirements(&list, options);
    if (ready && !report) {
        strings_split(&list.needs.keys, needed > 1 ? "software physical" : "software", " ");
        for (enum api_id api = 0; api < API_COUNT; api++)
            strings_split(&list.needs.keys, lookup_trait_keys[api], " ");
        report = gather(options, &list.needs);
    }
    enum exit_code code = ready ? conclude(&list, report, options, needed) : EXIT_USAGE;
    for (size_t i = 0; i < list.count; i++) {
        requirement_free(list.requirements[i]);
        free(list.results[i].expression);
        strings_free(&list.results[i].lines);
    }
    free(list.requirements);
    free(list.results);
    strings_free(&list.needs.keys);
    node_free(report);
    return code;
}
