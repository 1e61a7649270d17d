#include "analyse/diff/pair.h"

#include "base/mem.h"

#include <string.h>

enum trait { UUID, PCI, NAME, MODEL, DRIVER, SOFTWARE, TRAIT_COUNT };
#define BY(trait) (1U << (trait))

/* The surest evidence is used first. An address alone is none: another card may sit in the slot. */
static const unsigned rounds[] = {BY(UUID) | BY(MODEL) | BY(DRIVER),
                                  BY(PCI) | BY(MODEL) | BY(DRIVER),
                                  BY(NAME) | BY(DRIVER),
                                  BY(MODEL) | BY(DRIVER),
                                  BY(UUID) | BY(DRIVER),
                                  BY(UUID),
                                  BY(PCI) | BY(MODEL),
                                  BY(MODEL),
                                  BY(SOFTWARE) | BY(DRIVER)};

struct candidate {
    const struct node *device, *partner;
    enum coverage coverage;       /* by the other report */
    uint64_t traits[TRAIT_COUNT]; /* hashed; 0 where unknown */
};

static uint64_t hash_of(const struct node *device, const char *key)
{
    const char *value = fact_value(node_get(device, key));
    return value ? str_hash(value, 0) : 0;
}

uint64_t pair_model(const struct node *device)
{
    /* Mesa puts the versions of LLVM and the kernel behind the name. */
    char *model = str_copy(node_text(device, "name", "")), *details = strstr(model, " (");
    if (details && !str_starts(details, " (TM)") && !str_starts(details, " (R)"))
        *details = '\0';
    uint64_t hash = str_hash(model, 0);
    free(model);
    return hash;
}

static struct candidate candidate_of(const struct node *device, const struct node *other_report)
{
    bool software = fact_is_true(node_get(device, "software"));
    return (struct candidate){
        .device = device,
        .coverage = select_coverage(other_report, device),
        .traits = {[UUID] = software ? 0 : hash_of(device, "uuid"),
                   [PCI] = hash_of(device, "pci"),
                   [NAME] = hash_of(device, "name"),
                   [MODEL] = pair_model(device),
                   [DRIVER] = str_hash(node_text(device, "driver.name", ""), 0),
                   [SOFTWARE] = software}};
}

struct candidates {
    struct candidate *items;
    size_t count;
};

static struct candidates candidates_of(const struct node *api, const struct node *other_report)
{
    struct candidates all = {0};
    if (api)
        FOR_EACH_DEVICE (device, api)
            ARRAY_APPEND(all.items, all.count, candidate_of(device, other_report));
    return all;
}

static bool agree(const struct candidate *a, const struct candidate *b, unsigned traits)
{
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++)
        if (traits & BY(trait) && (!a->traits[trait] || a->traits[trait] != b->traits[trait]))
            return false;
    return true;
}

static bool are_both_selected(enum coverage a, enum coverage b)
{
    return MIN(a, b) == COVERAGE_SURE;
}

/* A selected GPU that is gone must not be stood in for by its twin from outside the selection. Two
 * selections with nothing in common do set their devices against each other. */
static bool may_stand_together(enum coverage a, enum coverage b)
{
    return MIN(a, b) != COVERAGE_NONE || MAX(a, b) != COVERAGE_SURE;
}

static void match(struct candidates old, struct candidates new,
                  bool (*allowed)(enum coverage, enum coverage))
{
    for (size_t round = 0; round < COUNT_OF(rounds); round++) {
        for (struct candidate *a = old.items; a && a < old.items + old.count; a++) {
            for (size_t n = 0; !a->partner && n < new.count; n++) {
                struct candidate *b = &new.items[n];
                if (!b->partner && allowed(a->coverage, b->coverage) &&
                    agree(a, b, rounds[round])) {
                    a->partner = b->device;
                    b->partner = a->device;
                }
            }
        }
    }
}

struct pair *pair_devices(const struct node *before, const struct node *after, const char *api,
                          size_t *count)
{
    struct candidates old = candidates_of(node_child(before, api), after),
                      new = candidates_of(node_child(after, api), before);
    match(old, new, are_both_selected);
    match(old, new, may_stand_together);
    struct pair *pairs = NULL;
    *count = 0;
    for (size_t i = 0; i < old.count; i++)
        if (!old.items[i].partner)
            ARRAY_APPEND(pairs, *count,
                         (struct pair){old.items[i].device, NULL, old.items[i].coverage});
    for (size_t n = 0; n < new.count; n++)
        ARRAY_APPEND(
            pairs, *count,
            (struct pair){new.items[n].partner, new.items[n].device, new.items[n].coverage});
    free(old.items);
    free(new.items);
    return pairs;
}
