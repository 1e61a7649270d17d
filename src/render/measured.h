/* A device's measurements in words, each beside what the driver reports. */
#pragma once

#include "model/tree.h"

struct measurement {
    const char *key, *label;
    struct text reported; /* empty where no API reports it */
    struct text measured;
    struct text aside;   /* a timed value's spread and samples */
    struct text note;    /* how it ended, or why it is unknown */
    const char *verdict; /* how it disagrees with the report, or NULL */
    bool known;
};

struct measurements {
    struct measurement *rows;
    size_t count;
};

struct measurements measurements_build(const struct node *device);
void measurements_free(struct measurements *list);
