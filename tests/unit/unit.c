#include "unit.h"

#include <string.h>

static struct CMUnitTest tests[256];
static size_t test_count;
static uint64_t random_state;

void unit_register(const char *name, CMUnitTestFunction function)
{
    tests[test_count++] = (struct CMUnitTest){.name = name, .test_func = function};
}

void unit_seed(uint64_t seed)
{
    random_state = seed;
}

uint64_t unit_below(uint64_t bound)
{
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (random_state >> 24) % bound;
}

double unit_fraction(void)
{
    return (double)unit_below(1 << 30) / (1 << 30);
}

struct node *unit_device(struct node *report, const char *id, const char *facts)
{
    const char api_id[] = {id[0], id[1], '\0'};
    struct node *api = node_child(report, api_id);
    struct node *device = node_new(api ? api : node_new(report, NODE_API, api_id), NODE_DEVICE, id);
    struct strings lines = {0};
    strings_split(&lines, facts, "\n");
    for (size_t i = 0; i < lines.count; i++) {
        char *value = lines.items[i], *key = strsep(&value, "=");
        node_put_value(device,
                       key_find(key) ? key_about(key)
                                     : &(struct property){.key = key, .type = FACT_STRING},
                       "%s", value);
    }
    strings_free(&lines);
    return device;
}

const char *unit_value(const struct node *node, const char *key)
{
    return node_text(node, key, "unknown");
}

int main(void)
{
    return _cmocka_run_group_tests("unit", tests, test_count, NULL, NULL);
}
