/* Compares two reports. What only one of them holds, such as a probe's result, is no difference. */
#pragma once

#include "model/change.h"

struct changes diff_reports(const struct node *before, const struct node *after);
void diff_free(struct changes *changes);
/* Whether a finding is about the machine, rather than about the moment. */
bool diff_counts_finding(const struct finding *finding);
