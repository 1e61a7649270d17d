#include "script.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

const char *system_own_library(void)
{
    static char path[MAX_PATH];
    HMODULE self = NULL;
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS |
                           GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       path, &self);
    GetModuleFileNameA(self, path, sizeof path);
    return path;
}

bool system_make_folder(const char *path)
{
    return CreateDirectoryA(path, NULL);
}

void system_set_variable(const char *name, const char *value)
{
    _putenv_s(name, value);
}

void system_misbehave(const char *how, const char *call)
{
#define IS(name) (strcmp(how, name) == 0)
    if (IS("crash"))
        RaiseException(STATUS_ACCESS_VIOLATION, EXCEPTION_NONCONTINUABLE, 0, NULL);
    if (IS("abort"))
        abort();
    if (IS("exit"))
        ExitProcess(0);
    if (IS("print"))
        printf("<banner> \033[31mfrom %s\n", call);
    if (IS("hang"))
        Sleep(INFINITE);
}
