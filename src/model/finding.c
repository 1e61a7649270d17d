#include "model/finding.h"

#include "base/mem.h"
#include "base/str.h"

const char *const severity_names[] = {"note", "warning"};

#define DEFINE_CODE(name, text, traits) const char name[] = text;
FINDING_CODES(DEFINE_CODE)

bool finding_warns(const struct finding *finding, enum finding_trait trait)
{
#define ROW(name, text, traits) {name, traits},
    static const struct {
        const char *code;
        unsigned traits;
    } rows[] = {FINDING_CODES(ROW)};
    for (size_t i = 0; finding->severity == SEVERITY_WARNING && i < COUNT_OF(rows); i++)
        if ((rows[i].traits & trait) && str_equal(rows[i].code, finding->code))
            return true;
    return false;
}
