#include "analyse/conform.h"

#include "base/mem.h"
#include "model/vk_keys.h"

#include <math.h>
#include <string.h>

/* Whether the name may be among the flags although they do not show it. */
static bool may_be_hidden(const struct named_value *names, const struct fact *found,
                          const char *name)
{
    int64_t bit;
    if (!names || !decode_name(names, name, &bit))
        return strstr(found->text, "0x") != NULL;
    return str_equal(found->about.group, VK_GROUP_NARROW_FORMATS) && !(bit & VK_NARROW_FORMAT_MASK);
}

static enum verdict compare_sets(const struct vk_member *member, const struct fact *found,
                                 const struct fact *asked, struct text *why)
{
    struct strings words = {0};
    struct text lacking = {0};
    enum verdict verdict = VERDICT_MET;
    strings_split(&words, asked->text, " ");
    for (size_t i = 0; i < words.count; i++) {
        if (str_has_word(found->text, words.items[i]))
            continue;
        bool hidden = found->about.type != FACT_FLAGS && found->about.type != FACT_NAMES;
        hidden |= may_be_hidden(member ? member->names : NULL, found, words.items[i]);
        verdict = MIN(verdict, hidden ? VERDICT_UNKNOWN : VERDICT_UNMET);
        text_join(&lacking, " ", "%s", words.items[i]);
    }
    if (verdict != VERDICT_MET)
        text_addf(why, "%s %s", verdict == VERDICT_UNMET ? "lacks" : "is not known to have",
                  lacking.data);
    text_free(&lacking);
    strings_free(&words);
    return verdict;
}

/* `slack` allows for dumps that round a float to six digits. */
static bool is_within(const char *type, size_t index, long double found, long double asked,
                      long double slack)
{
    bool at_most = strstr(type, "min") || (str_equal(type, "range") && index == 0);
    if (str_equal(type, "exact"))
        return fabsl(found - asked) <= slack;
    if (at_most ? found > asked + slack : found < asked - slack)
        return false;
    int exponent;
    if (strstr(type, "pot") && found != 0 && frexpl(found, &exponent) != 0.5L)
        return false;
    long double whole = at_most ? asked : found, part = at_most ? found : asked;
    return !strstr(type, "mul") || whole == part ||
           (part != 0 && fabsl(remainderl(whole, part)) <= slack);
}

static bool are_within(const char *type, const char *found, const char *asked, bool is_float)
{
    for (size_t index = 0; *asked; index++) {
        char *found_end, *asked_end;
        long double has = strtold(found, &found_end), needs = strtold(asked, &asked_end);
        if (found_end == found || asked_end == asked ||
            !is_within(type, index, has, needs, is_float ? fabsl(needs) * 1e-5L : 0))
            return false;
        found = found_end;
        asked = asked_end;
    }
    return true;
}

static const char *describe_limit(const char *type)
{
    return str_equal(type, "exact")   ? ""
           : str_equal(type, "range") ? "to cover "
           : strstr(type, "mul")      ? strstr(type, "min") ? "a divisor of " : "a multiple of "
           : strstr(type, "pot")
               ? strstr(type, "min") ? "a power of two up to " : "a power of two from "
           : strstr(type, "min") ? "at most "
                                 : "at least ";
}

/* The value as numbers: a boolean is 0 or 1, and a sample count is its bit. */
static const char *as_numbers(const struct fact *fact)
{
    if (fact->about.type == FACT_BOOL)
        return fact_is_true(fact) ? "1" : "0";
    return fact->about.type == FACT_ENUM ? fact->raw : fact->text;
}

enum verdict conform_value(const struct vk_member *member, const struct fact *found,
                           const struct fact *asked, struct text *why)
{
    enum fact_type kind = asked->about.type;
    const char *type = member && member->limit_type ? member->limit_type
                       : kind == FACT_BOOL          ? "max"
                                                    : "";
    if (str_equal(found->text, asked->text))
        return VERDICT_MET;
    if ((kind == FACT_FLAGS || kind == FACT_NAMES) && !str_equal(type, "exact"))
        return compare_sets(member, found, asked, why);
    if (!*type) {
        text_addf(why, "is %.200s, and devinfo does not know how that compares with %.200s",
                  found->text, asked->text);
        return VERDICT_UNKNOWN;
    }
    bool numeric = kind <= FACT_REAL || kind == FACT_NUMBERS || (kind == FACT_ENUM && *asked->raw);
    if (numeric && are_within(type, as_numbers(found), as_numbers(asked),
                              member && member->kind == VK_KIND_FLOAT))
        return VERDICT_MET;
    text_addf(why, "is %.200s", found->text);
    if (kind != FACT_BOOL)
        text_addf(why, ", and needs %s%.200s", describe_limit(type), asked->text);
    return VERDICT_UNMET;
}
