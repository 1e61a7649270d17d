/* Ctrl+C, and the exceptions that ended a child. */
#include "os/windows.h"

#include "base/mem.h"

static void (*before_dying)(void);
static SRWLOCK deferred = SRWLOCK_INIT;

void windows_defer_interrupt(bool defer)
{
    (defer ? AcquireSRWLockShared : ReleaseSRWLockShared)(&deferred);
}

/* It runs in a thread of its own. The next handler ends the process. */
static BOOL WINAPI die(DWORD event)
{
    (void)event;
    AcquireSRWLockExclusive(&deferred);
    before_dying();
    return FALSE;
}

void os_on_fatal_signal(void (*act)(void))
{
    before_dying = act;
    SetConsoleCtrlHandler(die, TRUE);
}

char *process_describe_end(const struct process *process)
{
    static const struct {
        DWORD code;
        const char *name;
    } known[] = {{STATUS_ACCESS_VIOLATION, "an access violation"},
                 {STATUS_STACK_OVERFLOW, "a stack overflow"},
                 {STATUS_ILLEGAL_INSTRUCTION, "an illegal instruction"},
                 {STATUS_INTEGER_DIVIDE_BY_ZERO, "a division by zero"},
                 {STATUS_BREAKPOINT, "a breakpoint"},
                 {STATUS_STACK_BUFFER_OVERRUN, "an abort"},
                 {0xC0000374, "a damaged heap"},
                 {0xE06D7363, "a C++ exception"}};
    if (!process->signal)
        return str_format("exited with status %d", process->exit_code);
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (known[i].code == (DWORD)process->signal)
            return str_format("died of %s", known[i].name);
    return str_format("died of exception 0x%08X", (unsigned)process->signal);
}

const char *process_killed_by(const struct process *process)
{
    switch ((DWORD)process->signal) {
    case STATUS_NO_MEMORY:
    case 0xC000012D: /* the limit of the paging file */
        return "the host's memory ran out";
    case STATUS_CONTROL_C_EXIT:
        return "it was told to end";
    default:
        return process->exit_code == -1 ? "it was told to end" : NULL; /* by Stop-Process */
    }
}
