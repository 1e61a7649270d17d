#include "fuzz.h"

#include "doctor/manifest.h"

void fuzz(const char *bytes, size_t length)
{
    for (int is_json = 0; is_json < 2; is_json++) {
        struct manifest manifest = manifest_parse(bytes, length, is_json);
        assert(manifest.library || manifest.code);
        manifest_free(&manifest);
    }
}
