#include "kernel/judge.h"

#include "base/mem.h"
#include "model/keys.h"
#include "model/units.h"

#include <inttypes.h>

enum { MOST_LOG_LINES = 200 };
static const char not_told[] = "the driver does not say";

struct subject {
    struct node *device;
    size_t index;
};

/* A NULL value is unknown. */
static void put(struct subject subject, const char *list, const char *member, const char *value)
{
    char *key = str_format("%s[%zu]%s", list, subject.index, member);
    struct fact fact = {.about = *key_about(key),
                        .status = value ? FACT_OK : FACT_UNSUPPORTED,
                        .text = value ? value : not_told};
    fact.about.key = key;
    node_put(subject.device, &fact);
    free(key);
}

static void put_number(struct subject subject, const char *member, int64_t value)
{
    char *digits = str_format("%" PRId64, value);
    put(subject, "kernel", member, value < 0 ? NULL : digits);
    free(digits);
}

static int64_t limit_of(const struct node *device, const char *key)
{
    uint64_t value;
    return fact_u64(node_get(device, key), &value) ? (int64_t)MIN(value, (uint64_t)INT64_MAX)
                                                   : STAT_UNKNOWN;
}

/* An API may not tell a kernel's local memory, and yet build none that has too much. */
static const char *judge_fit(struct text *sentence, const struct node *device,
                             const struct inspected_kernel *kernel, int64_t group_max)
{
    int64_t local = kernel->stats.value[STAT_LOCAL_BYTES], limit = limit_of(device, "mem.local");
    if (limit >= 0 && local > limit) {
        text_addf(
            sentence,
            "does not fit: it needs %s of local memory per work-group, and the device reports %s",
            units_exact_bytes((uint64_t)local).text, units_exact_bytes((uint64_t)limit).text);
        return "false";
    }
    if (group_max >= 0 && kernel->declared_group > group_max) {
        text_addf(sentence,
                  "does not fit: it declares %" PRId64
                  " work-items per group, and may have %" PRId64,
                  kernel->declared_group, group_max);
        return "false";
    }
    bool known = (local >= 0 && limit >= 0) || (device->api->abilities & CAN_REFUSE_LOCAL);
    text_add(sentence, known ? "fits" : "builds, but its local memory is not known");
    return known ? "true" : NULL;
}

/* Scratch memory holds spills and indexed arrays alike. Only a driver that tells registers too is
 * believed about it: PoCL names the same size for every kernel. */
static const char *judge_spills(struct text *sentence, const struct kernel_stats *stats,
                                int64_t spilled)
{
    int64_t scratch =
        stats->value[STAT_REGISTERS] >= 0 ? stats->value[STAT_SCRATCH_BYTES] : STAT_UNKNOWN;
    const char *spills = spilled > 0 ? "true" : spilled == 0 || scratch == 0 ? "false" : NULL;
    text_add(sentence, !spills       ? "; the driver does not say whether it spills"
                       : spilled > 0 ? "; it spills"
                                     : "; it does not spill");
    if (scratch > 0)
        text_addf(sentence, ", %s keeps %s per work-item in scratch memory",
                  spilled > 0 ? "and" : "but", units_exact_bytes((uint64_t)scratch).text);
    text_add(sentence, ".");
    return spills;
}

static void put_kernel(struct subject subject, const struct inspected_kernel *kernel)
{
    const int64_t *value = kernel->stats.value;
    int64_t spilled = kernel_stats_spilled(&kernel->stats),
            device_max = limit_of(subject.device, "group.max");
    int64_t group_max = value[STAT_GROUP_MAX] >= 0 ? value[STAT_GROUP_MAX] : device_max;
    put(subject, "kernel", ".name", kernel->name);
    put_number(subject, ".local", value[STAT_LOCAL_BYTES]);
    put_number(subject, ".private", value[STAT_SCRATCH_BYTES]);
    put_number(subject, ".registers", value[STAT_REGISTERS]);
    put_number(subject, ".spilled", spilled);
    put_number(subject, ".group", kernel->declared_group);
    put_number(subject, ".group.max", group_max);
    struct text sentence = {0};
    text_addf(&sentence, "%s ", kernel->name);
    /* Either figure can be lower than what runs: NVIDIA's for a kernel, and ROCm's for the
     * device. */
    put(subject, "kernel", ".fits",
        judge_fit(&sentence, subject.device, kernel, MAX(device_max, group_max)));
    put(subject, "kernel", ".spills", judge_spills(&sentence, &kernel->stats, spilled));
    put(subject, "kernel", ".verdict", sentence.data);
    text_free(&sentence);
}

static void put_log(struct node *device, const char *log)
{
    struct strings lines = {0};
    strings_split(&lines, log, "\r\n");
    for (size_t i = 0; i < MIN(lines.count, MOST_LOG_LINES + 1); i++) {
        char *line = i < MOST_LOG_LINES ? str_format("| %s", lines.items[i])
                                        : str_format("(%zu more lines)", lines.count - i);
        put((struct subject){device, i}, "kernel.log", "", line);
        free(line);
    }
    strings_free(&lines);
}

void kernel_judge(struct node *device, struct compute *compute, const struct user_code *code)
{
    const struct property *builds = key_about("kernel.builds");
    struct inspection *found = mem_zeroed(1, sizeof *found);
    enum compute_status status = compute_inspect(compute, code, found);
    compute_close(compute);
    if (status)
        node_put_unknown(device, builds, status == COMPUTE_TIMEOUT ? FACT_TIMEOUT : FACT_ERROR,
                         "%s", compute->error);
    else if (found->outcome == INSPECTION_NOT_POSSIBLE)
        node_put_unknown(device, builds, FACT_UNSUPPORTED, "%s", found->log);
    else
        node_put_value(device, builds, found->outcome == INSPECTION_BUILT ? "true" : "false");
    if (fact_is_false(node_get(device, builds->key)))
        put_log(device, found->log);
    for (size_t i = 0; fact_is_true(node_get(device, builds->key)) && i < found->count; i++)
        put_kernel((struct subject){device, i}, &found->kernels[i]);
    free(found);
}
