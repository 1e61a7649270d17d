#include "cli/ask.h"

#include "model/value.h"

#include <stdlib.h>

bool ask_parse_probes(const char *names, task_set *chosen)
{
    struct strings list = {0};
    strings_split(&list, names, ", ");
    bool valid = true;
    for (size_t i = 0; valid && i < list.count; i++) {
        const char *name = list.items[i];
        task_set bits =
            str_equal_nocase(name, "all") ? tasks_all() : tasks_named(name) & tasks_all();
        if (!bits && !str_equal_nocase(name, "none"))
            valid = !say_error("unknown probe '%s'; see devinfo probe --list", name);
        *chosen |= bits;
    }
    strings_free(&list);
    return valid;
}

static void warn_of_findings(const struct node *report)
{
    FOR_EACH_NODE (node, report)
        for (size_t i = 0; i < node->finding_count; i++)
            if (node->findings[i].severity == SEVERITY_WARNING)
                say_warning("%s: %s", node->kind == NODE_API ? value_name(node) : node->id,
                            node->findings[i].message);
}

struct node *ask(const struct options *options, struct needs *needs)
{
    const struct gather_request request = {.needs = *needs,
                                           .from = options->from,
                                           .selectors = &options->selectors,
                                           .timeout = options->timeout,
                                           .budget = options->budget,
                                           .load_seconds = options->load_seconds,
                                           .exhaustive = options->exhaustive,
                                           .anonymize = options->anonymize,
                                           .progress = say_progress,
                                           .chatter = options->verbose ? say_chatter : NULL};
    struct text error = {0};
    struct node *report = gather(&request, &error);
    say_progress_done();
    if (!report && !options->from) {
        say_error("%s", error.data);
        text_free(&error);
    } else if (!report)
        say_file_error(options->from, &error);
    else if (!options->from && !needs->diagnosis)
        warn_of_findings(report);
    strings_free(&needs->keys);
    return report;
}

enum exit_code ask_verdict(const struct options *options, const struct node *report)
{
    if (node_device_count(report))
        return EXIT_DONE;
    char *selection = strings_join(&options->selectors, "' or '");
    say_error(*selection      ? "no device matches '%s'; see devinfo list"
              : options->from ? "the file holds no device"
                              : "no device was found; to see why, run devinfo doctor",
              selection);
    free(selection);
    return EXIT_NO_DEVICE;
}

struct requirement *ask_parse_requirement(const char *place, const char *text,
                                          struct key_resolver resolver)
{
    struct text error = {0};
    size_t offset;
    struct requirement *requirement = requirement_parse(text, resolver, &error, &offset);
    if (!requirement)
        say_error("%scolumn %zu of '%.200s': %s", place, str_width(text, offset) + 1, text,
                  error.data);
    text_free(&error);
    return requirement;
}
