#include "os/child_windows.h"

#include "base/mem.h"

/* Backslashes count double before a quote, also before the closing one. */
static void add_argument(struct text *line, const char *word)
{
    text_add(line, line->length ? " \"" : "\"");
    for (const char *at = word; *at;) {
        size_t slashes = strspn(at, "\\");
        at += slashes;
        text_repeat(line, "\\", *at == '"' ? 2 * slashes + 1 : *at ? slashes : 2 * slashes);
        if (*at)
            text_add_bytes(line, at++, 1);
    }
    text_add(line, "\"");
}

void become_program(const char *folder, char *const *arguments)
{
    struct text line = {0};
    wchar_t program[4096];
    for (char *const *word = arguments; *word; word++)
        add_argument(&line, *word);
    if (os_variable("TMPDIR"))
        os_change_variables(
            &(struct strings){(char *[]){str_format("TMP=%s", os_variable("TMPDIR"))}, 1});
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION made;
    DWORD status = PROCESS_NOT_FOUND;
    /* Only an .exe: a batch file would have a shell read the arguments. */
    if (os_variable("PATH") &&
        SearchPathW(windows_widen(os_variable("PATH")),
                    windows_widen(str_format("%s.exe", arguments[0])), NULL, COUNT_OF(program),
                    program, NULL) &&
        CreateProcessW(program, windows_widen(line.data), NULL, NULL, TRUE, 0, NULL,
                       windows_widen(folder), &start, &made)) {
        WaitForSingleObject(made.hProcess, INFINITE);
        GetExitCodeProcess(made.hProcess, &status);
    }
    ExitProcess(status);
}
