#include "api/vulkan/registry.h"

#include "base/mem.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

const struct vk_struct *vk_find_struct(const char *name)
{
    size_t length = strlen(name);
    for (const struct vk_struct *each = vk_structs; length && each->name; each++) {
        if (str_equal_nocase(each->name, name))
            return each;
        for (const char *alias = each->aliases; (alias = strcasestr(alias, name)); alias += length)
            if ((alias == each->aliases || alias[-1] == ' ') && strchr(" ", alias[length]))
                return each;
    }
    return NULL;
}

const struct vk_member *vk_find_member(const struct vk_struct *owner, const char *name)
{
    for (const struct vk_member *member = owner->members; member->name; member++)
        if (str_equal_nocase(member->name, name))
            return member;
    return NULL;
}

const struct vk_member *vk_find_any_member(const char *name)
{
    const struct vk_member *member = NULL;
    for (const struct vk_struct *each = vk_structs; !member && each->name; each++)
        if (each->role == VK_ROLE_PROPERTIES || each->role == VK_ROLE_FEATURES)
            member = vk_find_member(each, name);
    return member;
}

const struct vk_format *vk_find_format(int64_t value)
{
    for (const struct vk_format *format = vk_formats; format->name; format++)
        if (format->value == value)
            return format;
    return NULL;
}

struct property vk_member_property(const struct vk_member *member)
{
    static const enum fact_type single[] = {
        [VK_KIND_BOOL] = FACT_BOOL,       [VK_KIND_UNSIGNED] = FACT_INTEGER,
        [VK_KIND_SIGNED] = FACT_INTEGER,  [VK_KIND_FLOAT] = FACT_REAL,
        [VK_KIND_STRING] = FACT_STRING,   [VK_KIND_BYTES] = FACT_STRING,
        [VK_KIND_ENUM] = FACT_ENUM,       [VK_KIND_FLAGS] = FACT_FLAGS,
        [VK_KIND_VERSION] = FACT_VERSION, [VK_KIND_CONFORMANCE] = FACT_VERSION,
        [VK_KIND_STRUCT] = FACT_STRING};
    enum fact_type type = single[member->kind];
    if ((member->count > 1 || member->pointer) && type != FACT_STRING && type != FACT_VERSION)
        type = type == FACT_INTEGER || type == FACT_REAL ? FACT_NUMBERS : FACT_NAMES;
    return (struct property){.type = type, .unit = member->unit, .marks = member->marks};
}

bool vk_is_digest(const char *struct_name)
{
    return str_starts(struct_name, "VkPhysicalDeviceVulkan1");
}

static bool are_twins(const struct vk_struct *a, const struct vk_struct *b)
{
    bool both_core =
        a->gate && b->gate && isdigit((unsigned char)*a->gate) && isdigit((unsigned char)*b->gate);
    return a == b ||
           (both_core && a->role == b->role && vk_is_digest(a->name) != vk_is_digest(b->name));
}

static void add_keys(struct strings *keys, const struct vk_struct *owner, const char *name)
{
    const struct vk_member *member = vk_find_member(owner, name);
    if (!member || member->kind == VK_KIND_STRUCT)
        return;
    struct strings owners = {0};
    strings_add(&owners, owner->name);
    strings_split(&owners, owner->aliases, " ");
    for (size_t i = 0; i < owners.count; i++)
        strings_addf(keys, "%s.%s", owners.items[i], member->name);
    strings_free(&owners);
}

/* Three members of the subgroup properties got a prefix when Vulkan 1.2 gathered them. */
static const char *renamed(const char *name)
{
    static const char *const pairs[] = {
        "supportedStages",           "subgroupSupportedStages",
        "supportedOperations",       "subgroupSupportedOperations",
        "quadOperationsInAllStages", "subgroupQuadOperationsInAllStages"};
    int index = str_index(name, pairs, COUNT_OF(pairs));
    return index < 0 ? NULL : pairs[index ^ 1];
}

void vk_spellings(const char *name, struct strings *keys)
{
    const char *dot = strchr(name, '.'), *member = dot ? dot + 1 : name;
    const struct vk_struct *named = NULL;
    if (dot) {
        char *owner = str_format("%.*s", (int)(dot - name), name);
        named = vk_find_struct(owner);
        free(owner);
        if (!named || !vk_find_member(named, member))
            return;
        add_keys(keys, named, member);
    }
    for (const struct vk_struct *each = vk_structs; each->name; each++) {
        bool one_per_device =
            str_starts(each->name, "VkPhysicalDevice") && !strstr(each->name, "Tool");
        if (each == named || !one_per_device || (named && !are_twins(named, each)))
            continue;
        add_keys(keys, each, member);
        if (named && renamed(member))
            add_keys(keys, each, renamed(member));
    }
}

void vk_add_version(struct text *out, uint32_t version)
{
    text_addf(out, "%u.%u.%u", (version >> 22) & 0x7F, (version >> 12) & 0x3FF, version & 0xFFF);
}

void vk_add_number(struct text *out, const struct vk_member *member, uint64_t value)
{
    int64_t signed_value = member->size == 4 ? (int32_t)value : (int64_t)value;
    float real;
    switch (member->kind) {
    case VK_KIND_BOOL:
        text_add(out, value ? "true" : "false");
        break;
    case VK_KIND_SIGNED:
        text_addf(out, "%" PRId64, signed_value);
        break;
    case VK_KIND_FLOAT:
        memcpy(&real, &(uint32_t){(uint32_t)value}, sizeof real);
        decode_float(out, real);
        break;
    case VK_KIND_ENUM:
        decode_enum(out, member->names, signed_value);
        break;
    case VK_KIND_FLAGS:
        decode_flags(out, member->names, value);
        break;
    case VK_KIND_VERSION:
        vk_add_version(out, (uint32_t)value);
        break;
    default:
        text_addf(out, "%" PRIu64, value);
    }
}
