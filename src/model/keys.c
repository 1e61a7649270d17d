#include "model/keys.h"

#include "base/mem.h"
#include "model/api.h"

#include <ctype.h>
#include <string.h>

// clang-format off
#define KEY(name, kind, in, text, mark, from, heading, probe, ...) \
    {{name, FACT_##kind, in, text, mark, FACT_##from, heading}, probe, NULL, {__VA_ARGS__}}
#define DETAIL           RULE_DETAIL, 0, 0
#define EXACT            RULE_RESULT, 0, 0
/* A software device's times, and what follows from them, show the host's load. */
#define WITHIN(fraction) RULE_TIMED, fraction, ANY_VALUE
#define REPORT(name, kind, text, mark)       KEY(name, kind, NULL, text, mark, REPORTED, GROUP_REPORT, NULL, RULE_MISSING, 0, 0)
#define HOST(name, kind, in, text, mark)     KEY("host." name, kind, in, text, mark, REPORTED, GROUP_HOST, NULL, RULE_MISSING, 0, 0)
#define LOADER(name, text)                   KEY(name, STRING, NULL, text, 0, REPORTED, GROUP_LOADER, NULL, RULE_MISSING, 0, 0)
#define MEASURED(probe, name, kind, in, text, mark, ...) KEY(name, kind, in, text, mark, MEASURED, GROUP_MEASURED, probe, __VA_ARGS__)
#define COMPILER(probe, name, in, text, ...) KEY(name, INTEGER, in, text, 0, COMPILER, GROUP_MEASURED, probe, __VA_ARGS__)
/* A stack's last bytes depend on the size of the environment. */
#define LIMIT(probe, name, in, text) \
    MEASURED(probe, name ".max", INTEGER, in, text, 0, RULE_RESULT, 0, 0.02), \
    MEASURED(probe, name ".fails_at", INTEGER, in, "Smallest size that failed", 0, DETAIL), \
    MEASURED(probe, name ".stop", STRING, NULL, "Why the search ended", 0, RULE_STOP, 0, 0), \
    MEASURED(probe, name ".detail", STRING, NULL, "The failure or cap that ended it", FACT_VARIES, DETAIL)

#define SAMPLES(probe, name) MEASURED(probe, name ".samples", INTEGER, NULL, "Samples behind each timed value", FACT_VARIES, DETAIL)
#define TIMED(probe, name, in, text, fraction) \
    MEASURED(probe, name, REAL, in, text, FACT_VARIES, WITHIN(fraction)), \
    MEASURED(probe, name ".spread", REAL, NULL, "How much slower the median sample was, as a fraction", FACT_VARIES, DETAIL), \
    SAMPLES(probe, name)
#define CURVE(probe, name, in, text) MEASURED(probe, name, CURVE, in, text, FACT_VARIES, DETAIL)
#define WORKS(name, text) \
    MEASURED("works", "works." name, BOOL, NULL, text, 0, EXACT), \
    MEASURED("works", "works." name ".detail", STRING, NULL, "The stage at which it failed, and the log", FACT_VARIES, DETAIL)
#define LOOKUP(pattern, text) \
    MEASURED("lookup", "probe.lookup." pattern, NAMES, NULL, "Fastest place for a table when " text "; several are a tie", FACT_VARIES, WITHIN(ANY_VALUE)), \
    TIMED("lookup", "probe.lookup." pattern ".constant", "/s", "Lookups in constant memory", ANY_VALUE), \
    TIMED("lookup", "probe.lookup." pattern ".global", "/s", "Lookups in global memory", ANY_VALUE), \
    TIMED("lookup", "probe.lookup." pattern ".local", "/s", "Lookups in local memory", ANY_VALUE), \
    TIMED("lookup", "probe.lookup." pattern ".image", "/s", "Lookups in a buffer image", ANY_VALUE)
#define KERNEL(name, kind, in, text) KEY("kernel" name, kind, in, text, 0, COMPILER, GROUP_KERNEL, NULL, RULE_MISSING, 0, 0)

static const struct key_info first_keys[] = {
    REPORT("report.tool", VERSION, "Version of devinfo that made the report", 0),
    REPORT("report.created", STRING, "When it was made, in UTC", FACT_VARIES),
    REPORT("report.source", STRING, "The tool whose dump it was read from", 0),
    REPORT("report.anonymized", BOOL, "Whether what identifies the machine was removed", 0),
    REPORT("report.selection", STRING, "The selectors that the devices were limited to", FACT_IDENTIFIES),

    HOST("name", STRING, NULL, "Host name", FACT_IDENTIFIES),
    HOST("cpu", STRING, NULL, "CPU model", 0),
    HOST("arch", STRING, NULL, "Architecture", 0),
    HOST("cores", INTEGER, NULL, "Logical cores that are online", 0),
    HOST("cores.usable", INTEGER, NULL, "Logical cores that this process may use", FACT_VARIES),
    HOST("vector", NAMES, NULL, "Vector extensions of the CPU", 0),
    HOST("memory", INTEGER, "B", "Main memory", 0),
    HOST("memory.free", INTEGER, "B", "Main memory that is available", FACT_VARIES),
    HOST("os", STRING, NULL, "Operating system", 0),
    HOST("kernel", STRING, NULL, "Kernel", 0),
    HOST("container", STRING, NULL, "Kind of container", 0),
    HOST("vm", STRING, NULL, "Hypervisor, or none", 0),
    HOST("env.*", STRING, NULL, "An environment variable that affects drivers", FACT_VARIES),
    HOST("gpus", INTEGER, NULL, "GPUs and accelerators on the PCI bus", 0),
    HOST("gpu[].pci", STRING, NULL, "PCI address", FACT_IDENTIFIES),
    HOST("gpu[].name", STRING, NULL, "Name in the PCI database", 0),
    HOST("gpu[].vendor.id", INTEGER, "hex", "PCI vendor number", 0),
    HOST("gpu[].device.id", INTEGER, "hex", "PCI device number", 0),
    HOST("gpu[].driver", STRING, NULL, "Kernel driver", 0),
    HOST("gpu[].driver.version", STRING, NULL, "Version of the kernel driver", 0),
    HOST("gpu[].drm", NAMES, NULL, "DRM nodes", FACT_IDENTIFIES),

    LOADER("loader.path", "The loader library that was opened"),
    LOADER("driver.library", "The library behind an OpenCL platform"),
    LOADER("driver.manifest", "The manifest that was loaded alone, after a fault"),

    PORTABLE_KEY("name", STRING, NULL, "Device name", 0),
    PORTABLE_KEY("vendor", STRING, NULL, "Vendor name", 0),
    PORTABLE_KEY("vendor.id", INTEGER, "hex", "PCI or Khronos vendor number", 0),
    PORTABLE_KEY("type", STRING, NULL, "gpu, cpu, accelerator or other", 0),
    PORTABLE_KEY("software", BOOL, NULL, "Runs on the host's CPU", 0),
    PORTABLE_KEY("gpu", BOOL, NULL, "A GPU that is not software", 0),
    PORTABLE_KEY("uuid", STRING, NULL, "Device UUID", FACT_IDENTIFIES),
    PORTABLE_KEY("drm", STRING, NULL, "DRM render node", FACT_IDENTIFIES),
    PORTABLE_KEY("pci", STRING, NULL, "PCI address", FACT_IDENTIFIES),
    PORTABLE_KEY("physical", INTEGER, NULL, "A number shared by all views of one physical device", FACT_IDENTIFIES),
};
/* The APIs' own come between. */
static const struct key_info later_keys[] = {
    PORTABLE_KEY("lang.version", VERSION, NULL, "Newest OpenCL C, SPIR-V or GLSL version", 0),
    PORTABLE_KEY("il", NAMES, NULL, "Intermediate languages that it accepts", 0),
    PORTABLE_KEY("driver.name", STRING, NULL, "Driver name", 0),
    PORTABLE_KEY("driver.version", VERSION, NULL, "Driver version", 0),
    PORTABLE_KEY("ext", NAMES, NULL, "Device extensions", 0),
    PORTABLE_KEY("compute", BOOL, NULL, "Claims to build and run compute kernels", 0),
    PORTABLE_KEY("units", INTEGER, NULL, "Compute units", 0),
    PORTABLE_KEY("clock", INTEGER, "MHz", "Highest clock", 0),
    PORTABLE_KEY("group.max", INTEGER, NULL, "Most work-items per work-group", 0),
    PORTABLE_KEY("group.max.x", INTEGER, NULL, "Most work-items in the first dimension", 0),
    PORTABLE_KEY("group.max.y", INTEGER, NULL, "Most work-items in the second dimension", 0),
    PORTABLE_KEY("group.max.z", INTEGER, NULL, "Most work-items in the third dimension", 0),
    PORTABLE_KEY("group.multiple", INTEGER, NULL, "Preferred multiple of the work-group size", 0),
    PORTABLE_KEY("subgroups", BOOL, NULL, "Kernels can use subgroup operations", 0),
    PORTABLE_KEY("subgroup.size", INTEGER, NULL, "Work-items per subgroup (warp, wavefront)", 0),
    PORTABLE_KEY("native_kernel", BOOL, NULL, "Runs host functions as kernels", 0),
    PORTABLE_KEY("queue.out_of_order", BOOL, NULL, "Has out-of-order queues", 0),
    PORTABLE_KEY("queue.device", BOOL, NULL, "Kernels can enqueue kernels", 0),
    PORTABLE_KEY("gl_sharing", BOOL, NULL, "Shares objects with OpenGL", 0),
    PORTABLE_KEY("mem.global", INTEGER, "B", "Global memory", 0),
    PORTABLE_KEY("mem.free", INTEGER, "B", "Global memory that is free", FACT_VARIES),
    PORTABLE_KEY("mem.alloc", INTEGER, "B", "Largest allocation", 0),
    PORTABLE_KEY("mem.local", INTEGER, "B", "Local (shared) memory per work-group", 0),
    PORTABLE_KEY("mem.local.dedicated", BOOL, NULL, "Local memory is apart from global memory", 0),
    PORTABLE_KEY("mem.constant", INTEGER, "B", "Largest constant or uniform buffer", 0),
    PORTABLE_KEY("mem.unified", BOOL, NULL, "Global memory is the host's", 0),
    PORTABLE_KEY("svm", NAMES, NULL, "Kinds of shared virtual memory", 0),
    PORTABLE_KEY("image.max2d", INTEGER, NULL, "Longest side of a square image", 0),
    PORTABLE_KEY("image.max3d", INTEGER, NULL, "Longest side of a cubic image", 0),
    PORTABLE_KEY("fp16", BOOL, NULL, "Half-precision arithmetic", 0),
    PORTABLE_KEY("fp64", BOOL, NULL, "Double-precision arithmetic", 0),
    PORTABLE_KEY("int64", BOOL, NULL, "64-bit integers", 0),
    PORTABLE_KEY("atomic.int64", BOOL, NULL, "Atomics on 64-bit integers in global memory", 0),
    PORTABLE_KEY("atomic.fadd", BOOL, NULL, "Atomic add on floats in global memory", 0),

    MEASURED("", "probe.seconds", REAL, "s", "Time spent on this device's probes", FACT_VARIES, DETAIL),
    LIMIT("local", "probe.local", "B", "Largest declared local array, per work-group"),
    LIMIT("local", "probe.local_arg", "B", "Largest __local argument, per work-group"),
    LIMIT("private", "probe.private", "B", "Largest private array of 32-bit values, per work-item"),
    LIMIT("private", "probe.private_vec4", "B", "Largest private array of 4-vectors, per work-item"),
    MEASURED("private", "probe.private.stack", INTEGER, "B", "Stack limit that a CPU device ran under", 0, EXACT),
    MEASURED("spill", "probe.spill.values", INTEGER, NULL, "Most live values per work-item before the slowdown", 0, RULE_TIMED, 0.04, 0.15),
    MEASURED("spill", "probe.spill.slow_at", INTEGER, NULL, "Fewest live values that ran slower", 0, DETAIL),
    MEASURED("spill", "probe.spill.slowdown", REAL, NULL, "Run time there, as a multiple of that before the step", FACT_VARIES, DETAIL),
    MEASURED("spill", "probe.spill.width", INTEGER, NULL, "32-bit words in each value", 0, EXACT),
    MEASURED("spill", "probe.spill.curve", CURVE, "ns", "Time per operation by live values", FACT_VARIES, DETAIL),
    MEASURED("spill", "probe.spill.samples", INTEGER, NULL, "Samples behind each point", FACT_VARIES, DETAIL),
    COMPILER("spill", "probe.spill.registers", NULL, "The compiler's registers, before the step", WITHIN(0.1)),
    COMPILER("spill", "probe.spill.scratch", "B", "The compiler's scratch memory per work-item, past the step", DETAIL),
    COMPILER("spill", "probe.spill.spilled", "B", "The compiler's spill stores, past the step", DETAIL),
    COMPILER("spill", "probe.spill.compiler_at", NULL, "Fewest sampled values at which the compiler tells of spills or scratch", WITHIN(0.1)),
    WORKS("kernel", "A plain kernel runs"),
    WORKS("fp64", "Double precision works"),
    WORKS("int64", "64-bit integers work"),
    WORKS("vector16", "16-wide vectors work"),
    WORKS("atomics", "Atomics with compare-exchange work"),
    WORKS("struct_args", "A struct argument arrives with the host's layout"),
    WORKS("native_kernel", "A host function runs as a kernel"),
    WORKS("out_of_order", "An out-of-order queue follows event dependencies"),
    WORKS("device_enqueue", "A kernel can enqueue a kernel"),
    MEASURED("lanes", "probe.lanes", INTEGER, NULL, "Single-precision lanes per compute unit", 0, WITHIN(0)),
    MEASURED("lanes", "probe.lanes.per_clock", REAL, NULL, "Multiply-adds per reported clock and unit", FACT_VARIES, DETAIL),
    MEASURED("lanes", "probe.subgroup", INTEGER, NULL, "Work-items that share an instruction stream", 0, WITHIN(0)),
    CURVE("lanes", "probe.subgroup.curve", "ns", "Time per step of two work-items, by their distance"),
    SAMPLES("lanes", "probe.subgroup"),
    MEASURED("banks", "probe.banks", INTEGER, NULL, "Banks of local memory, in 32-bit words", 0, WITHIN(0)),
    MEASURED("banks", "probe.banks.slowdown", REAL, NULL, "Time of a load with the worst conflict, as a multiple", FACT_VARIES, DETAIL),
    CURVE("banks", "probe.banks.curve", "ns", "Time per load by stride in words"),
    SAMPLES("banks", "probe.banks"),
    MEASURED("cache", "probe.cache.l1", INTEGER, "B", "Most data before the first step in latency", FACT_VARIES, WITHIN(1)),
    MEASURED("cache", "probe.cache.l2", INTEGER, "B", "Most data before the second step", FACT_VARIES, WITHIN(1)),
    MEASURED("cache", "probe.cache.line", INTEGER, "B", "What one miss in the first cache fetches", 0, WITHIN(0)),
    CURVE("cache", "probe.cache.curve", "ns", "Time per load by bytes of data"),
    CURVE("cache", "probe.cache.line.curve", "ns", "Time per load of a pair, by their distance in bytes"),
    SAMPLES("cache", "probe.cache"),
    TIMED("cache", "probe.latency.local", "ns", "Latency of local memory", 0.25),
    TIMED("cache", "probe.latency.l1", "ns", "Latency of the first cache", 0.25),
    TIMED("cache", "probe.latency.l2", "ns", "Latency of the second cache", 0.25),
    TIMED("cache", "probe.latency.global", "ns", "Latency of global memory", 0.25),
    TIMED("peak", "probe.flops.fp32", "FLOP/s", "Single-precision rate; a multiply-add counts twice", 0.1),
    TIMED("peak", "probe.flops.fp64", "FLOP/s", "Double-precision rate", 0.1),
    TIMED("peak", "probe.flops.fp16", "FLOP/s", "Half-precision rate, without matrix units", 0.1),
    TIMED("peak", "probe.bandwidth.global", "B/s", "Reading global memory", 0.1),
    TIMED("peak", "probe.bandwidth.local", "B/s", "Reading local memory, on all units together", 0.1),
    /* These vary with the memory that the host happens to give. */
    TIMED("peak", "probe.bandwidth.upload", "B/s", "Copying from ordinary host memory", 1),
    TIMED("peak", "probe.bandwidth.download", "B/s", "Copying to ordinary host memory", 1),
    TIMED("peak", "probe.launch", "ns", "From submitting a trivial kernel until the host sees it end", 1),
    MEASURED("atomics", "probe.atomics.crossover", STRING, NULL, "Inputs from which a histogram is faster in local memory; or never, or always", FACT_VARIES, WITHIN(ANY_VALUE)),
    MEASURED("atomics", "probe.atomics.bins", INTEGER, NULL, "Bins of that histogram", 0, DETAIL),
    MEASURED("atomics", "probe.atomics.largest", INTEGER, NULL, "Most inputs that were tried", FACT_VARIES, DETAIL),
    MEASURED("atomics", "probe.atomics.speedup", REAL, NULL, "How many times faster local memory is there", FACT_VARIES, DETAIL),
    CURVE("atomics", "probe.atomics.global", "ns", "Time per input with global atomics, by inputs"),
    CURVE("atomics", "probe.atomics.local", "ns", "Time per input with local atomics, by inputs"),
    SAMPLES("atomics", "probe.atomics"),
    LOOKUP("uniform", "all work-items read one entry"),
    LOOKUP("scattered", "each work-item reads its own"),
    LIMIT("lookup", "probe.constant", "B", "Largest constant buffer that reads back whole"),
    LIMIT("group", "probe.group", NULL, "Most work-items of a group that really runs"),
    COMPILER("group", "probe.group.kernel_max", NULL, "The largest group that the driver reports for that kernel", EXACT),
    COMPILER("group", "probe.group.multiple", NULL, "The multiple that the driver prefers for that kernel", EXACT),
    MEASURED("group", "probe.group.best", INTEGER, NULL, "Smallest group size within 5% of the fastest", FACT_VARIES, WITHIN(ANY_VALUE)),
    MEASURED("group", "probe.group.best.ties", NUMBERS, NULL, "All sizes within 5% of the fastest", FACT_VARIES, DETAIL),
    CURVE("group", "probe.group.best.curve", NULL, "Time as a multiple of the best, by group size"),
    SAMPLES("group", "probe.group.best"),

    KERNEL(".builds", BOOL, NULL, "The user's file builds"),
    KERNEL(".log[]", STRING, NULL, "A line of the compiler's log, behind a bar"),
    KERNEL("[].name", STRING, NULL, "Name of a kernel in the file"),
    KERNEL("[].local", INTEGER, "B", "Its local memory per work-group"),
    KERNEL("[].private", INTEGER, "B", "Its private (scratch) memory per work-item"),
    KERNEL("[].registers", INTEGER, NULL, "Its registers"),
    KERNEL("[].spilled", INTEGER, "B", "The spills that the driver counts, per work-item"),
    KERNEL("[].group", INTEGER, NULL, "The work-group size that it declares"),
    KERNEL("[].group.max", INTEGER, NULL, "The largest work-group that it may have"),
    KERNEL("[].fits", BOOL, NULL, "It is within the device's reported limits"),
    KERNEL("[].spills", BOOL, NULL, "It spills registers"),
    KERNEL("[].verdict", STRING, NULL, "Both of these in a sentence"),
};
// clang-format on

bool key_matches(const char *pattern, const char *key)
{
    for (; *pattern; pattern++) {
        if (*pattern == '*')
            return *key != '\0';
        if (tolower((unsigned char)*pattern) != tolower((unsigned char)*key++))
            return false;
        if (*pattern == '[')
            key += strspn(key, "0123456789");
    }
    return !*key;
}

static const struct key_info **keys;
static size_t key_count;

static void gather_keys(void)
{
    for (size_t i = 0; i < COUNT_OF(first_keys); i++)
        ARRAY_APPEND(keys, key_count, &first_keys[i]);
    FOR_EACH_API (api)
        for (const struct key_info *key = api->keys; key && key->about.key; key++)
            ARRAY_APPEND(keys, key_count, key);
    for (size_t i = 0; i < COUNT_OF(later_keys); i++)
        ARRAY_APPEND(keys, key_count, &later_keys[i]);
}

const struct key_info *key_at(size_t index)
{
    if (!keys)
        gather_keys();
    return index < key_count ? keys[index] : NULL;
}

const struct key_info *key_find(const char *key)
{
    const struct key_info *each;
    for (size_t i = 0; (each = key_at(i)) && !key_matches(each->about.key, key);)
        i++;
    return each;
}

const struct property *key_about(const char *key)
{
    const struct key_info *info = key_find(key);
    if (!info)
        abort();
    return &info->about;
}

void key_visit_own(key_visitor *visit, void *context)
{
    for (size_t i = 0; key_at(i); i++)
        visit(key_at(i), context);
}
