/* Between the options and the pipeline. */
#pragma once

#include "analyse/require/require.h"
#include "cli/cli.h"
#include "gather/gather.h"

/* Gathers the report, with progress and warnings, and frees the needs' keys. NULL, having said why,
 * if the file cannot be read. */
struct node *ask(const struct options *options, struct needs *needs);
/* EXIT_DONE if the report has a device; else says so. */
enum exit_code ask_verdict(const struct options *options, const struct node *report);
/* Reads names such as "local", "local,spill", "all" or "none". False, having said why, on a wrong
 * one. */
bool ask_parse_probes(const char *names, task_set *chosen);
/* NULL, having said why behind `place`, on an error. */
struct requirement *ask_parse_requirement(const char *place, const char *text,
                                          struct key_resolver resolver);
/* Each adds what the keys take to the needs, or else says why not. `saved` may be NULL, or a report
 * whose keys count as well. */
struct requirement *ask_for_requirement(const char *place, const char *text,
                                        const struct node *saved, struct needs *needs);
bool ask_for_key(const char *key, const struct node *saved, struct needs *needs);
/* As warnings; it frees them. */
void ask_tell_doubts(struct strings *doubts);
