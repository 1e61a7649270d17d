#include "render/view.h"

#include "render/measured.h"
#include "render/plot.h"
#include "render/summary.h"
#include "render/value.h"

#include <stdlib.h>

static void add_display(xmlNode *element, const struct fact *fact)
{
    struct text display = {0};
    value_describe(&display, fact);
    xml_set(element, "display", display.data);
    text_free(&display);
}

static void set_and_free(xmlNode *element, const char *name, char *value)
{
    xml_set(element, name, value);
    free(value);
}

static void add_measurements(xmlNode *element, const struct node *device)
{
    struct measurements list = measurements_build(device);
    for (const struct measurement *row = list.rows; row && row < list.rows + list.count; row++) {
        xmlNode *added = xml_add(element, "measured", row->measured.data);
        xml_set(added, "key", row->key);
        xml_set(added, "label", row->label);
        xml_set(added, "known", row->known ? "true" : "false");
        xml_set(added, "reported", row->reported.data);
        xml_set(added, "aside", row->aside.data);
        xml_set(added, "verdict", row->verdict);
        xml_set(added, "note", row->note.data);
    }
    measurements_free(&list);
    size_t count;
    struct plot *plots = plots_build(device, &count);
    for (size_t i = 0; i < count; i++) {
        xmlNode *added = xml_add(element, "plot", NULL);
        xml_set(added, "key", plots[i].key);
        xml_set(added, "title", plots[i].title);
        plot_draw_svg(added, &plots[i]);
    }
    plots_free(plots, count);
}

static void add_view(xmlNode *parent, const struct node *device)
{
    xmlNode *element = xml_add(parent, "view", NULL);
    xml_set(element, "id", device->id);
    xml_set(element, "name", value_name(device));
    xml_set(element, "type", value_type(device));
    set_and_free(element, "api", value_api(device));
    set_and_free(element, "driver", value_driver(device));
    xml_set(element, "fp64", value_brief(node_get(device, "fp64")).text);
    xml_set(element, "local", value_brief(node_get(device, "mem.local")).text);
    struct card card = card_build(device);
    for (size_t i = 0; i < card.count; i++) {
        xmlNode *line = xml_add(element, "line", card.rows[i].text);
        xml_set(line, "label", card.rows[i].label);
        xml_set(line, "compared", card.rows[i].compared ? "true" : NULL);
    }
    card_free(&card);
    add_measurements(element, device);
}

static void add_unit(xmlNode *summary, const struct unit *unit)
{
    xmlNode *element = xml_add(summary, "unit", NULL);
    xml_set(element, "name", value_name(unit->views[0]));
    size_t count;
    struct comparison *rows = comparison_build(unit->views, unit->count, true, &count);
    for (size_t i = 0; i < count; i++) {
        xmlNode *row = xml_add(element, "row", NULL);
        xml_set(row, "label", rows[i].label);
        xml_set(row, "differs", rows[i].differs ? "true" : NULL);
        for (size_t n = 0; n < unit->count; n++)
            xml_add(row, "cell", rows[i].cells.items[n]);
    }
    comparison_free(rows, count);
    for (size_t n = 0; n < unit->count; n++)
        add_view(element, unit->views[n]);
}

xmlDoc *view_document(const struct node *report)
{
    xmlDoc *document = xml_document(report, add_display);
    xmlNode *summary = xml_add(document->children, "summary", NULL);
    set_and_free(summary, "host", summary_host(report));
    set_and_free(summary, "notice", summary_notice(report));
    size_t count;
    struct unit *units = summary_units(report, &count);
    for (size_t i = 0; i < count; i++)
        add_unit(summary, &units[i]);
    summary_free_units(units, count);
    FOR_EACH_NODE (node, report) {
        xmlNode *title = xml_add(summary, "title", value_name(node));
        xml_set(title, "id", node->id);
    }
    return document;
}
