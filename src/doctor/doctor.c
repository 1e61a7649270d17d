#include "doctor/library.h"

#include "analyse/derive/portable.h"
#include "base/mem.h"

#include <string.h>

void doctor_add_inputs(struct strings *keys)
{
    strings_split(keys,
                  "name type software vendor vendor.id pci physical compute opencl vulkan opengl "
                  "driver.name host.container host.gpu[].name",
                  " ");
}

struct node *exam_try(const struct ward *ward, const char *driver, const char *change)
{
    struct strings environment = {0};
    if (change)
        strings_add(&environment, change);
    struct worker_options options = *ward->exam->worker;
    options.exits_in_full = driver != NULL;
    struct node *api = worker_try(ward->id, driver, &environment, &options);
    FOR_EACH_DEVICE (device, api)
        portable_derive(device, ward->exam->worker->wanted);
    strings_free(&environment);
    return api;
}

size_t exam_count_hardware(const struct node *root)
{
    size_t count = 0;
    FOR_EACH_DEVICE (device, root)
        count += fact_is_false(node_get(device, "software"));
    return count;
}

/* Of the listing's findings, the faults stay and get a fix. The rest is explained anew. */
static void review_findings(const struct exam *exam, struct node *node)
{
    static const char *const fixes[][2] = {
        {"fail-together", "mend any driver that is registered twice; else rename the manifest of "
                          "one that you do not need to end in .disabled"},
        {"no-worker", "raise the limit on processes, or free memory"},
        {"", UPDATE_OR_SET_ASIDE}};
    struct finding *findings = node->findings;
    size_t count = node->finding_count;
    node->findings = NULL;
    node->finding_count = 0;
    for (size_t i = 0; i < count; i++) {
        const struct finding *finding = &findings[i];
        size_t row = 0;
        while (*fixes[row][0] && !str_equal(fixes[row][0], finding->code))
            row++;
        bool complete = strstr(finding->message, FINDING_FIX) ||
                        str_has_word("bad-loader registered-twice", finding->code);
        struct text message = {0};
        enum severity severity = SEVERITY_WARNING;
        text_add(&message, finding->message);
        if (node->kind == NODE_DEVICE && node_api(node) == API_GL &&
            str_equal(finding->code, "driver-error"))
            severity = explain_no_start(exam, node, &message);
        else if (!complete)
            text_addf(&message, FINDING_FIX "%s.", fixes[row][1]);
        if (finding->severity == SEVERITY_WARNING)
            node_add_finding(node, severity, finding->code, "%s", message.data);
        text_free(&message);
        free(finding->code);
        free(finding->message);
    }
    free(findings);
}

static void examine_api(struct exam *exam, struct node *node)
{
    struct ward ward = {exam, node, apis[node_api(node)], node_api(node),
                        .must_work = !node_device_count(exam->is_partial ? node : exam->report)};
    if (examine_loader(&ward)) {
        examine_variables(&ward);
        examine_places(&ward);
        examine_unregistered(&ward);
        explain_twice(&ward);
    }
    for (size_t i = 0; i < ward.registration_count; i++) {
        free(ward.registrations[i].path);
        node_free(ward.registrations[i].alone);
    }
    free(ward.registrations);
    for (size_t i = 0; i < ward.libraries.count; i++)
        exam->has_rocm |= strstr(ward.libraries.items[i], "libamdocl") != NULL;
    strings_free(&ward.libraries);
}

void doctor_examine(struct node *report, bool named, const struct worker_options *options)
{
    struct exam exam = {report, node_child(report, "host"), options, .is_partial = named};
    library_list_folders(&exam.library_folders);
    FOR_EACH_NODE (node, report)
        review_findings(&exam, node);
    for (struct node *node = report->first_child; node; node = node->next_sibling)
        if (node->kind == NODE_API)
            examine_api(&exam, node);
    examine_kernel_module(&exam);
    examine_nodes(&exam);
    examine_gpus(&exam);
    if (!node_device_count(report) && !node_first_warning(report))
        node_add_finding(exam.host, SEVERITY_WARNING, "no-devices",
                         "No driver finds a device. Fix: install your GPU's driver, or one for the "
                         "CPU: PoCL, lavapipe or llvmpipe.");
    strings_free(&exam.library_folders);
}
