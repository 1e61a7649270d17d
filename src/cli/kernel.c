#include "cli/output.h"
#include "kernel/source.h"

#include "analyse/filter/select.h"

static enum exit_code judge(const struct options *options, const struct node *report)
{
    if (!node_device_count(report))
        return ask_verdict(options, report);
    bool any_answer = false, any_fault = false;
    FOR_EACH_DEVICE (device, report) {
        any_answer |= fact_known(node_get(device, "kernel.builds"));
        any_fault |= fact_is_false(node_get(device, "kernel.builds"));
        for (size_t i = 0; i < device->fact_count; i++)
            any_fault |=
                str_ends(device->facts[i]->about.key, "].fits") && fact_is_false(device->facts[i]);
    }
    return any_fault ? EXIT_UNMET : any_answer ? EXIT_DONE : EXIT_UNKNOWN;
}

enum exit_code command_kernel(const struct options *options)
{
    if (options->arguments.count != 1)
        return say_error("'kernel' needs one file: OpenCL C, a GLSL compute shader or SPIR-V");
    struct source source;
    enum exit_code code = EXIT_USAGE;
    struct text error = {0};
    const struct source_options building = {.definitions = &options->definitions,
                                            .includes = &options->includes};
    if (!source_read(&source, options->arguments.items[0], &building, &error))
        say_file_error(options->arguments.items[0], &error);
    else if (!(source.apis & select_apis(&options->selectors)))
        say_error("%s is not for the API that -d selects", options->arguments.items[0]);
    else
        code = output_documents(options, VIEW_KERNEL,
                                (struct needs){.apis = source.apis, .code = &source.code}, judge);
    source_free(&source);
    return code;
}
