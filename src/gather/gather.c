#include "gather/gather.h"

#include "analyse/derive/physical.h"
#include "analyse/derive/portable.h"
#include "analyse/filter/anonymize.h"
#include "analyse/filter/select.h"
#include "base/mem.h"
#include "doctor/doctor.h"
#include "host/host.h"
#include "import/import.h"
#include "model/keys.h"
#include "model/lookup.h"
#include "model/value.h"
#include "os/os.h"
#include "probe/probe.h"
#include "worker/cache.h"
#include "worker/worker.h"

#include <string.h>
#include <time.h>

bool gather_parse_probes(const char *names, unsigned *chosen)
{
    struct strings list = {0};
    strings_split(&list, names, ", ");
    bool valid = true;
    for (size_t i = 0; valid && i < list.count; i++) {
        const char *name = list.items[i];
        unsigned bits = str_equal_nocase(name, "all") ? probe_all() : probe_bit(name);
        if (!bits && !str_equal_nocase(name, "none"))
            valid = !say_error("unknown probe '%s'; see devinfo probe --list", name);
        *chosen |= bits;
    }
    strings_free(&list);
    return valid;
}

/* Adds all that the keys are derived from, under every spelling. */
static void complete(struct strings *keys, unsigned apis)
{
    bool may_borrow = (apis & (apis - 1)) != 0 && physical_lends(keys);
    if (may_borrow || strings_has_nocase(keys, "physical"))
        strings_split(keys, "physical " PHYSICAL_INPUTS, " ");
    for (size_t i = 0, given = keys->count; i < given; i++)
        for (enum api_id api = 0; api < API_COUNT; api++)
            if (apis & API_BIT(api))
                portable_sources(keys->items[i], api, keys);
    strings_make_set(keys);
    for (size_t i = 0, given = keys->count; i < given; i++)
        lookup_spellings(keys->items[i], keys);
    strings_make_set(keys);
}

static bool wants_prefix(const struct strings *wanted, const char *prefix)
{
    for (size_t i = 0; wanted && i < wanted->count; i++)
        if (strncasecmp(wanted->items[i], prefix, strlen(prefix)) == 0)
            return true;
    return !wanted;
}

static struct node *begin_report(const struct strings *wanted)
{
    struct node *report = node_new(NULL, NODE_REPORT, "report"),
                *host = node_new(report, NODE_HOST, "host");
    char created[32];
    strftime(created, sizeof created, "%Y-%m-%dT%H:%M:%SZ", gmtime(&(time_t){time(NULL)}));
    node_put_value(report, key_about("report.tool"), DEVINFO_VERSION);
    node_put_value(report, key_about("report.created"), "%s", created);
    if (wants_prefix(wanted, "host."))
        host_collect(host, "");
    if (wants_prefix(wanted, "host.env."))
        host_collect_variables(host);
    if (wants_prefix(wanted, "host.gpu"))
        host_collect_gpus(host, "", wants_prefix(wanted, "host.gpu["));
    return report;
}

static char *replace_cache(struct node *device)
{
    return cache_make_private(&device->locator.environment) ? cache_folder_of(device) : NULL;
}

static void run_probes(struct node *report, const struct needs *needs,
                       const struct options *options, const struct worker_options *worker)
{
    double usual_budget = needs->probes == probe_all() ? 30 : 15;
    const struct probe_options probing = {options->budget > 0 ? options->budget : usual_budget,
                                          options->exhaustive, say_progress, replace_cache};
    FOR_EACH_DEVICE (device, report) {
        struct compute *compute = worker_compute(device, worker);
        if (needs->code)
            probe_user_code(device, compute, needs->code);
        else
            probe_device(device, compute, needs->probes, &probing);
        free(compute);
    }
}

static void warn_of_findings(const struct node *report)
{
    FOR_EACH_NODE (node, report)
        for (size_t i = 0; i < node->finding_count; i++)
            if (node->findings[i].severity == SEVERITY_WARNING)
                say_warning("%s: %s", node->kind == NODE_API ? value_name(node) : node->id,
                            node->findings[i].message);
}

static struct node *gather_live(const struct options *options, struct needs *needs, unsigned apis)
{
    static const char *const identity[] = {"name", "uuid", "pci"};
    select_add_inputs(&options->selectors, &needs->keys);
    for (size_t i = 0; i < COUNT_OF(identity) && (needs->probes || needs->code || needs->diagnosis);
         i++)
        strings_add(&needs->keys, identity[i]);
    if (needs->probes)
        probe_add_inputs(&needs->keys);
    if (needs->diagnosis)
        doctor_add_inputs(&needs->keys);
    if (!needs->everything)
        complete(&needs->keys, apis);
    const struct strings *wanted = needs->everything ? NULL : &needs->keys;
    struct worker_options worker = {.timeout = options->timeout,
                                    .chatter = options->verbose ? say_chatter : NULL,
                                    .wanted = wanted};
    if (needs->diagnosis) /* which changes nothing on the machine */
        cache_make_private(&worker.environment);
    struct node *report = begin_report(wanted);
    worker_list(report, apis, &worker);
    FOR_EACH_DEVICE (device, report) {
        portable_derive(device, wanted);
        for (size_t i = 0; i < COUNT_OF(identity); i++)
            portable_sources(identity[i], node_api(device), &device->locator.identity);
    }
    if (!wanted || strings_has_nocase(wanted, "physical"))
        physical_match(report);
    if (apis == API_ALL && (!wanted || strings_has_nocase(wanted, "host.gpu[].name")))
        physical_note_unseen(report);
    if (needs->diagnosis)
        doctor_examine(report, apis != API_ALL, &worker);
    select_devices(report, &options->selectors, apis, NULL);
    if (needs->diagnosis)
        doctor_try_kernels(report, &worker, say_progress);
    else if (needs->probes || needs->code)
        run_probes(report, needs, options, &worker);
    say_progress_done();
    strings_free(&worker.environment);
    return report;
}

void gather_anonymize(struct node *report)
{
    struct os_identity identity;
    os_identify(&identity);
    struct whereabouts here = {.host = identity.host};
    os_list_accounts(&here.users, &here.homes);
    anonymize(report, &here);
    strings_free(&here.users);
    strings_free(&here.homes);
}

struct node *gather(const struct options *options, struct needs *needs)
{
    unsigned apis = needs->apis & select_apis(&options->selectors);
    if (!apis && needs->apis) /* the selectors win, and the keys will be unknown */
        apis = select_apis(&options->selectors);
    struct text error = {0};
    struct node *report =
        options->from ? import_file(options->from, &error) : gather_live(options, needs, apis);
    if (!report)
        say_file_error(options->from, &error);
    else if (options->from)
        select_devices(report, &options->selectors, apis, NULL);
    if (report && options->anonymize)
        gather_anonymize(report);
    if (report && !options->from && !needs->diagnosis)
        warn_of_findings(report);
    strings_free(&needs->keys);
    return report;
}

enum exit_code gather_verdict(const struct options *options, const struct node *report)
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
