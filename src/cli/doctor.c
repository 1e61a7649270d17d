#include "cli/output.h"

static enum exit_code judge(const struct options *options, const struct node *report)
{
    return node_first_warning(report) ? EXIT_UNMET : ask_verdict(options, report);
}

enum exit_code command_doctor(const struct options *options)
{
    return output_documents(options, VIEW_DIAGNOSIS,
                            (struct needs){.apis = API_ALL, .diagnosis = true}, judge);
}
