/* What a device can do, where that takes more than one native fact to say. */
#include "model/derive.h"

#include "base/mem.h"
#include "model/gate.h"
#include "model/lookup.h"
#include "model/version.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_INDEX = 64 };

void derive_cl_language(struct derivation *d)
{
    const char *all = derive_source(d, 0), *newest = all ? strrchr(all, ':') : NULL;
    /* From OpenCL 3.0 on, the older query names an older version than the newest. */
    bool asked = lookup_fact(d->device, d->sources.items[0]) != NULL;
    const char *version = newest || (asked && !all) ? newest : derive_source(d, 1);
    /* An OpenCL 1.0 device has no query for it, and has OpenCL C 1.0. */
    if (!version && derive_source(d, 2) &&
        str_equal(version_brief(derive_source(d, 2)).text, "1.0"))
        version = "1.0";
    if (version && *version_brief(version).text)
        text_add(&d->value, version_brief(version).text);
    else
        derive_lacking(d);
}

/* The SPIR-V version that each Vulkan version must accept. */
void derive_vk_language(struct derivation *d)
{
    struct text traits = {0};
    if (lookup_traits(d->device, &traits))
        text_addf(&d->value, "%s%s", d->argument,
                  gate_is_open("1.3", traits.data)                ? "1.6"
                  : gate_is_open("1.2", traits.data)              ? "1.5"
                  : gate_is_open("VK_KHR_spirv_1_4", traits.data) ? "1.4"
                  : gate_is_open("1.1", traits.data)              ? "1.3"
                                                                  : "1.0");
    else
        derive_lacking(d);
    text_free(&traits);
}

/* Whether the device is known to be too old for the first source, by the gate in the argument. */
static bool predates(const struct derivation *d)
{
    struct text traits = {0};
    bool old = lookup_traits(d->device, &traits) && !gate_is_open(d->argument, traits.data);
    text_free(&traits);
    return old;
}

/* True for a count above 0 or a mask with an ADD bit; false also where the query does not exist. */
void derive_cl_optional(struct derivation *d)
{
    const char *value = derive_source(d, 0);
    if (value)
        derive_bool(d, strtoul(value, NULL, 10) > 0 ||
                           str_has_word(value, "CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT"));
    else if (predates(d))
        derive_bool(d, false);
    else
        derive_lacking(d);
}

void derive_cl_subgroups(struct derivation *d)
{
    d->argument = "cl_khr_subgroups|cl_intel_subgroups";
    derive_gate(d);
    if (!str_equal(text_string(&d->value), "false"))
        return;
    text_clear(&d->value);
    d->argument = "2.1";
    derive_cl_optional(d);
}

void derive_cl_svm(struct derivation *d)
{
    static const char *const kinds[][2] = {{"CL_DEVICE_SVM_COARSE_GRAIN_BUFFER", "coarse"},
                                           {"CL_DEVICE_SVM_FINE_GRAIN_BUFFER", "fine"},
                                           {"CL_DEVICE_SVM_FINE_GRAIN_SYSTEM", "system"},
                                           {"CL_DEVICE_SVM_ATOMICS", "atomics"}};
    const char *flags = derive_source(d, 0) ? derive_source(d, 0) : derive_source(d, 1);
    for (size_t i = 0; flags && i < COUNT_OF(kinds); i++)
        if (str_has_word(flags, kinds[i][0]))
            text_join(&d->value, " ", "%s", kinds[i][1]);
    if (!flags && !predates(d))
        derive_lacking(d);
}

void derive_il(struct derivation *d)
{
    if (predates(d))
        return;
    if (node_api(d->device) == API_OPENCL && derive_source(d, 0))
        text_add(&d->value, derive_source(d, 0));
    else if (node_api(d->device) == API_GL && derive_source(d, 0) && derive_source(d, 1))
        text_add(&d->value, "SPIR-V_1.0");
    else
        derive_lacking(d);
}

/* Of Mesa's GPU drivers, radeonsi asks the hardware. iris says 400 and Panfrost 800 for any chip.
 */
void derive_cl_clock(struct derivation *d)
{
    const char *clock = derive_source(d, 0), *platform = derive_source(d, 1),
               *vendor = derive_source(d, 2);
    bool is_amd = vendor && strtoul(vendor, NULL, 10) == 0x1002;
    if (clock && platform && str_equal(platform, "rusticl") && !is_amd &&
        str_has_word("400 800", clock))
        derive_unknown(d, "rusticl reports %s MHz as a placeholder", clock);
    else if (clock)
        derive_positive(d);
    else
        derive_lacking(d);
}

void derive_cl_compute(struct derivation *d)
{
    const char *available = derive_source(d, 0), *compiler = derive_source(d, 1);
    if (available && compiler)
        derive_bool(d, str_equal(available, "true") && str_equal(compiler, "true"));
    else
        derive_lacking(d);
}

static const struct fact *member(const struct derivation *d, unsigned index, const char *name)
{
    return node_getf(d->device, "%s[%u].%s", d->sources.items[0], index, name);
}

void derive_vk_compute(struct derivation *d)
{
    bool computes = false;
    for (unsigned i = 0; i < MAX_INDEX && member(d, i, "queueFlags"); i++)
        computes |= fact_has_word(member(d, i, "queueFlags"), "VK_QUEUE_COMPUTE_BIT");
    if (fact_known(member(d, 0, "queueFlags")))
        derive_bool(d, computes);
    else
        derive_lacking(d);
}

/* The largest heap in the device's own memory: its index, with its size in `largest`, or else 0
 * there. */
static unsigned main_heap(const struct derivation *d, uint64_t *largest)
{
    unsigned index = 0;
    uint64_t size;
    *largest = 0;
    for (unsigned i = 0; i < MAX_INDEX && fact_u64(member(d, i, "size"), &size); i++) {
        if (size > *largest &&
            fact_has_word(member(d, i, "flags"), "VK_MEMORY_HEAP_DEVICE_LOCAL_BIT")) {
            *largest = size;
            index = i;
        }
    }
    return index;
}

void derive_vk_memory(struct derivation *d)
{
    uint64_t size;
    main_heap(d, &size);
    if (size)
        text_addf(&d->value, "%" PRIu64, size);
    else
        derive_lacking(d);
}

void derive_vk_free(struct derivation *d)
{
    uint64_t size, budget, usage;
    unsigned heap = main_heap(d, &size);
    if (size && fact_u64(member(d, heap, "budget"), &budget) &&
        fact_u64(member(d, heap, "usage"), &usage))
        text_addf(&d->value, "%" PRIu64, budget - MIN(usage, budget));
    else
        derive_lacking(d);
}

void derive_vk_unified(struct derivation *d)
{
    const char *type = derive_source(d, 0);
    if (type && (str_ends(type, "_INTEGRATED_GPU") || str_ends(type, "_CPU") ||
                 str_ends(type, "_DISCRETE_GPU")))
        derive_bool(d, !str_ends(type, "_DISCRETE_GPU"));
    else
        derive_lacking(d);
}
