/* Between our strings and errors, and the system's. */
#include "os/windows.h"

#include "base/mem.h"

#include <errno.h>

wchar_t *windows_widen(const char *string)
{
    size_t room = strlen(string) + 1;
    wchar_t *wide = mem_zeroed(room, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, string, -1, wide, (int)room);
    return wide;
}

char *windows_narrow(const wchar_t *string)
{
    size_t room = 3 * wcslen(string) + 1;
    char *narrow = mem_zeroed(room, 1);
    WideCharToMultiByte(CP_UTF8, 0, string, -1, narrow, (int)room, NULL, NULL);
    return narrow;
}

wchar_t *windows_path(const char *path)
{
    enum { SHORT_ENOUGH = MAX_PATH - 16 };
    wchar_t *wide = windows_widen(path);
    DWORD room = GetFullPathNameW(wide, 0, NULL, NULL);
    if (room < SHORT_ENOUGH || str_starts(path, "\\\\?\\"))
        return wide;
    wchar_t *full = mem_zeroed(room, sizeof *full);
    GetFullPathNameW(wide, room, full, NULL);
    char *narrow = windows_narrow(full), *marked = *narrow == '\\'
                                                       ? str_format("\\\\?\\UNC%s", narrow + 1)
                                                       : str_format("\\\\?\\%s", narrow);
    free(wide);
    wide = windows_widen(marked);
    free(marked);
    free(narrow);
    free(full);
    return wide;
}

const char *windows_message(DWORD error)
{
    static char message[1024];
    wchar_t wide[256] = L"";
    DWORD flags =
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    if (!FormatMessageW(flags, NULL, error, MAKELANGID(LANG_ENGLISH, SUBLANG_ENGLISH_US), wide,
                        COUNT_OF(wide), NULL))
        FormatMessageW(flags, NULL, error, 0, wide, COUNT_OF(wide), NULL);
    char *narrow = windows_narrow(wide);
    size_t length = strlen(narrow);
    while (length && strchr(" .", narrow[length - 1]))
        length--;
    snprintf(message, sizeof message, "error %lu, %.*s", error, (int)length, narrow);
    free(narrow);
    return message;
}

int windows_errno(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_DIRECTORY:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
    case ERROR_COMMITMENT_LIMIT:
        return ENOMEM;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
        return EPIPE;
    case ERROR_INVALID_NAME:
        return EINVAL;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    default:
        return EIO;
    }
}
