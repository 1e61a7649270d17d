/* The questions that every part of the doctor asks. */
#include "doctor/library.h"

#include "analyse/derive/portable.h"
#include "host/host.h"
#include "os/os.h"

#include <string.h>

const struct api_doctor *doctor_of(const struct api *api)
{
    static const struct api_doctor none;
    return api->doctor ? api->doctor : &none;
}

const struct known_driver *known_driver_of(const struct api *api, const char *library)
{
    FOR_EACH_KNOWN_DRIVER (each, api) {
        size_t stem = (size_t)(strstr(each->library, os_words.library_suffix) - each->library) +
                      strlen(os_words.library_suffix);
        if (strncasecmp(str_base_name(library), each->library, stem) == 0)
            return each;
    }
    return NULL;
}

const char *vendor_name(enum vendor_id vendor)
{
    return vendor == NVIDIA ? "NVIDIA" : vendor == AMD ? "AMD" : vendor == INTEL ? "Intel" : NULL;
}

bool vendor_is_shown(const struct node *root, enum vendor_id vendor)
{
    FOR_EACH_DEVICE (device, root) {
        uint64_t id;
        bool is_theirs = fact_u64(node_get(device, "vendor.id"), &id)
                             ? id == vendor
                             : vendor_name(vendor) &&
                                   strstr(node_text(device, "vendor", ""), vendor_name(vendor));
        if (is_theirs && !fact_is_true(node_get(device, "software")))
            return true;
    }
    return false;
}

bool vendor_is_present(const struct checkup *checkup, enum vendor_id vendor)
{
    uint64_t id;
    for (unsigned i = 0; fact_u64(node_getf(checkup->host, "host.gpu[%u].vendor.id", i), &id); i++)
        if (id == vendor)
            return true;
    /* A sandbox may show the device and no bus. */
    return vendor_is_shown(checkup->report, vendor) || host_has_node_of(vendor);
}

struct node *checkup_list_again(const struct api_checkup *self, const char *driver,
                                const char *change)
{
    struct strings environment = {0};
    if (change)
        strings_add(&environment, change);
    struct worker_options options = *self->checkup->worker;
    options.exits_in_full = driver != NULL;
    struct node *api = worker_try(self->api, driver, &environment, &options);
    FOR_EACH_DEVICE (device, api)
        portable_derive(device, self->checkup->worker->wanted);
    strings_free(&environment);
    return api;
}

size_t checkup_count_hardware(const struct node *root)
{
    size_t count = 0;
    FOR_EACH_DEVICE (device, root)
        count += fact_is_false(node_get(device, "software"));
    return count;
}

bool library_try(const struct checkup *checkup, const char *library, const char *symbols,
                 struct text *answer)
{
    return os_library_try(library, symbols, &checkup->worker->environment, checkup->worker->timeout,
                          answer);
}
