/* Tells the kinds of file apart. */
#include "import/import.h"

#include "analyse/derive/physical.h"
#include "analyse/derive/portable.h"
#include "base/mem.h"
#include "import/dump.h"
#include "os/os.h"
#include "store/store.h"

#include <string.h>

static const char kinds[] =
    "devinfo reads its own XML and JSON reports, and in UTF-8 the JSON of clinfo --json, of "
    "vulkaninfo --json, of Vulkan Profiles device files and of vulkan.gpuinfo.org reports";

static bool is_clinfo(const json_object *root)
{
    const json_object *platforms = json_member(root, "platforms");
    return json_object_is_type(platforms, json_type_array) &&
           (json_member(root, "icd_loader") || json_member(root, "devices") ||
            json_member(json_element(platforms, 0), "CL_PLATFORM_NAME") ||
            (!json_length(platforms) && json_object_object_length(root) == 1));
}

/* Returns the name of the tool, or NULL. */
static const char *fill_from_dump(struct node *report, const json_object *root, struct text *error)
{
    if (is_clinfo(root)) {
        clinfo_import(report, root);
        return "clinfo";
    }
    if (json_member(root, "environment") &&
        json_member(json_member(root, "properties"), "limits")) {
        gpuinfo_import(report, root);
        return "vulkan.gpuinfo.org";
    }
    if (!json_member(root, "capabilities") || !json_member(root, "profiles"))
        text_addf(error, "this JSON is of no known kind; %s", kinds);
    else if (vk_profiles_import(report, root))
        return "Vulkan Profiles";
    else
        text_add(error,
                 "these Vulkan profiles describe no device; to test one, use check --profile");
    return NULL;
}

static struct node *import_dump(const json_object *root, struct text *error)
{
    struct node *report = node_new(NULL, NODE_REPORT, "report");
    node_new(report, NODE_HOST, "host");
    const char *source = fill_from_dump(report, root, error);
    if (source && node_device_count(report) > MAX_ENUMERATED)
        text_addf(error, "it has more than the limit of %u devices", MAX_ENUMERATED);
    if (!source || node_device_count(report) > MAX_ENUMERATED) {
        node_free(report);
        return NULL;
    }
    node_put_value(report, key_about("report.tool"), DEVINFO_VERSION);
    node_put_value(report, key_about("report.source"), "%s", source);
    node_number(report->last_child);
    FOR_EACH_DEVICE (device, report)
        portable_derive(device, NULL);
    physical_match(report);
    return report;
}

static struct node *import_json(const char *bytes, size_t length, struct text *error)
{
    struct text repaired = {0};
    if (strstr(bytes, "\"platforms\"") && !strstr(bytes, "\"devinfo\""))
        clinfo_repair(bytes, &repaired);
    json_object *root = repaired.data ? json_parse(repaired.data, repaired.length, false, error)
                                      : json_parse(bytes, length, false, error);
    text_free(&repaired);
    struct node *report = !root                 ? NULL
                          : store_is_json(root) ? store_parse_json(root, error)
                                                : import_dump(root, error);
    json_object_put(root);
    return report;
}

struct node *import_bytes(const char *bytes, size_t length, struct text *error)
{
    size_t blanks = strspn(bytes, " \t\r\n");
    if (blanks == length)
        text_add(error, "it is empty");
    else if (bytes[blanks] == '{' && strlen(bytes) == length)
        return import_json(bytes, length, error);
    else if (memchr(bytes + blanks, '<', MIN(length - blanks, 4))) /* also in UTF-16 */
        return store_parse_xml(bytes + blanks, length - blanks, error);
    else
        text_addf(error, "this file is of no known kind; %s", kinds);
    return NULL;
}

struct node *import_file(const char *path, struct text *error)
{
    struct text content = {0};
    struct node *report = os_read_text(path, IMPORT_MAX_MIB, &content, error)
                              ? import_bytes(content.data, content.length, error)
                              : NULL;
    text_free(&content);
    return report;
}
