/* Numbers as people read them. The results are values, so they can stand in a printf call. */
#pragma once

#include <stdint.h>

struct label {
    char text[64];
};

/* 232,444 */
struct label units_count(uint64_t count);
/* 48 KiB, 21.5 GiB: may be rounded, and then always shows a fraction. */
struct label units_bytes(uint64_t bytes);
/* 48 KiB where that is exact, else 232,444 B. */
struct label units_exact_bytes(uint64_t bytes);
/* Three significant digits, with no exponent. */
struct label units_real(double value);
/* 64.5 T, for a unit to follow. */
struct label units_metric(double value);
