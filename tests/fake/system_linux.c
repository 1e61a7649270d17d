#include "script.h"

#include <dlfcn.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *system_own_library(void)
{
    static Dl_info self;
    dladdr(&self, &self);
    return self.dli_fname;
}

bool system_make_folder(const char *path)
{
    return mkdir(path, 0700) == 0;
}

void system_set_variable(const char *name, const char *value)
{
    setenv(name, value, 1);
}

static void ignore_signal(int number)
{
    (void)number;
}

void system_misbehave(const char *how, const char *call)
{
    enum { WORKER_CHANNEL = 3 };
#define IS(name) (strcmp(how, name) == 0)
    if (IS("crash"))
        raise(SIGSEGV);
    if (IS("abort"))
        abort();
    if (IS("exit"))
        _exit(0);
    if (IS("kill") || IS("xcpu"))
        raise(IS("kill") ? SIGKILL : SIGXCPU);
    if (IS("stop"))
        raise(SIGSTOP);
    if (IS("handle"))
        signal(SIGFPE, ignore_signal);
    if (IS("close"))
        closefrom(0);
    if (IS("locale"))
        setlocale(LC_ALL, "");
    if (IS("print"))
        printf("<banner> \033[31mfrom %s\n", call);
    if (IS("garble") && write(WORKER_CHANNEL, "\xff\xff\xff\xff", 4) < 0)
        abort();
    if (IS("daemon") && fork() == 0) { /* which holds the worker's pipes open for a while */
        setsid();
        sleep(5);
        _exit(0);
    }
    if (IS("daemon"))
        raise(SIGSEGV);
    sigset_t all;
    sigfillset(&all);
    if (IS("spin"))
        sigprocmask(SIG_BLOCK, &all, NULL);
    while (IS("hang") || IS("spin") || IS("flood"))
        IS("hang") ? pause() : printf("%s", IS("flood") ? "and so on, without a line's end; " : "");
}
