#include "render/cite.h"

#include "model/bound.h"
#include "model/probe.h"
#include "model/value.h"
#include <stdlib.h>

static void cite_limit(struct text *out, const struct node *device, const struct result *result)
{
    const struct limit_sentence *limit = result->limit_sentence;
    const char *key = result_key(result);
    uint64_t max, fails_at, other;
    if (!fact_u64(node_get(device, key), &max))
        return;
    const struct fact *stop = node_sibling(device, key, "stop");
    const char *cause = fact_known(stop) ? stop->text : "unknown";
    bool failed = fact_u64(node_sibling(device, key, "fails_at"), &fails_at),
         exact = failed && !bound_is_lower(device, key);
    text_addf(out, "%s %s %s ", limit->before,
              exact    ? "up to"
              : failed ? "between"
                       : "at least",
              units_count(max).text);
    if (failed && !exact)
        text_addf(out, "and %s ", units_count(fails_at).text);
    text_addf(out, "%s%s", limit->unit, limit->after);
    if (fact_u64(node_get(device, result->claim), &other))
        text_addf(out, other == max ? ", as reported" : " (%s reported)", units_count(other).text);
    if (limit->add_condition)
        limit->add_condition(out, device);
    text_addf(out, ": %s is the largest %s, and ", failed && !exact ? "the first" : "that",
              limit->method);
    if (exact)
        text_addf(out, "%s gave a %s.", units_count(fails_at).text, cause);
    else if (failed)
        text_add(out, "the second failed.");
    else if (str_equal(cause, "cap"))
        text_add(out, "no larger one was tried.");
    else
        text_addf(out, "the search ended there without a failure (%s).", cause);
}

/* Empties the text. */
static void add_sentence(struct strings *sentences, const struct node *device, struct text *claim)
{
    char *api = value_api(device), *driver = value_driver(device);
    if (claim->length)
        strings_addf(sentences, "On %s (%s, driver %s), %s", value_name(device), api, driver,
                     claim->data);
    text_free(claim);
    free(api);
    free(driver);
}

void cite_limits(const struct node *device, struct strings *sentences)
{
    struct text claim = {0};
    FOR_EACH_RESULT (result) {
        if (result->limit_sentence) {
            cite_limit(&claim, device, result);
            add_sentence(sentences, device, &claim);
        }
    }
    FOR_EACH_RESULT (result) {
        if (result->cite) {
            result->cite(&claim, device);
            add_sentence(sentences, device, &claim);
        }
    }
}
