#include "render/appendix.h"

#include "base/mem.h"
#include "model/value.h"
#include "render/cite.h"
#include "render/measured.h"
#include "render/summary.h"

enum { MOST_COLUMNS = 3 }; /* that fit a page's width */

static const char *const host_rows[][2] = {
    {"Processor", "host.cpu"},       {"Logical cores", "host.cores"},
    {"Memory", "host.memory"},       {"Operating system", "host.os"},
    {"Kernel", "host.kernel"},       {"Virtual machine", "host.vm"},
    {"Container", "host.container"},
};

static void add_row(struct appendix_table *table, const char *label, struct strings cells,
                    bool is_heading)
{
    ARRAY_APPEND(table->rows, table->count, (struct appendix_row){label, cells, is_heading});
}

static void add_host(struct appendix *appendix, const struct node *host)
{
    struct appendix_table table = {0};
    for (size_t i = 0; i < COUNT_OF(host_rows); i++) {
        const struct fact *fact = node_get(host, host_rows[i][1]);
        struct strings cells = {0};
        if (!fact_known(fact) || !*fact->text || str_equal(fact->text, "none"))
            continue;
        strings_add(&cells, fact->about.type == FACT_STRING ? fact->text : value_brief(fact).text);
        add_row(&table, host_rows[i][0], cells, false);
    }
    for (size_t i = 0; host && i < host->fact_count; i++) {
        struct strings cells = {0};
        if (!str_starts(host->facts[i]->about.key, "host.toolkit.") || !fact_known(host->facts[i]))
            continue;
        strings_add(&cells, host->facts[i]->text);
        add_row(&table, host->facts[i]->about.label, cells, false);
    }
    if (table.count) {
        table.title = str_copy("Host");
        ARRAY_APPEND(appendix->tables, appendix->table_count, table);
    }
}

static const struct measurement *find_row(const struct measurements *list,
                                          const struct result *result)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->rows[i].result == result)
            return &list->rows[i];
    return NULL;
}

static void add_measured(struct appendix_table *table, const struct node *const *views,
                         size_t count)
{
    struct measurements lists[MOST_COLUMNS];
    size_t rows_before = table->count;
    for (size_t n = 0; n < count; n++)
        lists[n] = measurements_build(views[n]);
    FOR_EACH_RESULT (result) {
        if (!result->in_appendix)
            continue;
        struct strings cells = {0}, blanks = {0};
        const char *label = NULL;
        for (size_t n = 0; n < count; n++) {
            const struct measurement *row = find_row(&lists[n], result);
            strings_add(&cells, row && row->known ? text_string(&row->measured) : "?");
            label = row && row->known ? result->label : label;
        }
        if (label && table->count == rows_before) {
            while (blanks.count < count)
                strings_add(&blanks, "");
            add_row(table, "Measured", blanks, true);
        }
        if (label)
            add_row(table, label, cells, false);
        else
            strings_free(&cells);
    }
    for (size_t n = 0; n < count; n++)
        measurements_free(&lists[n]);
}

static void add_views(struct appendix *appendix, const struct hardware *piece, size_t first)
{
    const struct node *const *views = piece->views + first;
    size_t count = MIN(piece->count - first, MOST_COLUMNS), row_count;
    struct text title = {0};
    if (piece->copies > 1)
        text_addf(&title, "%zu x ", piece->copies);
    text_addf(&title, "%s%s%s", value_name(piece->views[0]),
              fact_is_true(node_get(views[0], "software")) ? " (software)" : "",
              first ? ", continued" : "");
    struct appendix_table table = {.title = text_take(&title)};
    struct comparison *rows = comparison_build(views, count, COMPARE_REPORTED, &row_count);
    for (size_t i = 0; i < row_count; i++) /* the first names the APIs */
        add_row(&table, i ? rows[i].label : "Reported", rows[i].cells, i == 0);
    free(rows);
    add_measured(&table, views, count);
    ARRAY_APPEND(appendix->tables, appendix->table_count, table);
    for (size_t n = 0; n < count; n++)
        cite_limits(views[n], &appendix->sentences);
}

static void add_hardware(struct appendix *appendix, const struct node *device)
{
    struct appendix_table table = {0};
    struct card card = hardware_card_build(device, false);
    for (size_t i = 0; i < card.count; i++) {
        struct strings cells = {0};
        strings_add(&cells, card.rows[i].text);
        add_row(&table, card.rows[i].label, cells, false);
    }
    card_free(&card);
    if (table.count) {
        table.title = str_format("%s, hardware", value_name(device));
        ARRAY_APPEND(appendix->tables, appendix->table_count, table);
    }
}

static void add_caveats(struct appendix *appendix, const struct node *report)
{
    char *notice = summary_notice(report);
    if (*notice)
        strings_add(&appendix->caveats, notice);
    free(notice);
    FOR_EACH_NODE (node, report)
        for (size_t i = 0; i < node->finding_count; i++)
            if (node->findings[i].severity == SEVERITY_WARNING)
                strings_addf(&appendix->caveats, "Warning for %s%s%s: %s", value_name(node),
                             node->kind == NODE_DEVICE ? " in " : "",
                             node->kind == NODE_DEVICE ? node->api->title : "",
                             node->findings[i].message);
}

static char *describe_method(const struct node *report, bool folded)
{
    bool measured = false;
    FOR_EACH_DEVICE (device, report)
        FOR_EACH_RESULT (result)
            measured |= result->in_appendix && fact_known(node_get(device, result_key(result)));
    struct text out = {0};
    text_add(&out, "Reported values are the drivers' own answers (units and clock from any API "
                   "that tells them)");
    if (node_text(report, "report.source", NULL))
        text_addf(&out, ", taken from a %s dump", node_text(report, "report.source", ""));
    else if (node_text(report, "report.tool", NULL))
        text_addf(&out, ", read with devinfo %s", node_text(report, "report.tool", ""));
    if (node_text(report, "report.created", NULL))
        text_addf(&out, " on %.10s", node_text(report, "report.created", ""));
    text_add(
        &out,
        measured
            ? ". A measured size is the largest for which a small kernel ran and the host verified "
              "its output; "
              "it is a lower bound, and says so, where the search met no failure or was cut short. "
              "Timed values come from repeated launches of a few milliseconds, one device at a "
              "time, and are "
              "the best that was seen. They hold for these kernels and drivers, and a size above "
              "the reported "
              "one is not portable."
            : ". Nothing was measured.");
    if (measured && folded)
        text_add(&out, " Of several alike devices, the first one's figures are given.");
    text_add(&out, " A question mark is a value that the API does not give, or that is unknown.");
    return text_take(&out);
}

struct appendix appendix_build(const struct node *report)
{
    struct appendix appendix = {0};
    size_t count;
    bool folded = false;
    struct hardware *pieces = summary_pieces(report, &count);
    add_host(&appendix, node_child(report, "host"));
    for (size_t i = 0; i < count; i++) {
        folded |= pieces[i].first_alike < i;
        if (pieces[i].first_alike == i)
            add_hardware(&appendix, pieces[i].views[0]);
        for (size_t first = 0; pieces[i].first_alike == i && first < pieces[i].count;
             first += MOST_COLUMNS)
            add_views(&appendix, &pieces[i], first);
    }
    summary_free_pieces(pieces, count);
    add_caveats(&appendix, report);
    appendix.method = describe_method(report, folded);
    return appendix;
}

void appendix_free(struct appendix *appendix)
{
    for (size_t t = 0; t < appendix->table_count; t++) {
        for (size_t i = 0; i < appendix->tables[t].count; i++)
            strings_free(&appendix->tables[t].rows[i].cells);
        free(appendix->tables[t].rows);
        free(appendix->tables[t].title);
    }
    free(appendix->tables);
    strings_free(&appendix->sentences);
    strings_free(&appendix->caveats);
    free(appendix->method);
}
