#include "render/cite.h"

#include "base/mem.h"
#include "model/bound.h"
#include "model/value.h"

static const struct limit_wording {
    const char *key, *claim; /* the second is what the driver reports, or NULL */
    const char *before, *unit, *after, *method;
} limits[] = {
    {"probe.local.max", "mem.local", "a kernel can declare", "bytes",
     " of local (shared) memory per work-group", "array that one group filled and read back"},
    {"probe.local_arg.max", "mem.local", "a kernel argument can hold", "bytes",
     " of local memory per work-group", "array that one group filled and read back"},
    {"probe.private.max", NULL, "a private array of 32-bit values can hold", "bytes",
     " per work-item", "array that a group of one work-item wrote and read back"},
    {"probe.private_vec4.max", NULL, "a private array of 4-vectors can hold", "bytes",
     " per work-item", "array that a group of one work-item wrote and read back"},
    {"probe.constant.max", "mem.constant", "a kernel can read a constant buffer of", "bytes", "",
     "buffer that read back to its last word"},
    {"probe.group.max", "group.max", "a kernel can run", "work-items", " per work-group",
     "group whose members all counted themselves"},
};

static void add_subject(struct text *out, const struct node *device)
{
    char *api = value_api(device), *driver = value_driver(device);
    text_addf(out, "On %s (%s, driver %s), ", value_name(device), api, driver);
    free(api);
    free(driver);
}

static void cite_limit(struct text *out, const struct node *device,
                       const struct limit_wording *limit)
{
    uint64_t max, fails_at, other;
    if (!fact_u64(node_get(device, limit->key), &max))
        return;
    const struct fact *stop = node_sibling(device, limit->key, "stop");
    const char *cause = fact_known(stop) ? stop->text : "unknown";
    bool failed = fact_u64(node_sibling(device, limit->key, "fails_at"), &fails_at),
         exact = failed && !bound_is_lower(device, limit->key);
    add_subject(out, device);
    text_addf(out, "%s %s %s %s%s", limit->before, exact ? "up to" : "at least",
              units_count(max).text, limit->unit, limit->after);
    if (limit->claim && fact_u64(node_get(device, limit->claim), &other))
        text_addf(out, other == max ? ", as reported" : " (%s reported)", units_count(other).text);
    if (str_starts(limit->key, "probe.private") &&
        fact_u64(node_get(device, "probe.private.stack"), &other))
        text_addf(out, ", under a stack limit of %s", units_exact_bytes(other).text);
    text_addf(out, ": that is the largest %s, and ", limit->method);
    if (exact)
        text_addf(out, "%s gave a %s.", units_count(fails_at).text, cause);
    else if (failed)
        text_addf(out, "%s failed, but the sizes between were not tried.",
                  units_count(fails_at).text);
    else if (str_equal(cause, "cap"))
        text_add(out, "no larger one was tried.");
    else
        text_addf(out, "the search ended there without a failure (%s).", cause);
}

static void cite_spill(struct text *out, const struct node *device)
{
    uint64_t values, slow_at, width;
    const char *slowdown = node_text(device, "probe.spill.slowdown", NULL);
    if (!fact_u64(node_get(device, "probe.spill.values"), &values) || !slowdown ||
        !fact_u64(node_get(device, "probe.spill.slow_at"), &slow_at) ||
        !fact_u64(node_get(device, "probe.spill.width"), &width))
        return;
    add_subject(out, device);
    text_addf(out, "a kernel can keep %s %s ",
              bound_is_lower(device, "probe.spill.values") ? "at least" : "up to",
              units_count(values).text);
    text_addf(out, width == 1 ? "values of 32 bits" : "vectors of %s words",
              units_count(width).text);
    text_addf(out,
              " live per work-item at full speed: in a timed loop that updates them all, an "
              "operation took %s times as long with %s.",
              slowdown, units_count(slow_at).text);
}

void cite_limits(const struct node *device, struct strings *sentences)
{
    for (size_t i = 0; i <= COUNT_OF(limits); i++) {
        struct text sentence = {0};
        if (i < COUNT_OF(limits))
            cite_limit(&sentence, device, &limits[i]);
        else
            cite_spill(&sentence, device);
        if (sentence.length)
            strings_adopt(sentences, text_take(&sentence));
    }
}
