/* Unit tests register themselves: TEST(name) { ... } in any file of this folder. */
#pragma once

#include "base/mem.h"
#include "model/keys.h"
#include "model/tree.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

void unit_register(const char *name, CMUnitTestFunction function);

#define TEST(name)                                                 \
    static void name##_body(void);                                 \
    static void name(void **state)                                 \
    {                                                              \
        (void)state;                                               \
        unit_seed(1);                                              \
        name##_body();                                             \
    }                                                              \
    __attribute__((constructor)) static void name##_register(void) \
    {                                                              \
        unit_register(#name, name);                                \
    }                                                              \
    static void name##_body(void)

/* The same numbers on every machine. */
void unit_seed(uint64_t seed);
uint64_t unit_below(uint64_t bound);
double unit_fraction(void);

/* Adds a device with facts given as "key=value" lines. A key of devinfo's own keeps its type. */
struct node *unit_device(struct node *report, const char *id, const char *facts);
/* The value, or "unknown". */
const char *unit_value(const struct node *node, const char *key);
