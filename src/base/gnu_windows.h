/* What glibc has and Windows lacks. The Makefile puts this before every file for Windows. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#define NOMINMAX
/* The format that mingw-w64's own printf() takes. */
#define __printf__ gnu_printf // NOLINT
#define EDQUOT 1122           /* no call gives it */

char *strcasestr(const char *string, const char *part);
char *strsep(char **rest, const char *separators);
char *stpcpy(char *to, const char *from);
/* Unlike glibc's, it gives leading zeros no meaning. */
int strverscmp(const char *a, const char *b);
