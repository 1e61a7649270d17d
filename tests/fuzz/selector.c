#include "fuzz.h"

#include "analyse/filter/select.h"

void fuzz(const char *bytes, size_t length)
{
    (void)length;
    struct strings selectors = {0}, keys = {0};
    strings_add(&selectors, bytes);
    select_add_inputs(&selectors, &keys);
    FOR_EACH_DEVICE (device, fuzz_report())
        assert(!select_matches(bytes, device) || (select_apis(&selectors) & api_bit(device->api)));
    strings_free(&selectors);
    strings_free(&keys);
}
