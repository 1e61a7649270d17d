#include "render/summary.h"

#include "base/mem.h"
#include "render/value.h"

char *summary_host(const struct node *report)
{
    const struct node *host = node_child(report, "host");
    struct text line = {0};
    uint64_t cores;
    text_add(&line, node_text(host, "host.cpu", node_text(host, "host.arch", "")));
    if (fact_u64(node_get(host, "host.cores"), &cores))
        text_join(&line, ", ", "%s core%s", units_count(cores).text, cores == 1 ? "" : "s");
    if (fact_known(node_get(host, "host.memory")))
        text_join(&line, ", ", "%s", value_brief(node_get(host, "host.memory")).text);
    if (node_text(host, "host.os", NULL))
        text_join(&line, "; ", "%s", node_text(host, "host.os", ""));
    if (!line.length)
        text_add(&line, "unknown");
    if (node_text(report, "report.source", NULL))
        text_addf(&line, " (from a %s dump)", node_text(report, "report.source", ""));
    return text_take(&line);
}

char *summary_notice(const struct node *report)
{
    size_t count = node_device_count(report);
    if (!count)
        return str_copy("No device was found.");
    FOR_EACH_DEVICE (device, report)
        if (!fact_is_true(node_get(device, "software")))
            return str_copy("");
    /* A selection or a dump says nothing of the devices that it left out. */
    if (node_get(report, "report.selection") || node_get(report, "report.source"))
        return str_copy("");
    return count == 1 ? str_copy("No hardware GPU: the only device runs on the CPU.")
                      : str_format("No hardware GPU: all %zu devices run on the CPU.", count);
}

struct unit *summary_units(const struct node *report, size_t *count)
{
    struct unit *units = NULL;
    struct node *positions = node_new(NULL, NODE_REPORT, ""); /* by physical number */
    *count = 0;
    FOR_EACH_DEVICE (device, report) {
        const char *physical = fact_value(node_get(device, "physical"));
        uint64_t index;
        if (!physical || !fact_u64(node_get(positions, physical), &index) || index >= *count) {
            index = *count;
            ARRAY_APPEND(units, *count, (struct unit){0});
            node_put_value(positions, &(struct property){.key = physical, .type = FACT_INTEGER},
                           "%zu", (size_t)index);
        }
        ARRAY_APPEND(units[index].views, units[index].count, device);
    }
    node_free(positions);
    return units;
}

void summary_free_units(struct unit *units, size_t count)
{
    for (size_t i = 0; i < count; i++)
        free(units[i].views);
    free(units);
}

char *summary_hardware(const struct node *report)
{
    size_t count;
    struct unit *units = summary_units(report, &count);
    struct strings names = {0}, software = {0};
    struct text line = {0};
    for (size_t i = 0; i < count; i++)
        strings_add(fact_is_true(node_get(units[i].views[0], "software")) ? &software : &names,
                    value_name(units[i].views[0]));
    for (size_t i = 0; i < names.count; i++) {
        size_t alike = 0;
        for (size_t n = i; n < names.count; n++)
            alike += str_equal(names.items[n], names.items[i]);
        if (str_index(names.items[i], (const char *const *)names.items, i) >= 0)
            continue;
        text_join(&line, ", ", alike > 1 ? "%zu x " : "", alike);
        text_add(&line, names.items[i]);
    }
    if (software.count || !count)
        text_join(&line, ", ", "%zu%s device%s", software.count, count ? " software" : "",
                  software.count == 1 ? "" : "s");
    strings_free(&names);
    strings_free(&software);
    summary_free_units(units, count);
    return text_take(&line);
}

static const struct {
    const char *label, *key;
    bool should_agree;
} compared[] = {
    {"Compute units", "units", true},
    {"Clock", "clock", true},
    {"Work-group, items", "group.max", true},
    {"Subgroup, items", "subgroup.size", true},
    {"Global memory", "mem.global", false},
    {"Largest buffer", "mem.alloc", false},
    {"Local, per work-group", "mem.local", true},
    {"Constant memory", "mem.constant", true},
    {"fp16", "fp16", false},
    {"fp64", "fp64", false},
    {"int64", "int64", false},
    {"Peak fp16", "probe.flops.fp16", false},
    {"Peak fp32", "probe.flops.fp32", false},
    {"Peak fp64", "probe.flops.fp64", false},
    {"Global reads", "probe.bandwidth.global", false},
    {"Local reads", "probe.bandwidth.local", false},
    {"Upload", "probe.bandwidth.upload", false},
    {"Download", "probe.bandwidth.download", false},
    {"Launch and wait", "probe.launch", false},
};

struct comparison *comparison_build(const struct node *const *devices, size_t device_count,
                                    bool with_reported, size_t *count)
{
    struct comparison *rows = NULL, api = {.label = "API"}, driver = {.label = "Driver"};
    *count = 0;
    for (size_t n = 0; n < device_count; n++) {
        strings_adopt(&api.cells, value_api(devices[n]));
        strings_adopt(&driver.cells, value_driver(devices[n]));
    }
    ARRAY_APPEND(rows, *count, api);
    ARRAY_APPEND(rows, *count, driver);
    for (size_t i = 0; i < COUNT_OF(compared); i++) {
        struct comparison row = {.label = compared[i].label};
        const char *first = NULL;
        for (size_t n = 0; n < device_count; n++) {
            const struct fact *fact = node_get(devices[n], compared[i].key);
            strings_add(&row.cells, value_brief(fact).text);
            first = first ? first : fact_value(fact);
            row.differs |=
                compared[i].should_agree && fact_known(fact) && !str_equal(first, fact->text);
        }
        if (first && (with_reported || str_starts(compared[i].key, "probe.")))
            ARRAY_APPEND(rows, *count, row);
        else
            strings_free(&row.cells);
    }
    return rows;
}

void comparison_free(struct comparison *rows, size_t count)
{
    for (size_t i = 0; i < count; i++)
        strings_free(&rows[i].cells);
    free(rows);
}
