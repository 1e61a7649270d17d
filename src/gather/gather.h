/* Gets the report that a command works on: from this machine, or from a file. */
#pragma once

#include "cli/cli.h"
#include "compute/compute.h"

struct needs {
    unsigned apis;
    bool everything;     /* or else just what `keys` take */
    struct strings keys; /* portable, host or native */
    unsigned probes;
    bool diagnosis;               /* the doctor's findings */
    const struct user_code *code; /* to compile on each device, or NULL */
};

/* Frees the needs' keys. Returns NULL, having said why, if the file cannot be read. */
struct node *gather(const struct options *options, struct needs *needs);
/* EXIT_DONE if the report has a device; else says so. */
enum exit_code gather_verdict(const struct options *options, const struct node *report);
/* Reads names such as "local", "local,spill", "all" or "none". False, having said why, on a wrong
 * one. */
bool gather_parse_probes(const char *names, unsigned *chosen);
/* Removes what identifies the report's machine, or this one and its user. */
void gather_anonymize(struct node *report);
