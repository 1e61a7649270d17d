#include "analyse/fleet.h"

#include "analyse/diff.h"
#include "analyse/noise.h"
#include "analyse/pair.h"
#include "base/mem.h"

/* Noise makes few groups of one hash. This keeps the work linear for files that make many. */
enum { MOST_TRIED = 32 };

/* Returns the hash of the rest. It is a sum, so that no order of facts or devices changes it. */
static uint64_t copy_noisy(struct node *digest, const struct node *node)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < node->fact_count; i++) {
        const struct fact *fact = node->facts[i];
        enum noise noise = noise_of(node, fact);
        if (noise == NOISE_NONE)
            hash += str_hash(fact_known(fact) ? fact->text : fact_status_names[fact->status],
                             str_hash(fact->about.key, 0));
        if (noise == NOISE_SOME || node->kind == NODE_REPORT ||
            (fact->about.origin == FACT_MEASURED && fact->about.type <= FACT_REAL) ||
            (fact->about.origin == FACT_DERIVED &&
             str_has_word(PAIR_INPUTS " mem.unified", fact->about.key)))
            node_put(digest, fact);
    }
    for (size_t i = 0; i < node->finding_count; i++)
        node_add_finding(digest, node->findings[i].severity, node->findings[i].code, "%s",
                         node->findings[i].code);
    for (const struct node *child = node->first_child; child; child = child->next_sibling)
        hash += copy_noisy(node_new(digest, child->kind, child->id), child);
    return str_hash(node_kind_names[node->kind], hash);
}

static bool are_alike(const struct node *a, const struct node *b)
{
    struct changes changes = diff_reports(a, b);
    bool alike = !changes.count;
    diff_free(&changes);
    return alike;
}

bool fleet_add(struct fleet *fleet, const struct node *report, size_t member)
{
    struct node *digest = node_new(NULL, NODE_REPORT, report->id);
    uint64_t hash = copy_noisy(digest, report);
    size_t found = 0;
    for (size_t tried = 0; found < fleet->count; found++)
        if (fleet->groups[found].hash == hash && tried++ < MOST_TRIED &&
            are_alike(fleet->groups[found].digest, digest))
            break;
    bool begins = found == fleet->count;
    if (begins)
        ARRAY_APPEND(fleet->groups, fleet->count,
                     (struct fleet_group){.hash = hash, .digest = digest});
    else
        node_free(digest);
    ARRAY_APPEND(fleet->groups[found].members, fleet->groups[found].count, member);
    return begins;
}

static int compare_groups(const void *first, const void *second)
{
    const struct fleet_group *a = first, *b = second;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a->members[0] > b->members[0]) - (a->members[0] < b->members[0]);
}

void fleet_sort(struct fleet *fleet)
{
    if (fleet->count)
        qsort(fleet->groups, fleet->count, sizeof *fleet->groups, compare_groups);
}

void fleet_merge(struct fleet_group *into, struct fleet_group *from)
{
    for (size_t i = 0; i < from->count; i++)
        ARRAY_APPEND(into->members, into->count, from->members[i]);
    from->count = 0;
}

void fleet_free(struct fleet *fleet)
{
    for (size_t i = 0; i < fleet->count; i++) {
        node_free(fleet->groups[i].digest);
        free(fleet->groups[i].members);
    }
    free(fleet->groups);
}
