/* Chooses and orders devices by their values. */
#pragma once

#include "analyse/require/require.h"

/* Removes the devices that do not meet it. Those of which it is not known may stay for now, or else
 * get a line in `doubts`, which may be NULL. */
void where_narrow(struct node *report, const struct requirement *where, bool keeps_unknown,
                  struct strings *doubts);
/* Notes the devices that are left as the report's selection. */
void where_record(struct node *report);
/* As strcmp() does, with the larger value first and an unknown one last. Either may be NULL. */
int where_order(const struct fact *a, const struct fact *b);
/* The devices in that order; with a NULL key, in their own. The caller frees the array. */
const struct node **where_sort(const struct node *report, const char *key, size_t *count);
