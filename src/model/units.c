#include "model/units.h"

#include "base/mem.h"

#include <inttypes.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const char *const binary_units[] = {"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};

struct label units_count(uint64_t count)
{
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    struct label label = {""};
    for (int i = 0, at = 0; i < length; i++) {
        if (i && (length - i) % 3 == 0)
            label.text[at++] = ',';
        label.text[at++] = digits[i];
    }
    return label;
}

static struct label with_unit(struct label number, const char *unit)
{
    size_t length = strlen(number.text);
    snprintf(number.text + length, sizeof number.text - length, " %s", unit);
    return number;
}

struct label units_bytes(uint64_t bytes)
{
    unsigned power = 0;
    while (power + 1 < COUNT_OF(binary_units) && bytes >> (10 * (power + 1)))
        power++;
    struct label number;
    bool whole = bytes % (1ULL << (10 * power)) == 0;
    snprintf(number.text, sizeof number.text, "%.*f", !whole,
             ldexp((double)bytes, -10 * (int)power));
    return with_unit(number, binary_units[power]);
}

struct label units_exact_bytes(uint64_t bytes)
{
    unsigned power = 0;
    for (; bytes && bytes % KIB == 0; bytes /= KIB)
        power++;
    return with_unit(units_count(bytes), binary_units[power]);
}

struct label units_real(double value)
{
    if (value >= 1000 && value < 1e18)
        return units_count((uint64_t)llround(value));
    struct label label;
    int decimals = value == 0 ? 0 : 2 - (int)floor(log10(fabs(value)));
    snprintf(label.text, sizeof label.text, "%.*f", MIN(MAX(decimals, 0), 9), value);
    return label;
}

struct label units_metric(double value)
{
    static const char *const prefixes[] = {"", "k", "M", "G", "T", "P"};
    unsigned power = 0;
    for (; value >= 999.5 && power + 1 < COUNT_OF(prefixes); power++)
        value /= 1000;
    return with_unit(units_real(value), prefixes[power]);
}
