/* Signals: those that end this program, those that ended a child, and those that drivers take. */
#include "os/os.h"

#include "base/mem.h"

#include <signal.h>

static void (*before_dying)(void);

static void die(int number)
{
    before_dying();
    signal(number, SIG_DFL);
    raise(number);
}

void os_on_fatal_signal(void (*act)(void))
{
    static const int fatal[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    before_dying = act;
    for (size_t i = 0; i < COUNT_OF(fatal); i++)
        if (signal(fatal[i], die) == SIG_IGN)
            signal(fatal[i], SIG_IGN);
}

/* glibc has a function for this only from 2.32 on. */
static const char *signal_name(int number)
{
#define NAME(name) [SIG##name] = #name
    static const char *const names[] = {
        NAME(HUP),  NAME(INT),    NAME(QUIT), NAME(ILL),  NAME(TRAP),   NAME(ABRT), NAME(BUS),
        NAME(FPE),  NAME(KILL),   NAME(USR1), NAME(SEGV), NAME(USR2),   NAME(PIPE), NAME(ALRM),
        NAME(TERM), NAME(STKFLT), NAME(CHLD), NAME(CONT), NAME(STOP),   NAME(TSTP), NAME(TTIN),
        NAME(TTOU), NAME(URG),    NAME(XCPU), NAME(XFSZ), NAME(VTALRM), NAME(PROF), NAME(WINCH),
        NAME(POLL), NAME(PWR),    NAME(SYS)};
    return (size_t)number < COUNT_OF(names) ? names[number] : NULL;
}

char *process_describe_end(const struct process *process)
{
    if (!process->signal)
        return str_format("exited with status %d", process->exit_code);
    const char *name = signal_name(process->signal);
    return name ? str_format("died of SIG%s", name)
                : str_format("died of signal %d", process->signal);
}

const char *process_killed_by(const struct process *process)
{
    switch (process->signal) {
    case SIGKILL:
        return "it was killed, as for lack of memory or CPU time";
    case SIGTERM:
        return "it was told to end";
    case SIGXCPU:
        return "it ran out of CPU time (ulimit -t)";
    case SIGXFSZ:
        return "a file grew past its limit (ulimit -f)";
    default:
        return NULL;
    }
}

void process_describe_handlers(struct text *out)
{
    char *owners[SIGSYS + 1] = {NULL};
    for (int number = 1; number <= SIGSYS; number++) {
        struct sigaction action;
        if (sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_DFL &&
            action.sa_handler != SIG_IGN)
            owners[number] = os_library_at((void *)action.sa_handler);
    }
    for (int number = 1; number <= SIGSYS; number++) {
        char *owner = owners[number];
        for (int other = number; owner && other <= SIGSYS; other++) {
            if (!owners[other] || !str_equal(owners[other], owner))
                continue;
            text_addf(out, "SIG%s ", signal_name(other));
            free(other == number ? NULL : owners[other]);
            owners[other] = NULL;
        }
        if (owner)
            text_addf(out, "by %s\n", owner);
        free(owner);
    }
}
