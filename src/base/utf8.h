#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/text.h"

#define REPLACEMENT 0xFFFD

/* Reads one character as UTF-8, whatever the user's locale, and gives the columns that it takes in
 * a terminal. Returns its length in bytes; a bad byte is one REPLACEMENT. */
size_t utf8_decode(const char *string, uint32_t *code, int *width);
/* Adds UTF-16 that begins with its byte order mark, and may change it. False if it is damaged. */
bool utf8_from_utf16(struct text *out, struct text *wide);
