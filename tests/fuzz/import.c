#include "fuzz.h"

#include "import/import.h"

void fuzz(const char *bytes, size_t length)
{
    struct text error = {0};
    struct node *report = import_bytes(bytes, length, &error);
    assert(!report == (error.length > 0));
    if (report)
        fuzz_use_report(report);
    text_free(&error);
}
