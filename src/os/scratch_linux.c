#include "os/scratch.h"

#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char *folder;
static pid_t owner, janitor;
static int lifeline; /* the janitor reads the end of the file once we are gone */

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

static void sweep_after_parent(int pipe_end)
{
    enum { ATTEMPTS = 20, OPEN_FOLDERS = 16 };
    setsid(); /* a signal to the whole process group must spare it */
    dup2(pipe_end, STDIN_FILENO);
    closefrom(STDOUT_FILENO);
    char nothing;
    while (read(STDIN_FILENO, &nothing, 1) < 0 && errno == EINTR)
        continue;
    /* A dying worker may still add a file. */
    for (int attempt = 0; attempt < ATTEMPTS && os_exists(folder); attempt++) {
        usleep(attempt ? 50000 : 0);
        nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    }
    _exit(0);
}

static void finish(void)
{
    if (getpid() != owner)
        return;
    close(lifeline);
    waitpid(janitor, NULL, 0);
    free(folder);
}

static bool start_janitor(void)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    owner = getpid();
    janitor = fork();
    if (janitor == 0) {
        close(ends[1]);
        sweep_after_parent(ends[0]);
    }
    close(ends[0]);
    lifeline = ends[1];
    return janitor > 0 && atexit(finish) == 0;
}

const char *scratch_folder(void)
{
    const char *places[] = {os_variable("TMPDIR"), "/tmp"};
    sigset_t all, previous; /* the janitor keeps them blocked for life */
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &previous);
    for (size_t i = !places[0]; !folder && i < 2; i++) {
        folder = str_format("%s/devinfo-XXXXXX", places[i]);
        if (!mkdtemp(folder) || !start_janitor()) {
            rmdir(folder);
            free(folder);
            folder = NULL;
        }
    }
    sigprocmask(SIG_SETMASK, &previous, NULL);
    return folder;
}

char *scratch_subfolder(const char *name)
{
    char *path = scratch_folder() ? str_format("%s/%s", folder, name) : NULL;
    if (path)
        mkdir(path, 0700);
    return path;
}
