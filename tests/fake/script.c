#include "script.h"

#include <dlfcn.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char content[1 << 16];
static size_t length;
static bool first_has_left;

__attribute__((constructor)) static void load(void)
{
    Dl_info self;
    char path[4096], mark[4096];
    dladdr(content, &self);
    snprintf(path, sizeof path, "%s.script", self.dli_fname);
    FILE *file = fopen(path, "r");
    if (!file)
        abort();
    length = fread(content, 1, sizeof content - 1, file);
    fclose(file);
    for (char *end = content; (end = strchr(end, '\n'));)
        *end++ = '\0';
    snprintf(mark, sizeof mark, "%s.seen", self.dli_fname);
    first_has_left = script_number(-1, "first_leaves", 0) && mkdir(mark, 0700) != 0;
    script_fault(-1, "load");
    const char *rival = getenv("FAKE_JEALOUS");
    if (script_number(-1, "jealous", 0) && rival && strcmp(rival, path) != 0)
        raise(SIGSEGV);
    if (script_number(-1, "jealous", 0))
        setenv("FAKE_JEALOUS", path, 1);
}

__attribute__((destructor)) static void unload(void)
{
    script_fault(-1, "unload");
}

const char *script_text(int device, const char *name, const char *fallback)
{
    char prefix[16];
    device += device >= 0 && first_has_left;
    size_t prefix_length = (size_t)snprintf(prefix, sizeof prefix, "%d.", device);
    for (const char *line = content; line < content + length; line += strlen(line) + 1) {
        const char *key = strncmp(line, prefix, prefix_length) == 0 ? line + prefix_length : line;
        if (strncmp(key, name, strlen(name)) == 0 && key[strlen(name)] == '=')
            fallback = key + strlen(name) + 1;
    }
    return fallback;
}

uint64_t script_number(int device, const char *name, uint64_t fallback)
{
    const char *text = script_text(device, name, NULL);
    return text ? strtoull(text, NULL, 0) : fallback;
}

void script_bytes(int device, const char *name, unsigned char *bytes, size_t count)
{
    memset(bytes, 0, count);
    const char *text = script_text(device, name, "");
    for (size_t i = 0; i < count && text[0] && text[1]; i++, text += 2) {
        text += *text == '-';
        bytes[i] = (unsigned char)strtoul((char[]){text[0], text[1], '\0'}, NULL, 16);
    }
}

size_t script_numbers(const char *text, void *numbers, size_t size, size_t room)
{
    size_t count = 0;
    for (char *end; *text && count < room; text = end + (*end != '\0'))
        memcpy((char *)numbers + size * count++, &(uint64_t){strtoull(text, &end, 0)}, size);
    return count;
}

uint32_t script_devices(void)
{
    const char *needed = script_text(-1, "shown_by", NULL);
    return getenv(script_text(-1, "hidden_by", "")) || (needed && !getenv(needed))
               ? 0
               : (uint32_t)script_number(-1, "devices", 1);
}

static void ignore_signal(int number)
{
    (void)number;
}

static void trace(const char *line)
{
    FILE *file =
        script_text(-1, "trace", NULL) ? fopen(script_text(-1, "trace", NULL), "ae") : NULL;
    if (file) {
        fprintf(file, "%s\n", line);
        fclose(file);
    }
}

static void misbehave(const char *how, const char *call)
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
    if (IS("slow")) {
        usleep(400000);
        trace("done");
    }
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

bool script_fault(int device, const char *call)
{
    static unsigned long matches;
    char name[128];
    trace(call);
    snprintf(name, sizeof name, "fault.%s", call);
    const char *fault = script_text(device, name, "");
    snprintf(name, sizeof name, "after.%s", call);
    if (!*fault || matches++ < script_number(device, name, 0))
        return false;
    misbehave(fault, call);
    return strcmp(fault, "error") == 0;
}

struct fake_buffer *fake_buffer_new(size_t size)
{
    struct fake_buffer *buffer = calloc(1, sizeof *buffer + size);
    buffer->size = size;
    return buffer;
}

void fake_build(void)
{
    char path[4096], entry[8] = "";
    if (!script_number(-1, "cached", 0))
        return;
    snprintf(path, sizeof path, "%s/fake", getenv("XDG_CACHE_HOME"));
    bool is_new = access(path, F_OK) != 0;
    FILE *file = fopen(path, is_new ? "w" : "r");
    if (is_new ? fputs("whole", file) < 0
               : !fgets(entry, sizeof entry, file) || strcmp(entry, "whole") != 0)
        abort();
    fclose(file);
}

void fake_run(struct fake_buffer *dst, const struct fake_buffer *src, const uint32_t *params)
{
    for (size_t i = 0; dst && src && script_number(-1, "computes", 1) && i < 16; i++)
        if (4 * i < dst->size && 4 * i < src->size)
            dst->words[i] = src->words[i] * params[0] + params[1];
}
