#include "host/host.h"

#include "api/driver.h"
#include "base/mem.h"

static void put_variable(struct node *host, const char *name)
{
    if (!os_variable_is_set(name))
        return;
    struct property about = *key_about("host.env.*");
    char *key = str_format("host.env.%s", name);
    about.key = key;
    node_put_value(host, &about, "%s", os_variable(name) ? os_variable(name) : "");
    free(key);
}

void host_collect_variables(struct node *host)
{
    FOR_EACH_API (api)
        for (const struct driver_variable *each = api->driver ? api->driver->variables : NULL;
             each && each->name; each++)
            put_variable(host, each->name);
    put_variable(host, "LP_NATIVE_VECTOR_WIDTH");
    put_variable(host, "NVIDIA_DRIVER_CAPABILITIES");
}

void host_collect_toolkits(struct node *host)
{
    FOR_EACH_API (api)
        if (api->driver && api->driver->describe_host)
            api->driver->describe_host(host);
    host_collect_rocm(host);
}
