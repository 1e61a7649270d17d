/* devinfo diff, for one report against this machine or against another. */
#include "cli/diff.h"
#include "cli/output.h"
#include "gather/catalog.h"

#include "analyse/diff/diff.h"
#include "analyse/filter/select.h"
#include "import/import.h"
#include "render/changes.h"

enum { MOST_LINES = 10 };

struct node *diff_read(const char *path, const struct options *options, struct omissions *dropped)
{
    struct text error = {0};
    struct node *report = import_file(path, &error);
    if (report)
        select_devices(report, &options->selectors, select_apis(&options->selectors), dropped);
    else
        say_file_error(path, &error);
    return report;
}

/* Learns of this machine what the report holds of its own. */
static struct node *gather_alike(const struct node *saved, const struct options *options)
{
    struct needs needs = {.everything = true};
    FOR_EACH_NODE (node, saved) {
        needs.apis |= node->kind == NODE_API ? api_bit(node->api) : 0;
        for (size_t i = 0; !options->probes && i < node->fact_count; i++) {
            const struct fact *fact = node->facts[i];
            const struct key_info *key =
                fact->about.origin == FACT_MEASURED ? key_find(fact->about.key) : NULL;
            needs.probes |= key && key->source ? tasks_named(key->source) : 0;
        }
    }
    return !options->probes || ask_parse_probes(options->probes, &needs.probes)
               ? ask(options, &needs)
               : NULL;
}

struct changes diff_compare(struct node *before, struct node *after)
{
    bool first = fact_is_true(node_get(before, "report.anonymized"));
    if (first != fact_is_true(node_get(after, "report.anonymized")))
        gather_anonymize(first ? after : before);
    return diff_reports(before, after);
}

void diff_tell_omissions(struct page *page, const struct options *options,
                         struct omissions *omissions, bool of_machines)
{
    struct strings lines = {0};
    /* A script needs no warning of what it asked for. */
    if (diff_is_flat(options))
        omissions_forget(omissions, OMITTED_BY_OPTION);
    changes_describe_omissions(&lines, omissions, of_machines);
    for (size_t i = 0; i < lines.count; i++) {
        if (diff_is_flat(options)) {
            say_warning("%s", lines.items[i]);
            continue;
        }
        if (of_machines && !i)
            page_end_line(page);
        page_wrap(page, TONE_PLAIN, 2, lines.items[i]);
    }
    strings_free(&lines);
}

static enum exit_code print(struct node *before, struct node *after,
                            const struct omissions *dropped, const struct options *options)
{
    struct changes changes = diff_compare(before, after);
    struct text out = {0};
    struct page page = {&out, output_style(options, "-"), 0};
    bool differ = changes_differ(&changes),
         conclusive = diff_is_conclusive(&changes, before, after);
    if (diff_is_flat(options))
        changes_write_flat(&out, &changes, "");
    else if (changes.count)
        changes_write_sections(&page, &changes, options->all ? SIZE_MAX : MOST_LINES);
    else if (conclusive)
        text_addf(&out, "No difference in %zu device%s.\n", changes.shared_devices,
                  changes.shared_devices == 1 ? "" : "s");
    omissions_add(&changes.omissions, dropped, NULL);
    diff_tell_omissions(&page, options, &changes.omissions, false);
    if (!differ && !conclusive)
        say_error("the two have no device in common, and neither says that the other's are absent");
    enum exit_code code = differ                         ? EXIT_UNMET
                          : conclusive && !changes.count ? EXIT_DONE
                                                         : EXIT_UNKNOWN;
    changes_free(&changes);
    return output_write("-", &out) ? EXIT_USAGE : code;
}

bool diff_is_flat(const struct options *options)
{
    return options->format && str_equal_nocase(options->format, "flat");
}

enum exit_code command_diff(const struct options *options)
{
    const struct strings *paths = &options->arguments;
    if (!paths->count)
        return say_error("'diff' needs a report, such as one from devinfo report -o old.xml");
    if (options->format && !diff_is_flat(options) && !str_equal_nocase(options->format, "text"))
        return say_error("'diff' writes text or flat, not '%s'", options->format);
    if (options->from && paths->count > 1)
        return say_error("--from stands for this machine, so 'diff' takes one more file at most");
    if (paths->count > 2)
        return diff_fleet(options);
    bool live = paths->count == 1 && !options->from;
    struct omissions dropped = {0};
    struct node *before = diff_read(paths->items[0], options, &dropped), *after = NULL;
    if (!live)
        after = diff_read(options->from ? options->from : paths->items[1], options, &dropped);
    else if (before)
        after = gather_alike(before, options);
    enum exit_code code = before && after ? print(before, after, &dropped, options) : EXIT_USAGE;
    omissions_free(&dropped);
    node_free(before);
    node_free(after);
    return code;
}
