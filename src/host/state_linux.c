/* A GPU's state from sysfs: the PCI link, hwmon's sensors, and amdgpu's own files. */
#include "host/host.h"

#include "base/mem.h"
#include "model/keys.h"
#include "os/os.h"

#include <math.h>
#include <string.h>

/* The first number in the first file that matches; NAN without one. */
static double read_number(const char *folder, const char *pattern)
{
    struct strings paths = {0};
    os_glob(&paths, "%s/%s", folder, pattern);
    char *line = paths.count ? os_read_line("%s", paths.items[0]) : NULL;
    const char *digits = line ? strpbrk(line, "0123456789") : NULL;
    double number = digits ? strtod(digits, NULL) : NAN;
    free(line);
    strings_free(&paths);
    return number;
}

static bool asks(struct sink *sink, const char *key)
{
    return (!sink->wanted || strings_has_nocase(sink->wanted, key)) &&
           sink_query(sink, key_about(key));
}

static void send(struct sink *sink, const struct property *about, double value)
{
    if (isnan(value))
        return;
    if (about->type == FACT_BOOL)
        sink_value(sink, about, value ? "true" : "false");
    else
        sink_value(sink, about, about->type == FACT_REAL ? "%g" : "%.0f", value);
}

/* AMD's and Intel's cards have a switch of their own, whose inner links always look perfect. The
 * slot's link is that of its outer port. The caller frees the folder. */
static char *find_outer_port(const char *gpu)
{
    enum { AMD = 0x1002, INTEL = 0x8086 };
    char *port = os_real_path(gpu), *inner = os_folder_of(port ? port : gpu),
         *outer = os_folder_of(inner);
    double vendor = read_number(gpu, "vendor");
    /* Intel's own root ports and switches have other numbers than those of its cards. */
    unsigned model = (unsigned)fmax(read_number(outer, "device"), 0) >> 8;
    bool is_own =
        read_number(inner, "vendor") == vendor && read_number(outer, "vendor") == vendor &&
        (vendor == AMD || (vendor == INTEL && (model == 0x4F || model == 0x49 || model == 0xE2)));
    free(inner);
    free(is_own ? port : outer);
    return is_own ? outer : port;
}

static double read_generation(const char *folder, const char *name)
{
    double rate = read_number(folder, name); /* 2.5, 5, 8, 16 and so on, in GT/s */
    return rate >= 8 ? round(log2(rate)) : rate > 0 ? round(rate / 2.5) : NAN;
}

static double read_lanes(const char *folder, const char *name)
{
    double lanes = read_number(folder, name); /* a device inside the chipset says 0, 63 or 255 */
    return lanes > 0 && lanes <= 32 ? lanes : NAN;
}

/* amdgpu lists the link's power levels, each as "0: 2.5GT/s, x1". */
static bool narrows_when_idle(const char *gpu, double lanes)
{
    char *lowest = os_read_line("%s/pp_dpm_pcie", gpu);
    bool narrows = lowest && strchr(lowest, 'x') && strtod(strchr(lowest, 'x') + 1, NULL) < lanes;
    free(lowest);
    return narrows;
}

static void read_link(struct sink *sink, const char *gpu)
{
    char *port = find_outer_port(gpu), *slot = port ? os_folder_of(port) : NULL;
    if (port && asks(sink, "pcie.gen"))
        send(sink, key_about("pcie.gen"), read_generation(port, "current_link_speed"));
    if (port && asks(sink, "pcie.gen.max") && !isnan(read_generation(port, "max_link_speed")))
        send(
            sink, key_about("pcie.gen.max"),
            fmin(read_generation(port, "max_link_speed"), read_generation(slot, "max_link_speed")));
    if (port && asks(sink, "pcie.width")) {
        struct property about = *key_about("pcie.width");
        about.marks = narrows_when_idle(gpu, read_lanes(port, "max_link_width")) ? FACT_VARIES : 0;
        send(sink, &about, read_lanes(port, "current_link_width"));
    }
    if (port && asks(sink, "pcie.width.max"))
        send(sink, key_about("pcie.width.max"), read_lanes(port, "max_link_width"));
    free(slot);
    free(port);
}

static void read_sensors(struct sink *sink, const char *gpu)
{
    static const struct {
        const char *key, *files;
        double per_unit;
    } sensors[] = {{"power.limit", "hwmon/*/power1_{cap,max}", 1e6},
                   {"power.draw", "hwmon/*/power1_{average,input}", 1e6},
                   {"temperature", "hwmon/*/temp{1,2}_input", 1e3},
                   {"clock.now", "hwmon/*/freq1_input", 1e6}};
    for (size_t i = 0; i < COUNT_OF(sensors); i++) {
        double value = asks(sink, sensors[i].key) ? read_number(gpu, sensors[i].files) : 0;
        if (value > 0) /* a limit of 0 is none, and a sensor that sleeps says 0 */
            send(sink, key_about(sensors[i].key), value / sensors[i].per_unit);
    }
}

/* Each block of the chip has a file of counts, with "ue: N" first. */
static double count_uncorrected(const char *gpu)
{
    struct strings files = {0};
    os_glob(&files, "%s/ras/*_err_count", gpu);
    double sum = files.count ? 0 : NAN;
    for (size_t i = 0; i < files.count; i++)
        sum += read_number(gpu, files.items[i] + strlen(gpu) + 1);
    strings_free(&files);
    return sum;
}

static double drives_display(const char *gpu)
{
    struct strings cards = {0}, connectors = {0};
    os_glob(&cards, "%s/drm/card*", gpu);
    os_glob(&connectors, "%s/drm/card*/card*/enabled", gpu);
    double drives = cards.count ? 0 : NAN;
    for (size_t i = 0; i < connectors.count; i++) {
        char *line = os_read_line("%s", connectors.items[i]);
        drives = line && str_equal(line, "enabled") ? 1 : drives;
        free(line);
    }
    strings_free(&cards);
    strings_free(&connectors);
    return drives;
}

void host_read_state(struct sink *sink, unsigned platform, const char *root)
{
    struct strings gpus = {0};
    host_list_gpus(root, &gpus);
    for (unsigned i = 0; i < MIN(gpus.count, MAX_ENUMERATED); i++) {
        const char *gpu = gpus.items[i];
        sink->enter(sink, NODE_DEVICE, platform, i);
        sink_value(sink, key_about("pci"), "%s", str_base_name(gpu));
        read_link(sink, gpu);
        read_sensors(sink, gpu);
        if (asks(sink, "ecc")) /* the mask's first bit is the memory controller's */
            send(sink, key_about("ecc"), fmod(read_number(gpu, "ras/features"), 2));
        if (asks(sink, "ecc.errors"))
            send(sink, key_about("ecc.errors"), count_uncorrected(gpu));
        if (asks(sink, "display"))
            send(sink, key_about("display"), drives_display(gpu));
        if (asks(sink, "mem.free"))
            send(sink, key_about("mem.free"),
                 read_number(gpu, "mem_info_vram_total") - read_number(gpu, "mem_info_vram_used"));
    }
    strings_free(&gpus);
}
