/* The commands that only describe: show, list and report. */
#include "cli/output.h"

enum exit_code command_show(const struct options *options)
{
    return output_documents(options, options->all ? VIEW_ALL : VIEW_CARDS,
                            (struct needs){.apis = API_ALL}, ask_verdict);
}

enum exit_code command_list(const struct options *options)
{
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
