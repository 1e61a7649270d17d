#include "base/embedded.h"

#include "base/str.h"

#include <string.h>

const struct embedded_file *embedded_find(const char *name, const char *suffix)
{
    for (const struct embedded_file *file = embedded_files; file->name; file++)
        if (str_starts(file->name, name) && str_equal(file->name + strlen(name), suffix))
            return file;
    return NULL;
}
