#include "cli/cli.h"
#include "cli/output.h"
#include "worker/worker.h"

const struct command commands[] = {
    [COMMAND_SHOW] = {"show", "", "the host, a table of devices, and a card for each (the default)",
                      command_show},
    [COMMAND_LIST] = {"list", "", "one line for each device", command_list},
    [COMMAND_GET] = {"get", "KEY...", "bare values, one line for each device", command_get},
    [COMMAND_PROBE] = {"probe", "[NAME...|all]", "measure what the devices really do",
                       command_probe},
    [COMMAND_REPORT] = {"report", "", "every property, then the probes", command_report},
    [COMMAND_CHECK] = {"check", "EXPR...", "test requirements, such as 'gpu and fp64'",
                       command_check},
    [COMMAND_DOCTOR] = {"doctor", "", "why a device is missing or broken, and the fix",
                        command_doctor},
    [COMMAND_HEALTH] = {"health", "", "whether each GPU is sound, and its speed normal",
                        command_health},
    [COMMAND_DIFF] = {"diff", "OLD [NEW...]", "a report against this machine, another, or a fleet",
                      command_diff},
    [COMMAND_COMPARE] = {"compare", "FILE...", "the devices of reports and dumps, side by side",
                         command_compare},
    [COMMAND_KERNEL] = {"kernel", "FILE...",
                        "whether your own kernels fit, spill, and fill the GPU", command_kernel},
    [COMMAND_KEYS] = {"keys", "[KEY]", "each key's meaning, unit and native source", command_keys},
};

extern const char built_from_commit[]; /* see the Makefile */

static void add_version(struct text *out)
{
    text_addf(out, "devinfo " DEVINFO_VERSION "\nCommit: %s\n", built_from_commit);
    FOR_EACH_API (api)
        if (api->registry)
            text_addf(out, "%s registry: %s\n", api->title, api->registry);
}

static enum exit_code run(const struct options *options)
{
    if (!options->help && !options->version)
        return commands[options->command].run(options);
    struct text out = {0};
    if (options->help)
        options_help(options, &out);
    else
        add_version(&out);
    return output_write("-", &out);
}

int main(int argc, char **argv)
{
    process_take_role(argc, argv, worker_roles);
    os_on_fatal_signal(process_kill_all);
    struct options options;
    enum exit_code code = options_parse(&options, argc, argv) ? run(&options) : EXIT_USAGE;
    options_free(&options);
    return (int)code;
}
