#include "analyse/pair.h"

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
    uint64_t traits[TRAIT_COUNT]; /* hashed; 0 where unknown */
};

static uint64_t hash_of(const struct node *device, const char *key)
{
    const char *value = fact_value(node_get(device, key));
    return value ? str_hash(value, 0) : 0;
}

static struct candidate candidate_of(const struct node *device)
{
    bool software = fact_is_true(node_get(device, "software"));
    /* Mesa puts the versions of LLVM and the kernel behind the name. */
    char *model = str_copy(node_text(device, "name", "")), *details = strstr(model, " (");
    if (details && !str_starts(details, " (TM)") && !str_starts(details, " (R)"))
        *details = '\0';
    struct candidate candidate = {device,
                                  NULL,
                                  {[UUID] = software ? 0 : hash_of(device, "uuid"),
                                   [PCI] = hash_of(device, "pci"),
                                   [NAME] = hash_of(device, "name"),
                                   [MODEL] = str_hash(model, 0),
                                   [DRIVER] = str_hash(node_text(device, "driver.name", ""), 0),
                                   [SOFTWARE] = software}};
    free(model);
    return candidate;
}

static struct candidate *candidates_of(const struct node *api, size_t *count)
{
    struct candidate *candidates = NULL;
    *count = 0;
    FOR_EACH_DEVICE (device, api)
        ARRAY_APPEND(candidates, *count, candidate_of(device));
    return candidates;
}

static bool agree(const struct candidate *a, const struct candidate *b, unsigned traits)
{
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++)
        if (traits & BY(trait) && (!a->traits[trait] || a->traits[trait] != b->traits[trait]))
            return false;
    return true;
}

struct pair *pair_devices(const struct node *before, const struct node *after, size_t *count)
{
    size_t old_count, new_count;
    struct candidate *old = candidates_of(before, &old_count),
                     *new = candidates_of(after, &new_count);
    for (size_t round = 0; round < COUNT_OF(rounds); round++) {
        for (size_t i = 0; i < old_count; i++) {
            for (size_t n = 0; !old[i].partner && n < new_count; n++) {
                if (!new[n].partner && agree(&old[i], &new[n], rounds[round])) {
                    old[i].partner = new[n].device;
                    new[n].partner = old[i].device;
                }
            }
        }
    }
    struct pair *pairs = NULL;
    *count = 0;
    for (size_t i = 0; i < old_count; i++)
        if (!old[i].partner)
            ARRAY_APPEND(pairs, *count, (struct pair){old[i].device, NULL});
    for (size_t n = 0; n < new_count; n++)
        ARRAY_APPEND(pairs, *count, (struct pair){new[n].partner, new[n].device});
    free(old);
    free(new);
    return pairs;
}
