/* Where a command's result goes, and in which format. */
#pragma once

#include "cli/ask.h"
#include "render/render.h"

/* Writes and frees the content. */
enum exit_code output_write(const char *path, struct text *content);
struct text_style output_style(const struct options *options, const char *path);

/* The whole of a command that makes documents: checks the outputs, gathers, and writes each.
 * `judge` gives the exit code once all is written. */
enum exit_code output_documents(const struct options *options, enum view view, struct needs needs,
                                enum exit_code (*judge)(const struct options *options,
                                                        const struct node *report));
/* False, having said why, if the file cannot be written or is an input of another kind. */
bool output_may_write(const struct options *options, const char *path, bool is_report);
