/* Child processes that may crash or hang at any time, and never outlive their parent. */
#pragma once

#include "base/text.h"

#include <stdbool.h>
#include <stdint.h>

struct process {
    int id;                /* 0 once it is known to have ended */
    int channel;           /* two-way, for our own messages; -1 once closed */
    int output_pipe;       /* the child's stdout and stderr; -1 once closed */
    struct text received;  /* from the channel, for the owner to consume */
    struct text output;    /* likewise, from stdout and stderr */
    int signal, exit_code; /* how it ended */
    char *shared_call;     /* memory that the child writes to; see process_announce() */
};

/* Runs `body` in a child with no core file, no stdin and captured output. Returns 0 or errno. */
int process_start(struct process *process, void (*body)(int channel, void *argument),
                  void *argument);
/* Waits until one of them has sent something or ended, or until `deadline` on os_now(). */
void process_wait(struct process *const *processes, size_t count, double deadline);
/* Kills the child and its own children, and waits at most `patience` seconds for it to go. */
void process_stop(struct process *process, double patience);
/* "died of SIGSEGV" or "exited with status 1". The caller frees it. */
char *process_describe_end(const struct process *process);
/* In a child: notes, for the price of a short copy, the call that it is about to make. */
void process_announce(const char *call);
/* In that child: the call again, for an error message. */
const char *process_announced(void);
/* In the parent: that call, or "" if there was none or the note is garbled. Valid until the next
 * use. */
const char *process_last_call(const struct process *process);
/* In a child: ends as a program does, through the exit handlers of every library. */
_Noreturn void process_exit_in_full(void);
bool process_ended_well(const struct process *process);
/* In a child: adds a line "SIGSEGV SIGFPE by LIBRARY" for each library that handles signals. */
void process_describe_handlers(struct text *out);
/* What ended it, if that came from outside, as a kill for memory does; else NULL. */
const char *process_killed_by(const struct process *process);
/* The address space that it takes now, in bytes; 0 if that is not known. */
uint64_t process_address_space(const struct process *process);

/* Both give up, returning false, when the other end is gone; sending also at `deadline`. */
bool process_channel_send(int channel, const void *bytes, size_t length, double deadline);
bool process_channel_receive(int channel, struct text *received);

/* Runs `body` in a child, and brings back its result and what it added to `answer`. If the child
 * dies or takes longer than `timeout` seconds, the result is false and the answer says so. */
bool process_call(bool (*body)(void *argument, struct text *answer), void *argument, double timeout,
                  struct text *answer);

#define PROCESS_RESULT_FILE "/dev/fd/3"
enum { PROCESS_NOT_FOUND = 127 };
/* Runs a program from PATH on `input`, to its end: for a worker, which has a deadline over it.
 * `result` gets what it wrote to PROCESS_RESULT_FILE, and `log` what it printed. Returns its
 * status. */
int process_filter(const char *const *arguments, const void *input, size_t size,
                   struct text *result, struct text *log);
