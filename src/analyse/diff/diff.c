#include "analyse/diff/diff.h"

#include "analyse/diff/node.h"
#include "analyse/diff/pair.h"
#include "base/mem.h"

static void add_unpaired(struct changes *changes, const struct pair *pair)
{
    const struct node *device = pair->after ? pair->after : pair->before;
    enum change_kind kind = pair->coverage == COVERAGE_MAYBE ? CHANGE_UNKNOWN
                            : pair->after                    ? CHANGE_DEVICE_NEW
                                                             : CHANGE_DEVICE_GONE;
    if (pair->coverage >= COVERAGE_MAYBE)
        ARRAY_APPEND(changes->items, changes->count, (struct change){.kind = kind, .node = device});
    else
        omit_device(&changes->omissions,
                    pair->coverage == COVERAGE_NONE ? OMITTED_BY_SELECTION : OMITTED_ONE_SIDED,
                    device);
}

static const struct node *platform_like(const struct node *api, const struct node *platform)
{
    for (const struct node *each = api->first_child; each; each = each->next_sibling)
        if (each->kind == NODE_PLATFORM &&
            str_equal(node_platform_name(each), node_platform_name(platform)))
            return each;
    return NULL;
}

/* A platform without a device to compare may still have begun to crash. */
static void compare_idle_platforms(struct changes *changes, const struct node *before,
                                   const struct node *after)
{
    for (const struct node *each = after->first_child; each; each = each->next_sibling)
        if (each->kind == NODE_PLATFORM && !each->first_child)
            diff_findings(changes, platform_like(before, each), each);
    for (const struct node *each = before->first_child; each; each = each->next_sibling) {
        const struct node *later =
            each->kind == NODE_PLATFORM && !each->first_child ? platform_like(after, each) : each;
        if (later != each && (!later || later->first_child))
            diff_findings(changes, each, later);
    }
}

static void compare_api(struct changes *changes, const struct node *before,
                        const struct node *after, const char *id)
{
    size_t count;
    struct pair *pairs = pair_devices(before, after, id, &count);
    const struct node *old = node_child(before, id), *new = node_child(after, id),
                      *last_platform = NULL;
    diff_nodes(changes, old, new);
    for (const struct pair *pair = pairs; pair && pair < pairs + count; pair++) {
        if (!pair->before || !pair->after) {
            add_unpaired(changes, pair);
            continue;
        }
        changes->shared_devices++;
        diff_nodes(changes, pair->before, pair->after);
        if (pair->after->parent->kind == NODE_PLATFORM && pair->after->parent != last_platform)
            diff_nodes(changes, pair->before->parent, last_platform = pair->after->parent);
    }
    free(pairs);
    if (old && new)
        compare_idle_platforms(changes, old, new);
    if (old && new &&node_unlisted(old) && node_unlisted(new))
        strings_addf(&changes->omissions.by_reason[OMITTED_UNLISTED].devices, "%s devices", id);
}

struct changes diff_reports(const struct node *before, const struct node *after)
{
    struct changes changes = {0};
    FOR_EACH_API (api)
        compare_api(&changes, before, after, api->id);
    if (!node_get(before, "report.source") == !node_get(after, "report.source"))
        diff_nodes(&changes, node_child(before, "host"), node_child(after, "host"));
    return changes;
}

static bool has_no_device(const struct node *report)
{
    return !node_device_count(report) && !node_get(report, "report.selection") &&
           !node_unlisted(report);
}

bool diff_is_conclusive(const struct changes *changes, const struct node *before,
                        const struct node *after)
{
    return changes->shared_devices || (has_no_device(before) && has_no_device(after));
}
