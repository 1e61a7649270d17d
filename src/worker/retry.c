#include "worker/retry.h"

#include "worker/cache.h"

#include <stdlib.h>

static bool is_better(const struct node *trial, const struct node *api)
{
    size_t found = node_device_count(trial), before = node_device_count(api);
    return found > before ||
           (found && found == before && node_first_warning(api) && !node_first_warning(trial));
}

/* The layer whose absence is enough, or the number of layers if there is none such. */
static size_t find_culprit(const struct node *api, const struct layers *layers,
                           const struct worker_options *options)
{
    size_t index = 0;
    for (bool found = layers->names.count == 1; !found && index < layers->names.count;
         index += !found) {
        struct node *trial = worker_try(
            api->api, NULL, &(struct strings){layers->switches.items + index, 1}, options);
        found = is_better(trial, api);
        node_free(trial);
    }
    return index;
}

void retry_without_layers(struct node **api, struct node **without, const struct layers *layers,
                          const struct worker_options *options)
{
    struct node *with = *api;
    if (!is_better(*without, with))
        return;
    size_t culprit = find_culprit(with, layers, options);
    bool single = culprit < layers->names.count;
    char *names =
             single ? str_copy(layers->names.items[culprit]) : strings_join(&layers->names, " or "),
         *switches = single ? str_copy(layers->switches.items[culprit])
                            : strings_join(&layers->switches, " "),
         *effect = node_first_warning(with)
                       ? str_format("breaks the listing (%s)", node_first_warning(with)->message)
                       : str_format("hides %zu of %zu devices",
                                    node_device_count(*without) - node_device_count(with),
                                    node_device_count(*without));
    *api = *without;
    *without = with;
    node_add_finding(
        *api, SEVERITY_WARNING, CODE_LAYER_INTERFERES,
        "The implicit layer %s %s. Applications get that layer; the devices are listed "
        "here without it. Fix: set %s, or remove the layer.",
        names, effect, switches);
    free(names);
    free(switches);
    free(effect);
}

void retry_with_private_cache(struct node **api, const struct worker_options *options)
{
    const struct node *platform = (*api)->first_child;
    while (platform && !(cache_is_vital(platform) && !platform->first_child))
        platform = platform->next_sibling;
    struct strings environment = {0};
    if (!platform || !cache_make_private(&environment))
        return;
    struct node *trial = worker_try((*api)->api, NULL, &environment, options);
    if (node_device_count(trial) > node_device_count(*api)) {
        char *folder = cache_folder_of(platform);
        node_add_finding(trial, SEVERITY_WARNING, CODE_CACHE_UNUSABLE, CACHE_UNUSABLE_MESSAGE,
                         folder);
        free(folder);
        node_free(*api);
        *api = trial;
    } else {
        node_free(trial);
    }
    strings_free(&environment);
}
