#include "cli/requirement_file.h"

#include "base/mem.h"
#include "cli/cli.h"
#include "os/os.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_MIB = 1 };

/* A word processor's line break would hide the next requirement in the comment, so that one is left
 * for the parser to refuse. */
static void cut_comment(char *line)
{
    static const char *const breaks[] = {"\v", "\f", "\xC2\x85", "\u2028", "\u2029"};
    char quote = '\0';
    for (; *line && (quote || *line != '#'); line++)
        if (*line == '"' || *line == '\'')
            quote = quote == *line ? '\0' : quote ? quote : *line;
    for (size_t i = 0; i < COUNT_OF(breaks); i++)
        if (strstr(line, breaks[i]))
            return;
    *line = '\0';
}

bool requirement_file_read(const char *path,
                           bool (*add)(void *context, const char *place, const char *text),
                           void *context)
{
    struct text content = {0}, error = {0};
    if (os_read_text(path, MAX_FILE_MIB, &content, &error) &&
        strlen(content.data) != content.length)
        text_add(&error, "this is not text in UTF-8");
    bool good = !error.length || !say_file_error(path, &error);
    char *rest = content.data;
    for (size_t number = 1; good && rest; number++) {
        bool crlf = str_starts(rest + strcspn(rest, "\r\n"), "\r\n");
        char *line = strsep(&rest, "\r\n"), *place = str_format("%s:%zu: ", path, number);
        rest = crlf ? rest + 1 : rest;
        cut_comment(line);
        good = !line[strspn(line, " \t")] || add(context, place, line);
        free(place);
    }
    text_free(&content);
    return good;
}
