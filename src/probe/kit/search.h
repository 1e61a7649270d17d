/* Finds the largest size that passes, in few trials. Pure: the caller runs the trials. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SEARCH_MAX_FAILURES = 128 };

struct search {
    uint64_t start, cap;
    bool start_is_guess; /* the limit is thought to be at `start`, not merely above it */
    uint64_t growth;     /* the caller may change this power of two between trials */
    double tolerance; /* and set this fraction of a size, within which the limit is near enough */
    uint64_t passed;  /* largest size that passed, or 0 */
    uint64_t failures[SEARCH_MAX_FAILURES]; /* above `passed`, largest first */
    size_t failure_count;
    bool confirmed; /* the smallest failure has failed twice */
    unsigned trials, shortcuts_tried;
};

struct search search_begin(uint64_t start, uint64_t cap, bool start_is_guess);
/* The size to try, or 0 when the search is over. */
uint64_t search_next(struct search *search);
void search_record(struct search *search, uint64_t size, bool passed);
/* The smallest size that failed, or 0. */
uint64_t search_failed(const struct search *search);
/* Whether a confirmed failure lies next to the largest size that passed, or near enough. */
bool search_is_settled(const struct search *search);
