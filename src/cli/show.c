/* The commands that only describe: show, list and report. */
#include "analyse/filter/where.h"
#include "cli/output.h"
#include "model/lookup.h"

#include <stdlib.h>

static enum exit_code show_matching(const struct options *options)
{
    struct node *report = ask(options, &(struct needs){.apis = API_ALL, .everything = true});
    if (!report)
        return EXIT_USAGE;
    struct text out = {0};
    render_flat_matching(report, options->property, &out);
    bool is_empty = !out.length;
    enum exit_code code = is_empty ? ask_verdict(options, report) : output_write("-", &out);
    if (!code && is_empty)
        code = say_error("no key holds '%s'; see devinfo keys", options->property);
    node_free(report);
    return code;
}

enum exit_code command_show(const struct options *options)
{
    if (options->property)
        return show_matching(options);
    return output_documents(options, options->all ? VIEW_ALL : VIEW_CARDS,
                            (struct needs){.apis = API_ALL}, ask_verdict);
}

static enum exit_code list_as_table(const struct options *options)
{
    static const char formats[] = "text csv";
    struct needs needs = {.apis = API_ALL};
    if (!output_check_sheets(options, formats))
        return EXIT_USAGE;
    render_add_inputs(VIEW_LIST, &needs.keys);
    struct node *report = ask(options, &needs);
    if (!report)
        return EXIT_USAGE;
    size_t count;
    const struct node **devices = where_sort(report, options->sort, &count);
    struct sheet sheet = {.title = "devinfo list"};
    struct sheet_table *table =
        sheet_add_table(&sheet, "devices", "", "id|driver.name|driver.version|type|software|name");
    struct text text = {0};
    render_list(devices, count, output_common_style(options), &text);
    for (size_t i = 0; i < count * table->columns; i++)
        sheet_add_fact(
            table, lookup_fact(devices[i / table->columns], table->cells[i % table->columns].text));
    enum exit_code code = output_sheets(options, formats, &text, NULL, &sheet);
    code = code ? code : ask_verdict(options, report);
    text_free(&text);
    sheet_free(&sheet);
    free(devices);
    node_free(report);
    return code;
}

enum exit_code command_list(const struct options *options)
{
    if (options->sort || (output_wants(options, "csv") && !options->template_file))
        return list_as_table(options);
    return output_documents(options, VIEW_LIST, (struct needs){.apis = API_ALL}, ask_verdict);
}

enum exit_code command_report(const struct options *options)
{
    task_set chosen = options->probes ? 0 : tasks_by_default();
    if (options->probes && !ask_parse_probes(options->probes, &chosen))
        return EXIT_USAGE;
    return output_documents(options, VIEW_ALL, (struct needs){.apis = API_ALL, .probes = chosen},
                            ask_verdict);
}
