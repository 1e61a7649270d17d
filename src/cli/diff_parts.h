/* What the two halves of devinfo diff share. */
#pragma once

#include "cli/cli.h"
#include "model/change.h"
#include "render/page.h"

/* The selected devices of a file; NULL, having said why, if it cannot be read. `dropped` gets the
 * others, and may be NULL. */
struct node *diff_read(const char *path, const struct options *options, struct omissions *dropped);
/* diff_reports(), after anonymizing one report if only the other one is. */
struct changes diff_compare(struct node *before, struct node *after);
bool diff_is_flat(const struct options *options);
/* On the page, or beside flat output on stderr. */
void diff_tell_omissions(struct page *page, const struct options *options,
                         struct omissions *omissions, bool of_machines);
