/* Vulkan's values as JSON files spell them: numbers, strings, names, lists of names or objects. */
#include "import/dump.h"

#include "api/vulkan/registry.h"
#include "base/mem.h"

#include <inttypes.h>
#include <string.h>

struct flags {
    uint64_t mask;
    struct strings unknown; /* names that are newer than the registry */
};

static bool read_flags(struct flags *flags, const struct named_value *names,
                       const json_object *value)
{
    uint64_t bits = 0, unions = 0;
    if (json_integer(value, &bits)) {
        flags->mask |= bits;
        return true;
    }
    bits = 0;
    for (size_t i = 0; i < json_length(value); i++) {
        const char *name = json_scalar(json_element(value, i));
        int64_t known;
        if (!name)
            return false;
        if (decode_name(names, name, &known))
            *((uint64_t)known & ((uint64_t)known - 1) ? &unions : &bits) |= (uint64_t)known;
        else if (!str_equal_nocase(name, "None"))
            strings_add(&flags->unknown, name);
    }
    /* vulkaninfo lists VK_SHADER_STAGE_ALL and its like beside any one of their bits. */
    flags->mask |= bits | (unions & bits ? 0 : unions);
    return json_object_is_type(value, json_type_array);
}

/* Frees the flags. */
static void put_flags(struct node *node, const struct property *about,
                      const struct named_value *names, struct flags *flags)
{
    struct text text = {0};
    decode_flags(&text, names, flags->mask);
    strings_make_set(&flags->unknown);
    for (size_t i = 0; i < flags->unknown.count; i++)
        text_join(&text, " ", "%s", flags->unknown.items[i]);
    char *raw = flags->unknown.count ? NULL : str_format("%" PRIu64, flags->mask);
    node_put(node,
             &(struct fact){.about = *about, .status = FACT_OK, .text = text.data, .raw = raw});
    free(raw);
    text_free(&text);
    strings_free(&flags->unknown);
}

/* Some tools write an unsigned number as a signed one. */
static bool read_integer(const struct vk_member *member, const json_object *value, uint64_t *number)
{
    if (!json_integer(value, number))
        return false;
    if (member->size == 4 && *number > UINT32_MAX && *number < (uint64_t)INT32_MIN)
        return false;
    *number = member->size == 4 ? (uint32_t)*number : *number;
    return true;
}

/* `raw` gets the number behind an enum or a version. */
static bool add_element(struct text *out, struct text *raw, const struct vk_member *member,
                        const json_object *value)
{
    const char *text = json_scalar(value);
    uint64_t number;
    if (!text)
        return false;
    if (member->kind == VK_KIND_FLOAT) {
        decode_float(out, strtof(text, NULL));
        return fact_text_is_valid(FACT_REAL, text);
    }
    if (!read_integer(member, value, &number) &&
        !(member->names && decode_name(member->names, text, (int64_t *)&number))) {
        text_add(out, text);
        return member->kind == VK_KIND_VERSION ? fact_text_is_valid(FACT_VERSION, text)
                                               : member->kind == VK_KIND_ENUM && *text;
    }
    vk_add_number(out, member, number);
    if (member->kind == VK_KIND_ENUM || member->kind == VK_KIND_VERSION)
        text_addf(raw, "%" PRIu32, (uint32_t)number);
    return true;
}

static const json_object *nth_part(const json_object *value, size_t index)
{
    static const char *const extent[] = {"width", "height", "depth"}, *const version[] = {
                                                                          "major", "minor",
                                                                          "subminor", "patch"};
    if (json_member(value, "width"))
        return index < COUNT_OF(extent) ? json_member(value, extent[index]) : NULL;
    if (json_member(value, "major"))
        return index < COUNT_OF(version) ? json_member(value, version[index]) : NULL;
    return json_element(value, index);
}

/* Older reports have 16 bytes for a LUID of 8, and some have them signed. */
static bool add_bytes(struct text *out, const struct vk_member *member, const json_object *value)
{
    unsigned char *bytes = mem_zeroed(member->count, 1);
    bool valid = true;
    for (size_t i = 0; valid && i < member->count; i++) {
        uint64_t number = 0;
        valid = json_integer(json_element(value, i), &number);
        bytes[i] = (unsigned char)number;
    }
    decode_bytes(out, bytes, member->count);
    free(bytes);
    return valid;
}

static bool add_value(struct text *out, struct text *raw, const struct vk_member *member,
                      const json_object *value)
{
    bool dotted = member->kind == VK_KIND_CONFORMANCE, counted = member->length_offset != 0;
    if (json_scalar(value) && (dotted || member->kind == VK_KIND_STRING)) {
        text_add(out, json_scalar(value));
        return true;
    }
    if (member->kind == VK_KIND_BYTES)
        return add_bytes(out, member, value);
    if (member->count == 1 && !member->pointer)
        return add_element(out, raw, member, value);
    bool valid =
        member->kind != VK_KIND_STRING && (!counted || json_object_is_type(value, json_type_array));
    for (size_t i = 0; valid && i < (counted ? json_length(value) : member->count); i++) {
        text_add(out, !i ? "" : dotted ? "." : " ");
        valid = add_element(out, raw, member, nth_part(value, i));
    }
    text_clear(raw);
    return valid;
}

static void put_typed(struct node *node, const struct property *about,
                      const struct vk_member *member, const json_object *value)
{
    struct text text = {0}, raw = {0};
    struct flags flags = {0};
    if (about->type == FACT_FLAGS && read_flags(&flags, member->names, value))
        put_flags(node, about, member->names, &flags);
    else if (about->type != FACT_FLAGS && add_value(&text, &raw, member, value))
        node_put(node, &(struct fact){
                           .about = *about, .status = FACT_OK, .text = text.data, .raw = raw.data});
    else
        dump_put_unreadable(node, about, value);
    strings_free(&flags.unknown);
    text_free(&text);
    text_free(&raw);
}

/* What is known of a member whose struct is newer than the registry; may be NULL. */
static const struct vk_member *guess_member(const char *owner, const char *name)
{
    static const struct vk_member feature = {.kind = VK_KIND_BOOL, .size = 4, .count = 1};
    return strstr(owner, "Features") ? &feature
           : vk_is_digest(owner)     ? vk_find_any_member(name)
                                     : NULL;
}

void vk_put_member(struct node *node, const char *owner, const char *name, const json_object *value)
{
    size_t type_length = strcspn(owner, "[");
    char *type = str_format("%.*s", (int)type_length, owner);
    const struct vk_struct *layout = vk_find_struct(type);
    const struct vk_member *own = layout ? vk_find_member(layout, name) : NULL,
                           *member = own ? own : guess_member(owner, name);
    char *group = str_format("%s%s", layout ? layout->name : type, owner + type_length),
         *key = str_format("%s.%s", group, own ? own->name : name);
    struct property about = member ? vk_member_property(member) : (struct property){0};
    about.key = key;
    about.group = group;
    about.marks |= strstr(name, "UID") ? FACT_IDENTIFIES * !own : 0;
    if (own && own->kind == VK_KIND_STRUCT)
        vk_put_struct(node, own->type, value);
    else if (member)
        put_typed(node, &about, member, value);
    else
        dump_put_untyped(node, about, value);
    free(key);
    free(group);
    free(type);
}

void vk_put_struct(struct node *node, const char *owner, const json_object *members)
{
    FOR_EACH_MEMBER (each, members) {
        const char *name = MEMBER_NAME(each);
        /* VkPhysicalDeviceFeatures2 and its like only wrap the struct of Vulkan 1.0. */
        const char *two = strchr(owner, '2');
        bool wrapped = two && (str_equal(name, "features") || str_equal(name, "properties") ||
                               str_equal(name, "queueFamilyProperties"));
        char *inner = wrapped
                          ? str_format("%.*s%s", (int)(two - owner), owner, two + strcspn(two, "["))
                          : NULL;
        if (wrapped)
            vk_put_struct(node, inner, MEMBER_VALUE(each));
        else if (MEMBER_VALUE(each))
            vk_put_member(node, owner, name, MEMBER_VALUE(each));
        free(inner);
    }
}

void vk_put_nth_struct(struct node *node, const char *type, size_t index,
                       const json_object *members)
{
    char *owner = str_format("%s[%zu]", type, index);
    vk_put_struct(node, owner, members);
    free(owner);
}

void vk_put_format(struct node *node, const char *format, const json_object *narrow,
                   const json_object *wide)
{
    int64_t number;
    if (decode_name(vk_format_names, format, &number) && vk_find_format(number))
        format = vk_find_format(number)->name;
    for (size_t i = 0; i < VK_FORMAT_MEMBERS; i++) {
        const json_object *old = json_member(narrow, vk_format_members[i]),
                          *new = json_member(wide, vk_format_members[i]);
        char *key = str_format("%s.%s", format, vk_format_members[i]);
        const struct property about = {key, FACT_FLAGS,
                                       .group = new ? VK_GROUP_FORMATS : VK_GROUP_NARROW_FORMATS};
        struct flags flags = {0};
        if ((old && !read_flags(&flags, vk_format_features_32, old)) ||
            (new && !read_flags(&flags, vk_format_features, new)))
            dump_put_unreadable(node, &about, old ? old : new);
        else if (old || new)
            put_flags(node, &about, vk_format_features, &flags);
        strings_free(&flags.unknown);
        free(key);
    }
}

void vk_put_extensions(struct node *node, enum vk_key key, struct strings *versions)
{
    struct strings names = {0};
    const char *earlier = fact_value(node_get(node, vk_keys[key + 1].about.key));
    strings_split(versions, earlier ? earlier : "", " ");
    for (size_t i = 0; i < versions->count; i++)
        strings_addf(&names, "%.*s", (int)strcspn(versions->items[i], ":"), versions->items[i]);
    struct strings *lists[] = {&names, versions};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        strings_make_set(lists[i]);
        char *joined = strings_join(lists[i], " ");
        node_put_value(node, &vk_keys[key + i].about, "%s", joined);
        free(joined);
        strings_free(lists[i]);
    }
}
