#include "host/facts.h"

#include "model/keys.h"

#include <inttypes.h>
#include <stdlib.h>

void host_put(struct node *host, const char *key, char *value, const char *reason)
{
    if (value)
        node_put_value(host, key_about(key), "%s", value);
    else
        node_put_unknown(host, key_about(key), FACT_UNSUPPORTED, "%s", reason);
    free(value);
}

void host_put_gpu(struct node *host, unsigned index, const char *member, char *value,
                  const char *reason)
{
    char *key = str_format("host.gpu[%u].%s", index, member);
    struct fact fact = {.about = *key_about(key),
                        .status = value ? FACT_OK : FACT_UNSUPPORTED,
                        .text = value ? value : reason};
    fact.about.key = key;
    node_put(host, &fact);
    free(key);
    free(value);
}

char *host_count(uint64_t count)
{
    return count ? str_format("%" PRIu64, count) : NULL;
}
