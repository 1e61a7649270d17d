#include "fuzz.h"

#include "analyse/require/require.h"

static bool resolve(const char *key, struct key_traits *traits, struct text *error, void *context)
{
    (void)context;
    FOR_EACH_DEVICE (device, fuzz_report()) {
        const struct fact *fact = node_find(device, key);
        if (fact) {
            *traits = (struct key_traits){fact->about.type, fact->about.unit, NULL, API_ALL};
            return true;
        }
    }
    text_add(error, "unknown key");
    return false;
}

void fuzz(const char *bytes, size_t length)
{
    struct text message = {0};
    size_t offset = 0;
    struct requirement *requirement =
        requirement_parse(bytes, (struct key_resolver){resolve, NULL}, &message, &offset);
    assert(requirement || (message.length && offset <= length));
    FOR_EACH_DEVICE (device, fuzz_report())
        if (requirement && requirement_apis(requirement))
            requirement_test(requirement, device, &message);
    requirement_free(requirement);
    text_free(&message);
}
