/* Host facts, from a made-up file tree. */
#include "host/host.h"
#include "analyse/derive/physical.h"
#include "os/os.h"
#include "unit.h"

#include <ftw.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void put_file(const char *root, const char *name, const char *content)
{
    char *path = str_format("%s/%s", root, name);
    for (char *slash = path + strlen(root) + 1; (slash = strchr(slash, '/')); *slash++ = '/') {
        *slash = '\0';
        mkdir(path, 0700);
    }
    assert_int_equal(os_write_file(path, &(struct text){(char *)content, strlen(content), 0}), 0);
    free(path);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *where)
{
    (void)status, (void)kind, (void)where;
    return remove(path);
}

#define CARD "sys/bus/pci/devices/0000:03:00.0/"

TEST(host_facts_and_a_gpu_that_no_api_shows)
{
    char root[] = "/tmp/devinfo-host-XXXXXX";
    assert_non_null(mkdtemp(root));
    put_file(root, "proc/cpuinfo",
             "model\t\t: 17\nmodel name\t: Some CPU\nflags\t\t: fpu sse2 smep avx2 hypervisor\n");
    put_file(root, "proc/meminfo", "MemTotal:       2048 kB\n");
    put_file(root, "etc/os-release", "NAME=x\nPRETTY_NAME=\"Some OS 12\"\n");
    put_file(root, ".dockerenv", "");
    put_file(root, "usr/share/misc/pci.ids",
             "#\n1002  Maker\n\t73bf  Card\n\t\t1002 73af  Sub\n10de  Other\n\t73af  Wrong\n");
    put_file(root, CARD "class", "0x030000\n");
    put_file(root, CARD "vendor", "0x1002\n");
    put_file(root, CARD "device", "0x73bf\n");
    put_file(root, CARD "drm/renderD128/dev", "226:128\n");
    put_file(root, "sys/bus/pci/devices/0000:04:00.0/class", "0x020000\n");
    put_file(root, "sys/bus/pci/devices/0000:00:0b.0/class", "0x120000\n"); /* an NPU */
    put_file(root, "sys/bus/pci/devices/0000:00:0b.0/vendor", "0x8086\n");
    struct node *report = node_new(NULL, NODE_REPORT, "report"),
                *host = node_new(report, NODE_HOST, "host");
    host_collect(host, root);
    host_collect_gpus(host, root, true);
    nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);

    static const char *const expected[][2] = {
        {"host.cpu", "Some CPU"},           {"host.vector", "avx2 sse2"},
        {"host.memory", "2097152"},         {"host.memory.free", "unknown"},
        {"host.os", "Some OS 12"},          {"host.container", "docker"},
        {"host.vm", "unnamed hypervisor"},  {"host.gpus", "1"},
        {"host.gpu[0].name", "Maker Card"}, {"host.gpu[0].driver", "unknown"},
        {"host.gpu[0].drm", "renderD128"}};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_string_equal(unit_value(host, expected[i][0]), expected[i][1]);
    struct node *device = unit_device(report, "vk:0", "pci=0000:03:00.0");
    physical_note_unseen(report, false);
    assert_null(node_finding(host, "gpu-unseen"));
    node_free(device);
    physical_note_unseen(report, false);
    assert_non_null(node_finding(host, "gpu-unseen"));
    node_free(report);
}

TEST(an_arm_cpuinfo_gives_a_model_and_its_vector_extensions)
{
    char root[] = "/tmp/devinfo-test-XXXXXX";
    assert_non_null(mkdtemp(root));
    put_file(root, "proc/cpuinfo",
             "processor\t: 0\nFeatures\t: fp asimd aes sve2 sme i8mm\nCPU implementer\t: 0x41\nCPU "
             "part\t: 0xd4f\n\n"
             "processor\t: 1\nCPU implementer\t: 0x41\nCPU part\t: 0xd4f\n\n"
             "processor\t: 2\nCPU implementer\t: 0x61\nCPU part\t: 0x022\n");
    struct node *host = node_new(NULL, NODE_HOST, "host");
    host_collect(host, root);
    nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    assert_string_equal(unit_value(host, "host.cpu"),
                        "Arm Neoverse V2 + Arm implementer 0x61, part 0x022");
    assert_string_equal(unit_value(host, "host.vector"), "asimd i8mm sme sve2");
    node_free(host);
}
