#include "host/host.h"

#include "base/mem.h"
#include "model/keys.h"
#include "os/os.h"

#include <inttypes.h>
#include <string.h>

static char *read_whole(const char *root, const char *path)
{
    char *full = str_format("%s%s", root, path);
    struct text content = {0};
    os_read_file(full, 64 * KIB, &content); /* the start is enough: /proc/cpuinfo repeats itself */
    free(full);
    return text_take(&content);
}

/* The value of the first line "name: value" or "name=value", without quotes; or NULL. */
static char *field(const char *content, const char *name)
{
    for (const char *line = content; *line; line += strcspn(line, "\n"), line += !!*line) {
        const char *value = line + strlen(name);
        if (!str_starts(line, name) || !*(value += strspn(value, " \t")) || !strchr(":=", *value))
            continue;
        value += 1 + strspn(value + 1, " \t\"");
        return str_format("%.*s", (int)strcspn(value, "\"\n"), value);
    }
    return NULL;
}

/* Frees the value. */
static void put_or_unknown(struct node *host, const char *key, char *value, const char *reason)
{
    if (value)
        node_put_value(host, key_about(key), "%s", value);
    else
        node_put_unknown(host, key_about(key), FACT_UNSUPPORTED, "%s", reason);
    free(value);
}

static char *count_or_null(uint64_t count)
{
    return count ? str_format("%" PRIu64, count) : NULL;
}

static char *memory_field(const char *meminfo, const char *name)
{
    char *kibibytes = field(meminfo, name);
    uint64_t bytes = kibibytes ? strtoull(kibibytes, NULL, 10) * KIB : 0;
    free(kibibytes);
    return count_or_null(bytes);
}

static char *vector_extensions(const char *flags)
{
    static const char *const prefixes[] = {"sse", "ssse", "avx",   "fma", "f16c",
                                           "amx", "neon", "asimd", "sve", "sme"};
    struct strings all = {0};
    struct text found = {0};
    strings_split(&all, flags, " ");
    strings_make_set(&all);
    for (size_t i = 0; i < all.count; i++)
        for (size_t n = 0; n < COUNT_OF(prefixes); n++)
            if (str_starts(all.items[i], prefixes[n]) && !str_starts(all.items[i], "smep") &&
                !str_equal(all.items[i], "sme"))
                text_join(&found, " ", "%s", all.items[i]);
    strings_free(&all);
    return text_take(&found);
}

static char *find_hypervisor(const char *root, const char *x86_flags)
{
    if (!x86_flags)
        return os_read_line("%s/sys/hypervisor/type", root);
    if (!str_has_word(x86_flags, "hypervisor"))
        return str_copy("none");
    char *vendor = os_read_line("%s/sys/class/dmi/id/sys_vendor", root);
    return vendor ? vendor : str_copy("unnamed hypervisor");
}

static char *find_container(const char *root)
{
    static const char *const markers[][2] = {{"/run/.containerenv", "podman"},
                                             {"/.dockerenv", "docker"},
                                             {"/.singularity.d", "apptainer"},
                                             {"/var/run/secrets/kubernetes.io", "kubernetes"}};
    for (size_t i = 0; i < COUNT_OF(markers); i++) {
        char *path = str_format("%s%s", root, markers[i][0]);
        bool present = os_exists(path);
        free(path);
        if (present)
            return str_copy(markers[i][1]);
    }
    return os_read_line("%s/run/systemd/container", root);
}

void host_collect(struct node *host, const char *root)
{
    struct os_identity identity;
    os_identify(&identity);
    char *cpuinfo = read_whole(root, "/proc/cpuinfo"), *meminfo = read_whole(root, "/proc/meminfo");
    char *release = read_whole(root, "/etc/os-release");
    char *x86_flags = field(cpuinfo, "flags"), *arm_flags = field(cpuinfo, "Features");
    const char *flags = x86_flags ? x86_flags : arm_flags;

    node_put_value(host, key_about("host.name"), "%s", identity.host);
    put_or_unknown(host, "host.cpu", field(cpuinfo, "model name"), "/proc/cpuinfo names no model");
    node_put_value(host, key_about("host.arch"), "%s", identity.machine);
    put_or_unknown(host, "host.cores", count_or_null(identity.online_cores),
                   "the system does not say");
    put_or_unknown(host, "host.cores.usable", count_or_null(identity.usable_cores),
                   "the system does not say");
    put_or_unknown(host, "host.vector", flags ? vector_extensions(flags) : NULL,
                   "/proc/cpuinfo lists no flags");
    put_or_unknown(host, "host.memory", memory_field(meminfo, "MemTotal"),
                   "/proc/meminfo does not say");
    put_or_unknown(host, "host.memory.free", memory_field(meminfo, "MemAvailable"),
                   "/proc/meminfo does not say");
    put_or_unknown(host, "host.os", field(release, "PRETTY_NAME"), "/etc/os-release does not say");
    node_put_value(host, key_about("host.kernel"), "%s %s", identity.system, identity.release);
    put_or_unknown(host, "host.container", find_container(root), "no sign of one");
    put_or_unknown(host, "host.vm", find_hypervisor(root, x86_flags), "no sign of one");
    free(x86_flags);
    free(arm_flags);
    free(cpuinfo);
    free(meminfo);
    free(release);
}
