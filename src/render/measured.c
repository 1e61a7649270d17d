#include "render/measured.h"

#include "base/mem.h"
#include "model/bound.h"
#include "model/keys.h"
#include "model/value.h"

#include <string.h>

struct row_kind {
    const char *key, *label;
    const char *claim; /* the portable key that it is compared with, or NULL */
    void (*write)(struct measurement *row, const struct node *device, const struct row_kind *kind);
    enum ability needs;
};

static const char *text_of(const struct fact *fact)
{
    return fact_known(fact) ? fact->text : "?";
}

static void write_limit(struct measurement *row, const struct node *device,
                        const struct row_kind *kind)
{
    const struct fact *fact = node_get(device, kind->key);
    struct label (*format)(uint64_t) =
        str_equal(fact->about.unit, "B") ? units_exact_bytes : units_count;
    uint64_t max = 0, fails_at, reported;
    fact_u64(fact, &max);
    bool failed = fact_u64(node_sibling(device, kind->key, "fails_at"), &fails_at);
    const char *stop = text_of(node_sibling(device, kind->key, "stop"));
    bool exact = failed && !bound_is_lower(device, kind->key);
    text_addf(&row->measured, "%s%s", exact ? "" : "at least ", format(max).text);
    if (exact)
        text_addf(&row->note, "%s fails: %s", format(fails_at).text, stop);
    else if (failed)
        text_addf(&row->note, "%s fails; the sizes between were not tried (%s)",
                  format(fails_at).text, stop);
    else
        text_addf(&row->note, "%s: %s", stop, text_of(node_sibling(device, kind->key, "detail")));
    if (kind->claim && fact_u64(node_get(device, kind->claim), &reported))
        row->verdict = max > reported                   ? "more than reported"
                       : failed && fails_at <= reported ? "less than reported"
                                                        : NULL;
}

static void write_private(struct measurement *row, const struct node *device,
                          const struct row_kind *kind)
{
    write_limit(row, device, kind);
    if (fact_known(node_get(device, "probe.private.stack")))
        text_addf(&row->note, "; stack limit %s",
                  value_brief(node_get(device, "probe.private.stack")).text);
}

static void write_spill(struct measurement *row, const struct node *device,
                        const struct row_kind *kind)
{
    uint64_t values = 0, slow_at = 0;
    fact_u64(node_get(device, kind->key), &values);
    fact_u64(node_sibling(device, kind->key, "slow_at"), &slow_at);
    const char *width = text_of(node_sibling(device, kind->key, "width"));
    text_addf(&row->measured, "%s%s", bound_is_lower(device, kind->key) ? "at least " : "",
              units_count(values).text);
    text_addf(&row->measured, str_equal(width, "1") ? " values" : " vectors of %s", width);
    text_addf(&row->note, "%s times slower at %s",
              text_of(node_sibling(device, kind->key, "slowdown")), units_count(slow_at).text);
    if (bound_is_lower(device, kind->key))
        text_add(&row->note, "; the counts between were not tried");
}

static void add_compiler_view(struct measurement *row, const struct node *device)
{
    const char *registers = node_text(device, "probe.spill.registers", NULL),
               *first = node_text(device, "probe.spill.compiler_at", NULL);
    if (registers)
        text_join(&row->note, ". ", "The compiler used %s registers", registers);
    if (first)
        text_join(&row->note, registers ? ", and " : ". The compiler ", "tells of spills at %s",
                  first);
}

static void write_works(struct measurement *row, const struct node *device,
                        const struct row_kind *kind)
{
    bool works = fact_is_true(node_get(device, kind->key));
    const struct fact *claim = kind->claim ? node_get(device, kind->claim) : NULL;
    text_add(&row->measured, works ? "works" : "fails");
    if (!works)
        text_add(&row->note, text_of(node_getf(device, "%s.detail", kind->key)));
    row->verdict = works && fact_is_false(claim)   ? "works, not advertised"
                   : !works && fact_is_true(claim) ? "advertised, but fails"
                                                   : NULL;
}

static void write_number(struct measurement *row, const struct node *device,
                         const struct row_kind *kind)
{
    const struct fact *fact = node_get(device, kind->key),
                      *claim = kind->claim ? node_get(device, kind->claim) : NULL;
    double spread;
    text_add(&row->measured, value_brief(fact).text);
    if (fact_real(node_getf(device, "%s.spread", kind->key), &spread))
        text_addf(&row->aside, "spread %.0f%%, n=%s", 100 * spread,
                  text_of(node_getf(device, "%s.samples", kind->key)));
    if (fact_known(claim) && !str_equal(fact_value(claim), fact->text))
        row->verdict = "not as reported";
}

static void write_lanes(struct measurement *row, const struct node *device,
                        const struct row_kind *kind)
{
    write_number(row, device, kind);
    text_addf(&row->note, "%s multiply-adds per clock",
              text_of(node_getf(device, "%s.per_clock", kind->key)));
}

static void write_banks(struct measurement *row, const struct node *device,
                        const struct row_kind *kind)
{
    write_number(row, device, kind);
    text_addf(&row->note, "the worst conflict makes a load %s times slower",
              text_of(node_getf(device, "%s.slowdown", kind->key)));
}

static void write_crossover(struct measurement *row, const struct node *device,
                            const struct row_kind *kind)
{
    uint64_t inputs, largest = 0;
    fact_u64(node_sibling(device, kind->key, "largest"), &largest);
    if (fact_u64(node_get(device, kind->key), &inputs))
        text_addf(&row->measured, "from %s inputs", units_count(inputs).text);
    else
        text_add(&row->measured, node_text(device, kind->key, ""));
    text_addf(&row->note, "with %s bins; at %s inputs it is %s times as fast as global atomics",
              text_of(node_sibling(device, kind->key, "bins")), units_count(largest).text,
              text_of(node_sibling(device, kind->key, "speedup")));
}

static void write_lookup(struct measurement *row, const struct node *device,
                         const struct row_kind *kind)
{
    static const char *const places[] = {"constant", "global", "local", "image"};
    const struct fact *winners = node_get(device, kind->key);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (fact_has_word(winners, places[i]))
            text_join(&row->measured, ", ", "%s%s",
                      !row->measured.length && strchr(winners->text, ' ') ? "tie: " : "",
                      places[i]);
        if (fact_known(node_getf(device, "%s.%s", kind->key, places[i])))
            text_join(&row->note, ", ", "%s %s", places[i],
                      value_brief(node_getf(device, "%s.%s", kind->key, places[i])).text);
    }
}

static void write_group_max(struct measurement *row, const struct node *device,
                            const struct row_kind *kind)
{
    write_limit(row, device, kind);
    if (fact_known(node_sibling(device, kind->key, "kernel_max")))
        text_addf(&row->note, "; for this kernel the driver reports %s",
                  text_of(node_sibling(device, kind->key, "kernel_max")));
}

static void write_group_best(struct measurement *row, const struct node *device,
                             const struct row_kind *kind)
{
    write_number(row, device, kind);
    if (strchr(text_of(node_getf(device, "%s.ties", kind->key)), ' '))
        text_addf(&row->note, "a tie of %s", text_of(node_getf(device, "%s.ties", kind->key)));
    if (fact_known(node_sibling(device, kind->key, "multiple")))
        text_join(&row->note, "; ", "the driver prefers multiples of %s",
                  text_of(node_sibling(device, kind->key, "multiple")));
}

static const struct row_kind kinds[] = {
    {"probe.local.max", "Local array, per work-group", "mem.local", write_limit, 0},
    {"probe.local_arg.max", "Local argument, per work-group", "mem.local", write_limit,
     CAN_LOCAL_ARGUMENT},
    {"probe.private.max", "Private array, per work-item", NULL, write_private, 0},
    {"probe.private_vec4.max", "Private 4-vectors, per work-item", NULL, write_private, 0},
    {"probe.spill.values", "Live values, per work-item", NULL, write_spill, 0},
    {"probe.constant.max", "Constant buffer", "mem.constant", write_limit, 0},
    {"probe.group.max", "Largest work-group", "group.max", write_group_max, 0},
    {"probe.group.best", "Best work-group", NULL, write_group_best, 0},
    {"probe.subgroup", "Subgroup size", "subgroup.size", write_number, 0},
    {"probe.lanes", "Lanes per compute unit", NULL, write_lanes, 0},
    {"probe.banks", "Banks of local memory", NULL, write_banks, 0},
    {"probe.cache.l1", "First cache", NULL, write_number, 0},
    {"probe.cache.l2", "Second cache", NULL, write_number, 0},
    {"probe.cache.line", "Fetched by one miss", NULL, write_number, 0},
    {"probe.latency.local", "Latency, local", NULL, write_number, 0},
    {"probe.latency.l1", "Latency, first cache", NULL, write_number, 0},
    {"probe.latency.l2", "Latency, second cache", NULL, write_number, 0},
    {"probe.latency.global", "Latency, global", NULL, write_number, 0},
    {"probe.flops.fp16", "Peak fp16", NULL, write_number, 0},
    {"probe.flops.fp32", "Peak fp32", NULL, write_number, 0},
    {"probe.flops.fp64", "Peak fp64", NULL, write_number, 0},
    {"probe.bandwidth.global", "Bandwidth, global", NULL, write_number, 0},
    {"probe.bandwidth.local", "Bandwidth, local", NULL, write_number, 0},
    {"probe.bandwidth.upload", "Upload", NULL, write_number, 0},
    {"probe.bandwidth.download", "Download", NULL, write_number, 0},
    {"probe.launch", "Launch and wait", NULL, write_number, 0},
    {"probe.atomics.crossover", "Local histogram wins", NULL, write_crossover, 0},
    {"probe.lookup.uniform", "Best table, uniform reads", NULL, write_lookup, 0},
    {"probe.lookup.scattered", "Best table, scattered reads", NULL, write_lookup, 0},
    {"works.kernel", "Plain kernel", "compute", write_works, 0},
    {"works.fp64", "fp64", "fp64", write_works, 0},
    {"works.int64", "int64", "int64", write_works, 0},
    {"works.vector16", "16-wide vectors", NULL, write_works, CAN_WIDE_VECTORS},
    {"works.atomics", "Atomics, compare-exchange", NULL, write_works, 0},
    {"works.struct_args", "Struct arguments", NULL, write_works, CAN_EXERCISE},
    {"works.native_kernel", "Native kernels", "native_kernel", write_works, CAN_EXERCISE},
    {"works.out_of_order", "Out-of-order queues", "queue.out_of_order", write_works, CAN_EXERCISE},
    {"works.device_enqueue", "Device-side enqueue", "queue.device", write_works, CAN_EXERCISE},
};

struct measurements measurements_build(const struct node *device)
{
    struct measurements list = {0};
    const char *last_reason = "";
    for (const struct row_kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        const struct fact *fact = node_get(device, kind->key);
        if (!fact || (!fact_known(fact) && kind->needs && !(device->api->abilities & kind->needs)))
            continue;
        struct measurement row = {
            .key = kind->key, .label = kind->label, .known = fact_known(fact)};
        if (kind->claim && fact_known(node_get(device, kind->claim)))
            text_add(&row.reported, value_brief(node_get(device, kind->claim)).text);
        if (row.known) {
            kind->write(&row, device, kind);
        } else {
            text_add(&row.measured, fact->status == FACT_UNSUPPORTED ? "not found" : "unknown");
            text_add(&row.note, fact->text);
        }
        /* One cause often leaves several rows without a value. */
        if (!row.known && list.count && str_equal(fact->text, last_reason))
            text_clear(&row.note);
        last_reason = row.known ? "" : fact->text;
        if (kind->write == write_spill)
            add_compiler_view(&row, device);
        ARRAY_APPEND(list.rows, list.count, row);
    }
    return list;
}

void measurements_free(struct measurements *list)
{
    for (size_t i = 0; i < list->count; i++) {
        text_free(&list->rows[i].reported);
        text_free(&list->rows[i].measured);
        text_free(&list->rows[i].aside);
        text_free(&list->rows[i].note);
    }
    free(list->rows);
}
