#include "analyse/physical.h"

#include "base/mem.h"
#include "model/keys.h"
#include "model/units.h"

#include <string.h>

enum evidence { NO_EVIDENCE, AGREES, CONTRADICTS };

struct view {
    struct node *device;
    const char *uuid, *pci, *drm; /* NULL where unknown or of no use */
    size_t group;
};

bool physical_same_address(const char *a, const char *b)
{
    size_t length_a = strlen(a), length_b = strlen(b), shared = MIN(length_a, length_b);
    return shared >= strlen("00:00.0") &&
           str_equal_nocase(a + length_a - shared, b + length_b - shared);
}

static enum evidence compare(const char *a, const char *b, bool (*same)(const char *, const char *))
{
    return !a || !b ? NO_EVIDENCE : same(a, b) ? AGREES : CONTRADICTS;
}

static bool same_driver(const struct view *a, const struct view *b)
{
    return node_api(a->device) == node_api(b->device) &&
           str_equal(node_text(a->device, "driver.name", ""),
                     node_text(b->device, "driver.name", ""));
}

/* Drivers make up UUIDs in their own ways, so different ones tell devices apart only within one
 * driver. Different addresses always do. */
static enum evidence weigh(const struct view *a, const struct view *b)
{
    enum evidence uuid = compare(a->uuid, b->uuid, str_equal_nocase);
    enum evidence pci = compare(a->pci, b->pci, physical_same_address),
                  drm = compare(a->drm, b->drm, str_equal);
    if (pci == CONTRADICTS || drm == CONTRADICTS || (uuid == CONTRADICTS && same_driver(a, b)))
        return CONTRADICTS;
    return uuid == AGREES || pci == AGREES || drm == AGREES ? AGREES : NO_EVIDENCE;
}

/* An identifier that two provably different devices share identifies neither. */
static void drop_misleading(struct view *views, size_t count)
{
    struct view *given = memcpy(mem_zeroed(count, sizeof *views), views, count * sizeof *views);
    for (size_t i = 0; i < count; i++) {
        for (size_t n = 0; n < count; n++) {
            if (node_api(given[i].device) != node_api(given[n].device) ||
                weigh(&given[i], &given[n]) != CONTRADICTS)
                continue;
            if (compare(given[i].pci, given[n].pci, physical_same_address) == AGREES)
                views[i].pci = NULL;
            if (compare(given[i].uuid, given[n].uuid, str_equal_nocase) == AGREES)
                views[i].uuid = NULL;
        }
    }
    free(given);
}

static void join_unless_contradicted(struct view *views, size_t count, size_t a, size_t b)
{
    for (size_t i = 0; i < count; i++)
        for (size_t n = 0; views[i].group == a && n < count; n++)
            if (views[n].group == b && weigh(&views[i], &views[n]) == CONTRADICTS)
                return;
    for (size_t i = 0; i < count; i++)
        if (views[i].group == MAX(a, b))
            views[i].group = MIN(a, b);
}

/* These belong to the hardware, whichever API tells them. */
static const char *const hardware[] = {"units", "clock", "mem.free", "vendor.id", "pci"};

bool physical_lends(const struct strings *keys)
{
    for (size_t i = 0; i < COUNT_OF(hardware); i++)
        if (strings_has(keys, hardware[i]))
            return true;
    return false;
}

/* NULL if no view of the group tells, or if two disagree: one may count units in pairs. */
static const struct fact *agreed_value(const struct view *views, size_t count, size_t group,
                                       const char *key)
{
    const struct fact *first = NULL;
    for (size_t i = 0; i < count; i++) {
        const struct fact *fact = views[i].group == group ? node_get(views[i].device, key) : NULL;
        if (first && fact_known(fact) && !fact->about.marks && !str_equal(first->text, fact->text))
            return NULL;
        first = first || !fact_known(fact) ? first : fact;
    }
    return first;
}

static void borrow(const struct view *views, size_t count, const struct view *view)
{
    for (size_t i = 0; i < COUNT_OF(hardware); i++) {
        const struct fact *own = node_get(view->device, hardware[i]),
                          *agreed = agreed_value(views, count, view->group, hardware[i]);
        if (own && !fact_known(own) && agreed)
            node_put(view->device, agreed);
    }
}

static void compare_views(struct node *first, struct node *later)
{
    static const char *const limits[] = {"mem.local", "mem.constant", "group.max", "subgroup.size"};
    if (node_api(first) == node_api(later)) {
        if (same_driver(&(struct view){.device = first}, &(struct view){.device = later}))
            node_add_finding(later, SEVERITY_WARNING, "registered-twice",
                             "This is %s again: its driver is registered twice.", first->id);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        uint64_t ours, theirs;
        if (!fact_u64(node_get(later, limits[i]), &ours) ||
            !fact_u64(node_get(first, limits[i]), &theirs) || ours == theirs)
            continue;
        struct label (*format)(uint64_t) =
            str_starts(limits[i], "mem.") ? units_exact_bytes : units_count;
        node_add_finding(later, SEVERITY_NOTE, "apis-disagree",
                         "The APIs disagree on %s: %s here, %s in %s.", limits[i],
                         format(ours).text, format(theirs).text, first->id);
    }
}

static struct view view_of(struct node *device, size_t index)
{
    /* Software drivers use one UUID everywhere, and are no piece of hardware. */
    if (fact_is_true(node_get(device, "software")))
        return (struct view){.device = device, .group = index};
    return (struct view){device, node_text(device, "uuid", NULL), node_text(device, "pci", NULL),
                         node_text(device, "drm", NULL), index};
}

void physical_match(struct node *report)
{
    struct view *views = NULL;
    size_t count = 0, groups = 0;
    FOR_EACH_DEVICE (device, report)
        ARRAY_APPEND(views, count, view_of(device, count));
    if (!count)
        return;
    drop_misleading(views, count);
    for (size_t i = 0; i < count; i++)
        for (size_t n = 0; n < i; n++)
            if (views[i].group != views[n].group && weigh(&views[i], &views[n]) == AGREES)
                join_unless_contradicted(views, count, views[i].group, views[n].group);
    for (size_t i = 0; i < count; i++) {
        struct node *device = views[i].device, *first = views[views[i].group].device;
        if (device == first) {
            node_put_value(device, key_about("physical"), "%zu", groups++);
        } else {
            node_put(device, node_get(first, "physical"));
            compare_views(first, device);
        }
        borrow(views, count, &views[i]);
    }
    free(views);
}

bool physical_same(const struct node *a, const struct node *b)
{
    const char *number = fact_value(node_get(a, "physical"));
    return a == b || (number && str_equal(number, node_text(b, "physical", "")));
}

/* Hardware without an address may be any GPU of its vendor. */
static bool may_be(const struct node *device, const char *address, const char *vendor)
{
    const char *own = node_text(device, "pci", NULL);
    if (fact_is_true(node_get(device, "software")))
        return false;
    return own ? physical_same_address(own, address)
               : str_equal(node_text(device, "vendor.id", vendor), vendor);
}

const char *physical_gpu_text(const struct node *host, unsigned index, const char *member,
                              const char *fallback)
{
    const char *value = fact_value(node_getf(host, "host.gpu[%u].%s", index, member));
    return value ? value : fallback;
}

bool physical_is_seen(const struct node *report, unsigned gpu)
{
    const struct node *host = node_child(report, "host");
    FOR_EACH_DEVICE (device, report)
        if (may_be(device, physical_gpu_text(host, gpu, "pci", ""),
                   physical_gpu_text(host, gpu, "vendor.id", "")))
            return true;
    return false;
}

void physical_note_unseen(struct node *report)
{
    struct node *host = node_child(report, "host");
    const char *address;
    for (unsigned i = 0; (address = physical_gpu_text(host, i, "pci", NULL)); i++)
        if (!physical_is_seen(report, i))
            node_add_finding(host, SEVERITY_NOTE, "gpu-unseen",
                             "No API shows the GPU at %s (%s; kernel driver: %s).", address,
                             physical_gpu_text(host, i, "name", "unnamed"),
                             physical_gpu_text(host, i, "driver", "none"));
}
