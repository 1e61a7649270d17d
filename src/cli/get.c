#include "cli/output.h"
#include "gather/catalog.h"

#include "base/mem.h"
#include "model/lookup.h"

/* Returns whether every value is known. */
static bool add_line(struct text *out, const struct node *node, const struct strings *keys,
                     const struct catalog_entry *entries)
{
    bool all_known = true;
    for (size_t i = 0; i < keys->count; i++) {
        const struct fact *fact = lookup_fact(node, keys->items[i]);
        text_addf(out, "%s%c", fact_known(fact) ? fact->text : "unknown",
                  i + 1 < keys->count ? '\t' : '\n');
        if (fact_known(fact))
            continue;
        struct text reason = {0};
        if (fact)
            text_add(&reason, fact->text);
        else
            catalog_explain_absent(&entries[i], node, &reason);
        say_warning("%s: %s is unknown (%s)", node->kind == NODE_DEVICE ? node->id : "host",
                    keys->items[i], reason.data);
        text_free(&reason);
        all_known = false;
    }
    return all_known;
}

/* Keys of one API ask about that API's devices alone; keys of the host, about no device. */
static bool resolve(const struct strings *keys, const struct node *saved,
                    struct catalog_entry *entries, struct needs *needs)
{
    unsigned named = 0, any = 0;
    for (size_t i = 0; i < keys->count; i++) {
        struct text message = {0};
        if (!catalog_find(keys->items[i], saved, &entries[i])) {
            catalog_explain_unknown(keys->items[i], &message);
            say_error("%s", message.data);
            text_free(&message);
            return false;
        }
        any |= entries[i].apis;
        named |= entries[i].apis == API_ALL ? 0 : entries[i].apis;
        needs->probes |= entries[i].probes;
    }
    needs->apis = named ? named : any;
    return true;
}

static enum exit_code print(const struct options *options, const struct node *report,
                            const struct catalog_entry *entries, unsigned apis)
{
    struct text out = {0};
    bool all_known = apis || add_line(&out, report, &options->arguments, entries), any_fits = false;
    FOR_EACH_DEVICE (device, report)
        any_fits |= (apis & api_bit(device->api)) != 0;
    FOR_EACH_DEVICE (device, report)
        if (apis & api_bit(device->api) || (apis && !any_fits && options->selectors.count))
            all_known &= add_line(&out, device, &options->arguments, entries);
    if (!out.length && node_device_count(report)) {
        say_error("no device is of the API that the keys belong to");
        return EXIT_NO_DEVICE;
    }
    if (!out.length)
        return ask_verdict(options, report);
    enum exit_code code = output_write("-", &out);
    return code || all_known ? code : EXIT_UNKNOWN;
}

enum exit_code command_get(const struct options *options)
{
    const struct strings *keys = &options->arguments;
    if (!keys->count)
        return say_error("'get' needs a key, such as name or mem.local; see devinfo keys");
    struct catalog_entry *entries = mem_zeroed(keys->count, sizeof *entries);
    struct needs needs = {.apis = API_ALL};
    /* A file may hold keys that are newer than this program, so it is read first. */
    struct node *report = options->from ? ask(options, &needs) : NULL;
    bool resolved = (report || !options->from) && resolve(keys, report, entries, &needs);
    if (resolved && !report) {
        for (size_t i = 0; i < keys->count; i++)
            lookup_spellings(keys->items[i], &needs.keys);
        report = ask(options, &needs);
    }
    enum exit_code code = resolved ? print(options, report, entries, needs.apis) : EXIT_USAGE;
    node_free(report);
    free(entries);
    return code;
}
