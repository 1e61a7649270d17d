#include "cli/output.h"

/* Some measured facts only say how a probe went. */
static bool is_result(const char *key)
{
    return !str_ends(key, ".seconds") && !str_ends(key, ".stop") && !str_ends(key, ".detail") &&
           !str_ends(key, ".stack") && !str_ends(key, ".fails_at");
}

static enum exit_code judge(const struct options *options, const struct node *report)
{
    if (!node_device_count(report))
        return ask_verdict(options, report);
    FOR_EACH_DEVICE (device, report)
        for (size_t i = 0; i < device->fact_count; i++)
            if (device->facts[i]->about.origin == FACT_MEASURED && fact_known(device->facts[i]) &&
                is_result(device->facts[i]->about.key))
                return EXIT_DONE;
    say_error("no device has a measured value");
    return EXIT_UNKNOWN;
}

enum exit_code command_probe(const struct options *options)
{
    if (options->list) {
        struct text out = {0};
        for (size_t i = 0; probes[i]; i++)
            if (probes[i]->summary)
                text_addf(&out, "%-9s %s%s\n", probes[i]->name, probes[i]->summary,
                          probes[i]->by_default ? " (default)" : "");
        return output_write("-", &out);
    }
    task_set chosen = options->arguments.count ? 0 : tasks_by_default();
    for (size_t i = 0; i < options->arguments.count; i++)
        if (!ask_parse_probes(options->arguments.items[i], &chosen))
            return EXIT_USAGE;
    return output_documents(options, VIEW_MEASURED,
                            (struct needs){.apis = API_ALL, .probes = chosen}, judge);
}
