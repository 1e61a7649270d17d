/* Conditions on a device's versions and extensions. */
#pragma once

#include "base/str.h"

/* A gate says when a query is allowed: alternatives joined by |, each of words joined by &, where
 * ! negates a word. The words are a device's traits: versions, extensions and the like. NULL is
 * always open. */
bool gate_is_open(const char *gate, const char *traits);
/* Adds the first version in the string, if it has one. It opens the words for that version and all
 * earlier ones, each behind the prefix: "4.3", "es3.1". */
void gate_add_version(struct text *traits, const char *prefix, const char *string);
/* Adds the gate in words. */
void gate_describe(struct text *out, const char *gate);
