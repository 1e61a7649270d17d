#include "store/store.h"

#include "base/os.h"

#include <errno.h>
#include <string.h>

struct node *store_read(const char *path, struct text *error)
{
    struct text content = {0};
    struct node *report = NULL;
    int failure = os_read_text(path, STORE_MAX_FILE_BYTES, &content);
    const char *start = text_string(&content);
    start += strspn(start, " \t\r\n");
    size_t length = content.length - (size_t)(start - text_string(&content));
    if (failure == EFBIG)
        text_addf(error, "it is larger than the limit of %d MiB", STORE_MAX_FILE_BYTES >> 20);
    else if (failure)
        text_add(error, strerror(failure));
    else if (!length)
        text_add(error, "it is empty");
    else
        report = store_parse_xml(start, length, error);
    text_free(&content);
    return report;
}
