/* Compares two reports. What only one of them holds, such as a probe's result, is no difference. */
#pragma once

#include "model/change.h"

struct changes diff_reports(const struct node *before, const struct node *after);
void diff_free(struct changes *changes);
