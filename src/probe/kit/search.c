#include "probe/kit/search.h"

#include "base/mem.h"

/* Limits are mostly a round number, or a round number less what the driver keeps for itself. Each
 * shortcut bets one trial on that. */
enum shortcut {
    BESIDE_GUESS = 1,
    NEAR_GUESS = 2,
    UNDER_POWER = 4,
    JUST_ABOVE = 8,
    JUST_BELOW = 16
};
enum { NARROW = 256 };

struct search search_begin(uint64_t start, uint64_t cap, bool start_is_guess)
{
    cap = MAX(cap, 1);
    return (struct search){.start = MIN(MAX(start, 1), cap),
                           .cap = cap,
                           .start_is_guess = start_is_guess,
                           .growth = 2};
}

uint64_t search_failed(const struct search *search)
{
    return search->failure_count ? search->failures[search->failure_count - 1] : 0;
}

void search_record(struct search *search, uint64_t size, bool passed)
{
    search->trials++;
    search->confirmed =
        passed ? search->confirmed && size < search_failed(search) : size == search_failed(search);
    if (passed) {
        search->passed = MAX(search->passed, size);
        while (search->failure_count && search_failed(search) <= size)
            search->failure_count--;
    } else if (!search->confirmed) {
        search->failure_count = MIN(search->failure_count + 1, SEARCH_MAX_FAILURES);
        search->failures[search->failure_count - 1] = size;
    }
}

static bool take(struct search *search, enum shortcut shortcut, bool applies)
{
    if (!applies || (search->shortcuts_tried & shortcut))
        return false;
    search->shortcuts_tried |= shortcut;
    return true;
}

static uint64_t power_below(uint64_t size)
{
    return 1ULL << (63 - __builtin_clzll(size));
}

/* The roundest number in the middle third or so of the gap. */
static uint64_t round_middle(uint64_t low, uint64_t high)
{
    uint64_t grain = power_below(MAX((high - low) / 3, 1));
    return MAX((low + (high - low) / 2 + grain / 2) / grain * grain, low + 1);
}

/* The least gap between two sizes that is worth a trial. */
static uint64_t least_gap(const struct search *search)
{
    return MAX((uint64_t)(search->tolerance * (double)search->passed), 1);
}

bool search_is_settled(const struct search *search)
{
    return search->confirmed && search_failed(search) <= search->passed + least_gap(search);
}

static uint64_t next_above(struct search *search)
{
    uint64_t low = search->passed;
    if (take(search, BESIDE_GUESS, search->start_is_guess))
        return MIN(low + least_gap(search), search->cap);
    if (take(search, NEAR_GUESS,
             search->start_is_guess && low > 64ULL * NARROW && !search->tolerance))
        return MIN(low + 16, search->cap);
    uint64_t power = power_below(low);
    return power > search->cap / search->growth ? search->cap : power * search->growth;
}

static uint64_t next_between(struct search *search, uint64_t low, uint64_t high)
{
    if (take(search, BESIDE_GUESS, search->start_is_guess))
        return high - 1;
    if (take(search, NEAR_GUESS, search->start_is_guess && high - low > 64ULL * NARROW))
        return high - 16;
    if (high > 2 * low + 1) { /* halve the gap in exponents first */
        int exponent = (127 - __builtin_clzll(low | 1) - __builtin_clzll(high)) / 2;
        uint64_t power = low ? 1ULL << exponent : power_below(high - 1);
        if (power > low && power < high)
            return power;
    }
    if (take(search, UNDER_POWER, high == power_below(high) && high - low > NARROW))
        return high - high / NARROW;
    bool round_gap = high - low == NARROW && high % NARROW == 0;
    if (take(search, JUST_ABOVE, round_gap))
        return low + 1;
    if (take(search, JUST_BELOW, high - low < NARROW && high % NARROW == 0))
        return high - 1;
    return round_middle(low, high);
}

uint64_t search_next(struct search *search)
{
    uint64_t low = search->passed, high = search_failed(search);
    if (!search->trials)
        return search->start;
    if (!high)
        return low < search->cap ? next_above(search) : 0;
    /* The size that ends the search must fail twice: once may have been bad luck. */
    if (high <= low + least_gap(search))
        return search->confirmed ? 0 : high;
    return next_between(search, low, high);
}
