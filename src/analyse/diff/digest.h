/* What a fleet keeps of each report. */
#pragma once

#include "analyse/diff/fleet.h"

/* Fills in the machine's hashes, readings and omissions. `number` is its place in the fleet. */
void digest_report(const struct node *report, uint32_t number, struct fleet_machine *machine);
