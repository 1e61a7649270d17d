/* Sorts many reports into groups of alike machines, in one pass and without keeping them. */
#pragma once

#include "model/tree.h"

struct fleet_group {
    uint64_t hash;       /* of what must be equal */
    struct node *digest; /* the first member's values that may differ a little */
    size_t *members;
    size_t count;
};

/* Start from {0}. */
struct fleet {
    struct fleet_group *groups;
    size_t count;
};

/* `member` is the caller's number for the report. Returns whether it began a group. */
bool fleet_add(struct fleet *fleet, const struct node *report, size_t member);
/* The largest group first; of equal ones, the one that began first. */
void fleet_sort(struct fleet *fleet);
void fleet_merge(struct fleet_group *into, struct fleet_group *from);
void fleet_free(struct fleet *fleet);
