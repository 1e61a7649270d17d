#include "model/gate.h"

#include "base/mem.h"

static bool all_hold(const char *words, const char *traits)
{
    struct strings list = {0};
    strings_split(&list, words, "&");
    bool hold = true;
    for (size_t i = 0; hold && i < list.count; i++) {
        bool negated = list.items[i][0] == '!';
        hold = str_has_word(traits, list.items[i] + negated) != negated;
    }
    strings_free(&list);
    return hold;
}

bool gate_is_open(const char *gate, const char *traits)
{
    if (!gate)
        return true;
    struct strings alternatives = {0};
    strings_split(&alternatives, gate, "|");
    bool open = false;
    for (size_t i = 0; !open && i < alternatives.count; i++)
        open = all_hold(alternatives.items[i], traits);
    strings_free(&alternatives);
    return open;
}

void gate_add_versions(struct text *traits, const char *prefix, unsigned level)
{
    for (unsigned each = 10; each <= MIN(level, 99); each++)
        text_join(traits, " ", "%s%u.%u", prefix, each / 10, each % 10);
}

void gate_describe(struct text *out, const char *gate)
{
    for (const char *at = gate; at && *at; at++) {
        if (*at == '|' || *at == '&' || *at == '!')
            text_add(out, *at == '|' ? " or " : *at == '&' ? " and " : "not ");
        else
            text_add_bytes(out, at, 1);
    }
}
