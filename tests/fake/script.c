#include "script.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char content[1 << 16];
static size_t length;
static bool first_has_left;

__attribute__((constructor)) static void load(void)
{
    char path[4096], mark[4096];
    snprintf(path, sizeof path, "%s.script", system_own_library());
    FILE *file = fopen(path, "r");
    if (!file)
        abort();
    length = fread(content, 1, sizeof content - 1, file);
    fclose(file);
    for (char *end = content; (end = strchr(end, '\n'));)
        *end++ = '\0';
    snprintf(mark, sizeof mark, "%s.seen", system_own_library());
    first_has_left = script_number(-1, "first_leaves", 0) && !system_make_folder(mark);
    script_fault(-1, "load");
    const char *rival = getenv("FAKE_JEALOUS");
    if (script_number(-1, "jealous", 0) && rival && strcmp(rival, path) != 0)
        system_misbehave("crash", "load");
    if (script_number(-1, "jealous", 0))
        system_set_variable("FAKE_JEALOUS", path);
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

static void trace(const char *line)
{
    FILE *file = script_text(-1, "trace", NULL) ? fopen(script_text(-1, "trace", NULL), "a") : NULL;
    if (file) {
        fprintf(file, "%s\n", line);
        fclose(file);
    }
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
    system_misbehave(fault, call);
    if (strcmp(fault, "slow") == 0) {
        usleep(400000);
        trace("done");
    }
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
