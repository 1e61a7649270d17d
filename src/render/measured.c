#include "render/measured.h"

#include "base/mem.h"
#include "render/value.h"

#include <string.h>

struct row_kind {
    const char *key, *label;
    const char *claim; /* the portable key that it is compared with, or NULL */
    void (*write)(struct measurement *row, const struct node *device, const struct row_kind *kind);
};

/* "probe.local.stop" from "probe.local.max" and "stop". */
static const struct fact *sibling(const struct node *device, const char *key, const char *member)
{
    char *name = str_format("%.*s.%s", (int)(strrchr(key, '.') - key), key, member);
    const struct fact *fact = node_get(device, name);
    free(name);
    return fact;
}

static const char *sibling_text(const struct node *device, const char *key, const char *member)
{
    const char *value = fact_value(sibling(device, key, member));
    return value ? value : "?";
}

static void write_limit(struct measurement *row, const struct node *device,
                        const struct row_kind *kind)
{
    const struct fact *fact = node_get(device, kind->key);
    struct label (*format)(uint64_t) =
        str_equal(fact->about.unit, "B") ? units_exact_bytes : units_count;
    uint64_t max = 0, fails_at, reported;
    fact_u64(fact, &max);
    bool failed = fact_u64(sibling(device, kind->key, "fails_at"), &fails_at);
    const char *stop = sibling_text(device, kind->key, "stop");
    bool exact =
        failed &&
        str_index(stop, (const char *[]){"build error", "launch error", "wrong result", "crash"},
                  4) >= 0;
    text_addf(&row->measured, "%s%s", exact ? "" : "at least ", format(max).text);
    if (exact)
        text_addf(&row->note, "%s fails: %s", format(fails_at).text, stop);
    else if (failed)
        text_addf(&row->note, "%s fails; the sizes between were not tried (%s)",
                  format(fails_at).text, stop);
    else
        text_addf(&row->note, "%s: %s", stop, sibling_text(device, kind->key, "detail"));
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
    fact_u64(sibling(device, kind->key, "slow_at"), &slow_at);
    const char *width = sibling_text(device, kind->key, "width");
    text_addf(&row->measured, "%s%s", slow_at > values + 1 ? "at least " : "",
              units_count(values).text);
    text_addf(&row->measured, str_equal(width, "1") ? " values" : " vectors of %s", width);
    text_addf(&row->note, "%s times slower at %s", sibling_text(device, kind->key, "slowdown"),
              units_count(slow_at).text);
    if (slow_at > values + 1)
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

static const struct row_kind kinds[] = {
    {"probe.local.max", "Local array, per work-group", "mem.local", write_limit},
    {"probe.local_arg.max", "Local argument, per work-group", "mem.local", write_limit},
    {"probe.private.max", "Private array, per work-item", NULL, write_private},
    {"probe.private_vec4.max", "Private 4-vectors, per work-item", NULL, write_private},
    {"probe.spill.values", "Live values, per work-item", NULL, write_spill},
};

/* A question that the API cannot even ask gets no row. */
static bool is_shown(const struct fact *fact)
{
    return fact && (fact_known(fact) || !str_starts(fact->text, "only OpenCL"));
}

struct measurements measurements_build(const struct node *device)
{
    struct measurements list = {0};
    for (const struct row_kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        const struct fact *fact = node_get(device, kind->key);
        if (!is_shown(fact))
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
        text_free(&list->rows[i].note);
    }
    free(list->rows);
}
