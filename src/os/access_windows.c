#include "os/windows.h"

#include <stdlib.h>

/* The caller frees it. */
static char *nearest_folder(const char *folder)
{
    char *path = str_copy(folder);
    for (bool is_shorter = true; is_shorter && !os_exists(path);) {
        char *parent = os_folder_of(path);
        is_shorter = strlen(parent) < strlen(path);
        free(path);
        path = parent;
    }
    return path;
}

bool access_can_create(const char *folder)
{
    char *nearest = nearest_folder(folder), *path = str_format("%s\\devinfo", nearest);
    bool can = !os_check_writable(path);
    free(path);
    free(nearest);
    return can;
}

bool access_free_space(const char *folder, uint64_t *bytes)
{
    char *nearest = nearest_folder(folder);
    wchar_t *wide = windows_path(nearest);
    ULARGE_INTEGER room = {0};
    bool is_known = GetDiskFreeSpaceExW(wide, &room, NULL, NULL);
    *bytes = room.QuadPart;
    free(wide);
    free(nearest);
    return is_known;
}

bool windows_is_elevated(void)
{
    HANDLE token;
    TOKEN_ELEVATION elevation = {0};
    if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) {
        GetTokenInformation(token, TokenElevation, &elevation, sizeof elevation, &(DWORD){0});
        CloseHandle(token);
    }
    return elevation.TokenIsElevated;
}
