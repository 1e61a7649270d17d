/* The part of reading files that is the same on every system. */
#include "os/os.h"

#include "base/mem.h"
#include "base/utf8.h"

#include <errno.h>
#include <string.h>

bool os_read_text(const char *path, unsigned mebibytes, struct text *content, struct text *error)
{
    int failure = os_read_file(path, mebibytes * MIB, content);
    text_add(content, "");
    text_drop_front(content, str_starts(content->data, "\uFEFF") ? strlen("\uFEFF") : 0);
    if (!failure &&
        (str_starts(content->data, "\xFF\xFE") || str_starts(content->data, "\xFE\xFF"))) {
        struct text wide = *content;
        *content = (struct text){0};
        bool is_whole = utf8_from_utf16(content, &wide);
        text_free(&wide);
        if (!is_whole)
            text_add(error, "its UTF-16 is damaged or cut off, or this system cannot convert it");
        return is_whole;
    }
    if (failure == EFBIG)
        text_addf(error, "it is larger than the limit of %u MiB", mebibytes);
    else if (failure)
        text_add(error, strerror(failure));
    return !failure;
}

char *os_read_line(const char *format, ...)
{
    char *line = NULL;
    struct text path = {0}, content = {0};
    TEXT_ADD_ARGUMENTS(&path, format);
    if (os_read_file(path.data, 64 * KIB, &content) == 0 && content.length) {
        content.data[strcspn(content.data, "\n")] = '\0';
        line = str_clean(content.data);
    }
    text_free(&content);
    text_free(&path);
    return line;
}
