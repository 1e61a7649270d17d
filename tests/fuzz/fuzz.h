/* Each file of this folder is one libFuzzer target; fuzz.c has what they share. */
#pragma once

#include "base/mem.h"
#include "model/tree.h"

#include <assert.h>

/* A target's work. The bytes are followed by a NUL. */
void fuzz(const char *bytes, size_t length);
/* tests/data/h100.xml, read once. */
const struct node *fuzz_report(void);
/* Takes a tree through all that reads one, and frees it. */
void fuzz_use_report(struct node *report);
