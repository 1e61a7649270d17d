#include "api/driver_windows.h"

void api_isolate(const char *driver, struct strings *environment)
{
    strings_addf(environment, LONE_DRIVER "=%s", driver);
}

/* Frees the paths. */
static void add_entries(struct driver_places *places, struct strings *paths, const char *entry,
                        const char *hidden_by)
{
    for (size_t i = 0; i < paths->count; i++) {
        bool is_new = true;
        for (size_t n = 0; n < places->count; n++)
            is_new &= !str_equal_nocase(places->items[n].path, paths->items[i]) ||
                      places->items[n].hidden_by;
        if (!is_new)
            continue;
        api_add_place(places, paths->items[i], NULL, hidden_by);
        places->items[places->count - 1].entry = entry;
    }
    strings_free(paths);
}

void api_add_registered(struct driver_places *places, const char *adapters_value, const char *key,
                        const char *hidden_by)
{
    struct strings of_adapters = {0}, on = {0}, off = {0};
    registry_read_adapters(adapters_value, &of_adapters);
    registry_list(HKEY_LOCAL_MACHINE, key + strlen(MACHINE_KEY), &on, &off);
    add_entries(places, &of_adapters, "A display adapter's key", hidden_by);
    add_entries(places, &on, key, hidden_by);
    add_entries(places, &off, key, key);
}
