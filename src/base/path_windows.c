#include "base/str.h"

const char path_separators[] = "/\\";

bool str_is_absolute(const char *path)
{
    return *path == '/' || *path == '\\' || (*path && path[1] == ':');
}
