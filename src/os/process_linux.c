#include "os/process.h"

#include "base/mem.h"
#include "os/os.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHILD_CHANNEL = 3, MAX_CHILDREN = 256, CALL_BYTES = 80 };

/* A driver's own child can hold our pipes open, so the end of a child is also polled for. */
static const double exit_poll_seconds = 0.05, shortest_pause = 0.25;
static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t children[MAX_CHILDREN];
static char *own_call; /* in a child, its end of `shared_call` */

static void end_children_and_die(int signal_number)
{
    for (size_t i = 0; i < MAX_CHILDREN; i++)
        if (children[i])
            kill(-children[i], SIGKILL);
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void handle_fatal_signals(void (*handler)(int))
{
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        if (signal(fatal_signals[i], handler) == SIG_IGN)
            signal(fatal_signals[i], SIG_IGN);
}

static void replace_child(int old_id, int new_id)
{
    for (size_t i = 0; i < MAX_CHILDREN; i++) {
        if (children[i] == old_id) {
            children[i] = new_id;
            return;
        }
    }
}

static void prepare_child(pid_t parent, int channel, int output)
{
    setpgid(0, 0);
    handle_fatal_signals(SIG_DFL);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        _exit(1);
    /* Linux pipes a core to its handler even under a limit of 0; a limit of 1 stops both kinds. */
    struct rlimit core;
    getrlimit(RLIMIT_CORE, &core);
    core.rlim_cur = MIN(core.rlim_max, 1);
    setrlimit(RLIMIT_CORE, &core);

    /* Out of the way first: the parent may have been started with a standard stream closed. */
    channel = fcntl(channel, F_DUPFD, CHILD_CHANNEL + 1);
    output = fcntl(output, F_DUPFD, CHILD_CHANNEL + 1);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    dup3(channel, CHILD_CHANNEL, O_CLOEXEC);
    closefrom(CHILD_CHANNEL + 1);
    setvbuf(stdout, NULL, _IONBF, 0);
    /* A driver that calls setlocale() must not put commas into our numbers. */
    uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

static void close_descriptor(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

int process_start(struct process *process, void (*body)(int channel, void *argument),
                  void *argument)
{
    int channel[2] = {-1, -1}, output[2] = {-1, -1};
    pid_t parent = getpid(), id = -1;
    signal(SIGCHLD, SIG_DFL);
    handle_fatal_signals(end_children_and_die);
    fflush(NULL);
    char *call = mmap(NULL, CALL_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (call != MAP_FAILED && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, channel) == 0 &&
        pipe2(output, O_CLOEXEC) == 0)
        id = fork();
    int error = id < 0 ? errno : 0;
    if (id == 0) {
        own_call = call;
        prepare_child(parent, channel[1], output[1]);
        body(CHILD_CHANNEL, argument);
        _exit(0); /* without the drivers' exit handlers, which are slow and may crash */
    }
    close_descriptor(&channel[1]);
    close_descriptor(&output[1]);
    *process = (struct process){.id = MAX(id, 0),
                                .channel = channel[0],
                                .output_pipe = output[0],
                                .shared_call = call == MAP_FAILED ? NULL : call};
    if (error) {
        process_stop(process, 0);
        return error;
    }
    setpgid(id, id);
    replace_child(0, id);
    fcntl(process->channel, F_SETFL, O_NONBLOCK);
    fcntl(process->output_pipe, F_SETFL, O_NONBLOCK);
    return 0;
}

/* Takes a bounded amount, so that a child that never stops talking cannot hold us here. */
static void drain(int *descriptor, struct text *into)
{
    char block[65536];
    for (int reads = 0; *descriptor >= 0 && reads < 16; reads++) {
        ssize_t got = read(*descriptor, block, sizeof block);
        if (got < 0 && (errno == EAGAIN || errno == EINTR))
            return;
        if (got <= 0)
            close_descriptor(descriptor);
        else
            text_add_bytes(into, block, (size_t)got);
    }
}

static void note_end(struct process *process)
{
    /* Left unreaped at first, which keeps its group's number from being reused. */
    siginfo_t end = {0};
    if (!process->id || waitid(P_PID, (id_t)process->id, &end, WEXITED | WNOHANG | WNOWAIT) != 0 ||
        !end.si_pid)
        return;
    kill(-process->id, SIGKILL);
    replace_child(process->id, 0);
    waitpid(process->id, NULL, 0);
    process->id = 0;
    *(end.si_code == CLD_EXITED ? &process->exit_code : &process->signal) = end.si_status;
}

static int milliseconds_until(double deadline)
{
    return (int)ceil(1e3 * fmax(0, fmin(deadline - os_now(), exit_poll_seconds)));
}

void process_wait(struct process *const *processes, size_t count, double deadline)
{
    struct pollfd *watched = mem_zeroed(2 * count, sizeof *watched);
    for (size_t i = 0; i < count; i++) {
        watched[2 * i] = (struct pollfd){.fd = processes[i]->channel, .events = POLLIN};
        watched[2 * i + 1] = (struct pollfd){.fd = processes[i]->output_pipe, .events = POLLIN};
        if (processes[i]->channel < 0)
            deadline = fmin(deadline, os_now() + 1e-3); /* it is about to end */
    }
    int patience = milliseconds_until(deadline);
    double due = os_now() + patience / 1e3;
    poll(watched, 2 * count, patience);
    /* A scheduler suspends a job whole. Its workers have then not hung. */
    if (os_now() > due + shortest_pause)
        os_discount_pause(os_now() - due);
    free(watched);
    for (size_t i = 0; i < count; i++) {
        note_end(processes[i]);
        drain(&processes[i]->channel, &processes[i]->received);
        drain(&processes[i]->output_pipe, &processes[i]->output);
    }
}

void process_stop(struct process *process, double patience)
{
    if (process->id) {
        kill(-process->id, SIGKILL);
        kill(process->id, SIGKILL);
    }
    close_descriptor(&process->channel);
    close_descriptor(&process->output_pipe);
    for (double deadline = os_now() + patience; process->id && os_now() < deadline;)
        process_wait(&process, 1, deadline);
    replace_child(process->id, 0);
    process->id = 0;
    if (process->shared_call)
        munmap(process->shared_call, CALL_BYTES);
    process->shared_call = NULL;
    text_free(&process->received);
    text_free(&process->output);
}

char *process_describe_end(const struct process *process)
{
    if (!process->signal)
        return str_format("exited with status %d", process->exit_code);
    const char *name = sigabbrev_np(process->signal);
    return name ? str_format("died of SIG%s", name)
                : str_format("died of signal %d", process->signal);
}

void process_announce(const char *call)
{
    if (own_call)
        strncpy(own_call, call, CALL_BYTES - 1);
}

const char *process_announced(void)
{
    return own_call && *own_call ? own_call : "the driver";
}

const char *process_last_call(const struct process *process)
{
    static char call[CALL_BYTES];
    memset(call, 0, sizeof call);
    if (process->shared_call)
        memcpy(call, process->shared_call, sizeof call - 1);
    for (const char *at = call; *at; at++)
        if (!isalnum((unsigned char)*at) && *at != '_')
            return "";
    return call;
}

void process_exit_in_full(void)
{
    process_announce("exit");
    exit(0);
}

/* LeakSanitizer asks this. A worker leaves what drivers hold to the system. */
int __lsan_is_turned_off(void);
int __lsan_is_turned_off(void)
{
    return own_call != NULL;
}

bool process_ended_well(const struct process *process)
{
    return !process->id && !process->signal && !process->exit_code;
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
            text_addf(out, "SIG%s ", sigabbrev_np(other));
            free(other == number ? NULL : owners[other]);
            owners[other] = NULL;
        }
        if (owner)
            text_addf(out, "by %s\n", owner);
        free(owner);
    }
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

uint64_t process_address_space(const struct process *process)
{
    char *pages = process->id ? os_read_line("/proc/%d/statm", process->id) : NULL;
    uint64_t bytes = pages ? strtoull(pages, NULL, 10) * (uint64_t)getpagesize() : 0;
    free(pages);
    return bytes;
}

bool process_channel_send(int channel, const void *bytes, size_t length, double deadline)
{
    for (size_t done = 0; done < length;) {
        ssize_t sent = send(channel, (const char *)bytes + done, length - done, MSG_NOSIGNAL);
        if (sent >= 0)
            done += (size_t)sent;
        else if ((errno != EAGAIN && errno != EINTR) || os_now() > deadline)
            return false;
        else
            poll(&(struct pollfd){.fd = channel, .events = POLLOUT}, 1,
                 milliseconds_until(deadline));
    }
    return true;
}

bool process_channel_receive(int channel, struct text *received)
{
    char block[65536];
    ssize_t got = TEMP_FAILURE_RETRY(read(channel, block, sizeof block));
    if (got > 0)
        text_add_bytes(received, block, (size_t)got);
    return got > 0;
}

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
        execvp(arguments[0], (char *const *)arguments);
        _exit(PROCESS_NOT_FOUND);
    }
    if (child > 0)
        TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    close(files[0]);
    for (size_t i = 1; i < COUNT_OF(files); i++) {
        lseek(files[i], 0, SEEK_SET);
        while (files[i] >= 0)
            drain(&files[i], i == 1 ? log : result);
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
