#include "base/mem.h"
#include "base/utf8.h"

#include <iconv.h>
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

bool utf8_from_utf16(struct text *out, struct text *wide)
{
    size_t left = wide->length, room = 2 * left;
    char *from = wide->data, *bytes = mem_resize(NULL, room), *to = bytes;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    bool is_whole = (intptr_t)converter != -1 && !iconv(converter, &from, &left, &to, &room);
    if ((intptr_t)converter != -1)
        iconv_close(converter);
    text_add_bytes(out, bytes, (size_t)(to - bytes));
    free(bytes);
    return is_whole;
}
