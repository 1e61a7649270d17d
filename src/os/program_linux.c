#include "os/internal.h"
#include "os/os.h"

#include <unistd.h>

void become_program(const char *folder, char *const *arguments)
{
    if (!chdir(folder))
        execvp(arguments[0], arguments);
    _exit(PROCESS_NOT_FOUND);
}
