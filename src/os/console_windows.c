/* Streams, which may be a console: that takes UTF-16, whatever its code page. */
#include "os/windows.h"

#include "base/mem.h"

static int write_console(HANDLE console, const char *bytes, size_t length)
{
    char *copy = str_format("%.*s", (int)length, bytes);
    wchar_t *wide = windows_widen(copy);
    int error = 0;
    DWORD wrote;
    for (size_t done = 0, count = wcslen(wide); !error && done < count; done += wrote)
        error = WriteConsoleW(console, wide + done, (DWORD)(count - done), &wrote, NULL)
                    ? 0
                    : windows_errno();
    free(wide);
    free(copy);
    return error;
}

int windows_write(HANDLE file, const void *bytes, size_t length)
{
    DWORD wrote;
    if (GetFileType(file) == FILE_TYPE_CHAR && GetConsoleMode(file, &(DWORD){0}))
        return length ? write_console(file, bytes, length) : 0;
    for (size_t done = 0; done < length; done += wrote)
        if (!WriteFile(file, (const char *)bytes + done, (DWORD)MIN(length - done, MIB), &wrote,
                       NULL))
            return windows_errno();
    return 0;
}

void os_say(const char *format, ...)
{
    struct text message = {0};
    TEXT_ADD_ARGUMENTS(&message, format);
    windows_write(GetStdHandle(STD_ERROR_HANDLE), message.data, message.length);
    text_free(&message);
}

/* A console from before Windows 10 takes no escape sequences, and so counts as a file. */
unsigned os_terminal_width(FILE *stream)
{
    HANDLE console = GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
    CONSOLE_SCREEN_BUFFER_INFO screen;
    DWORD mode;
    if (!GetConsoleMode(console, &mode) || !GetConsoleScreenBufferInfo(console, &screen) ||
        !SetConsoleMode(console,
                        mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING))
        return 0;
    return (unsigned)(screen.srWindow.Right - screen.srWindow.Left + 1);
}
