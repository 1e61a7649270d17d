/* Conditions on a device's versions and extensions. */
#pragma once

#include "base/str.h"

/* A gate says when a query is allowed: alternatives joined by |, each of words joined by &, where
 * ! negates a word. The words are a device's traits: versions, extensions and the like. NULL is
 * always open. */
bool gate_is_open(const char *gate, const char *traits);
/* Adds the traits "1.0 1.1 ..." up to a level of major * 10 + minor, each with the prefix. */
void gate_add_versions(struct text *traits, const char *prefix, unsigned level);
/* Adds the gate in words. */
void gate_describe(struct text *out, const char *gate);
