/* Runs another program, such as a compiler. */
#include "os/linux.h"

#include "base/mem.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

int process_filter(const char *const *arguments, const void *input, size_t size,
                   struct text *result, struct text *log)
{
    /* Files in memory leave nothing behind, and cannot fill up as pipes do. */
    int files[] = {memfd_create("input", 0), memfd_create("log", 0), memfd_create("result", 0)},
        status = -1;
    pid_t child = pwrite(files[0], input, size, 0) == (ssize_t)size ? fork() : -1;
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        const int sources[] = {files[0], files[1], files[1], files[2]};
        for (int target = 0; target < (int)COUNT_OF(sources); target++)
            dup2(sources[target], target);
        struct strings words = {0};
        for (; *arguments; arguments++)
            strings_add(&words,
                        str_equal(*arguments, PROCESS_RESULT_FILE) ? "/dev/fd/3" : *arguments);
        strings_adopt(&words, NULL);
        execvp(words.items[0], words.items);
        _exit(PROCESS_NOT_FOUND);
    }
    if (child > 0)
        TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    close(files[0]);
    for (size_t i = 1; i < COUNT_OF(files); i++) {
        lseek(files[i], 0, SEEK_SET);
        for (intptr_t file = files[i]; file >= 0;)
            linux_drain(&file, i == 1 ? log : result);
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
