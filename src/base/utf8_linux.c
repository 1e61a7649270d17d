#include "base/utf8.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

size_t utf8_decode(const char *string, uint32_t *code, int *width)
{
    static locale_t utf8;
    *code = (unsigned char)*string;
    *width = 1;
    if (*code < 0x80)
        return 1;
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t previous = uselocale(utf8);
    wchar_t character = 0;
    size_t length = mbrtowc(&character, string, strnlen(string, 4), &(mbstate_t){0});
    if (length > 4) {
        character = REPLACEMENT;
        length = 1;
    }
    *code = (uint32_t)character;
    *width = abs(wcwidth(character));
    uselocale(previous);
    return length;
}
