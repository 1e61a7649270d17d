#include "base/ranges.h"

#include "base/mem.h"

#include <ctype.h>
#include <string.h>

/* A name, cut at the last number before its domain or suffix. */
struct part {
    const char *name, *suffix;
    int prefix_length, digits;
    unsigned long number;
};

static struct part split(const char *name)
{
    enum { MAX_DIGITS = 9 };
    const char *base = str_base_name(name);
    const char *end = base + strcspn(base, "."), *start;
    while (end > name && !isdigit((unsigned char)end[-1]))
        end--;
    for (start = end;
         start > name && isdigit((unsigned char)start[-1]) && end - start < MAX_DIGITS;)
        start--;
    return (struct part){name, end, (int)(start - name), (int)(end - start),
                         strtoul(start, NULL, 10)};
}

static int compare_patterns(const struct part *a, const struct part *b)
{
    int order = strncmp(a->name, b->name, (size_t)MIN(a->prefix_length, b->prefix_length));
    order = order ? order : a->prefix_length - b->prefix_length;
    order = order ? order : !a->digits - !b->digits;
    return order ? order : strcmp(a->suffix, b->suffix);
}

static int compare_parts(const void *first, const void *second)
{
    const struct part *a = first, *b = second;
    int order = compare_patterns(a, b);
    order = order ? order : a->digits - b->digits;
    return order ? order : (a->number > b->number) - (a->number < b->number);
}

/* 9 is followed by 10 and 09 by 10, but 9 not by 010. */
static bool follows(const struct part *a, const struct part *b)
{
    bool padded = a->name[a->prefix_length] == '0' || b->name[b->prefix_length] == '0';
    return b->number == a->number + 1 && (a->digits == b->digits || !padded);
}

static void add_pattern(struct text *out, const struct part *parts, size_t count)
{
    text_addf(out, "%.*s%s", parts->prefix_length, parts->name, count > 1 ? "[" : "");
    for (size_t i = 0; i < count; i++) {
        bool continues = i > 0 && follows(&parts[i - 1], &parts[i]);
        if (!continues || i + 1 == count || !follows(&parts[i], &parts[i + 1]))
            text_addf(out, "%s%.*s",
                      continues ? "-"
                      : i       ? ","
                                : "",
                      parts[i].digits, parts[i].name + parts[i].prefix_length);
    }
    text_addf(out, "%s%s", count > 1 ? "]" : "", parts->suffix);
}

void ranges_fold(struct text *out, const struct strings *names)
{
    struct part *parts = mem_zeroed(names->count, sizeof *parts);
    for (size_t i = 0; i < names->count; i++)
        parts[i] = split(names->items[i]);
    qsort(parts, names->count, sizeof *parts, compare_parts);
    for (size_t first = 0, end; first < names->count; first = end) {
        for (end = first + 1; end < names->count && parts[first].digits &&
                              compare_patterns(&parts[first], &parts[end]) == 0;)
            end++;
        text_add(out, first ? "," : "");
        add_pattern(out, parts + first, end - first);
    }
    free(parts);
}
