#include "script.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char content[1 << 16];
static size_t length;

__attribute__((constructor)) static void load(void)
{
    Dl_info self;
    char path[4096];
    dladdr(content, &self);
    snprintf(path, sizeof path, "%s.script", self.dli_fname);
    FILE *file = fopen(path, "r");
    if (!file)
        abort();
    length = fread(content, 1, sizeof content - 1, file);
    fclose(file);
    for (char *end = content; (end = strchr(end, '\n'));)
        *end++ = '\0';
    script_fault(-1, "load");
}

const char *script_text(int device, const char *name, const char *fallback)
{
    char prefix[16];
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

bool script_fault(int device, const char *call)
{
    enum { WORKER_CHANNEL = 3 };
    char name[128];
    snprintf(name, sizeof name, "fault.%s", call);
    const char *fault = script_text(device, name, "");
    if (strcmp(fault, "crash") == 0)
        raise(SIGSEGV);
    if (strcmp(fault, "exit") == 0)
        exit(0);
    if (strcmp(fault, "print") == 0)
        printf("<banner> \033[31mfrom %s\n", call);
    if (strcmp(fault, "garble") == 0 && write(WORKER_CHANNEL, "\xff\xff\xff\xff", 4) < 0)
        abort();
    while (strcmp(fault, "hang") == 0)
        pause();
    return strcmp(fault, "error") == 0;
}
