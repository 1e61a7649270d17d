/* Runs another program, such as a compiler. */
#include "base/mem.h"
#include "os/internal.h"
#include "os/os.h"

#include <stdlib.h>
#include <string.h>

/* The folder and then the arguments, each behind its length and a colon. */
static void start(const char *packed)
{
    struct strings words = {0};
    for (char *at = (char *)packed; *at; at += strlen(words.items[words.count - 1]) + 1) {
        int length = (int)strtol(at, &at, 10);
        strings_addf(&words, "%.*s", length, at + 1);
    }
    strings_adopt(&words, NULL);
    become_program(words.items[0], words.items + 1);
}

const struct role program_role = {.name = "program", .main = start};

int process_run(const struct strings *arguments, const char *folder, double timeout,
                struct text *log)
{
    struct text packed = {0};
    for (size_t i = 0; i <= arguments->count; i++) {
        const char *word = i ? arguments->items[i - 1] : folder ? folder : ".";
        text_addf(&packed, "%zu:%s", strlen(word), word);
    }
    /* A compiler that is stopped leaves its files behind. */
    struct strings environment = {0};
    if (scratch_folder())
        strings_addf(&environment, "TMPDIR=%s", scratch_folder());
    struct process child, *watched[] = {&child};
    int error = process_start(&child, &program_role, packed.data, &environment);
    strings_free(&environment);
    text_free(&packed);
    if (error) {
        text_addf(log, "no process could be started: %s", strerror(error));
        return PROCESS_CRASHED;
    }
    for (double deadline = os_now() + timeout;
         (child.id || child.output_pipe >= 0) && os_now() < deadline;) {
        process_wait(watched, 1, deadline);
        if (log->length < 16 * MIB)
            text_add(log, text_string(&child.output));
        text_clear(&child.output);
    }
    int status = child.id ? PROCESS_TOO_SLOW : child.signal ? PROCESS_CRASHED : child.exit_code;
    process_stop(&child, 0);
    return status;
}
