/* The results of `check`, as CI systems read them. */
#pragma once

#include "analyse/require/require.h"
#include "cli/cli.h"

struct check_result {
    char *expression;
    enum verdict verdict;
    struct strings lines; /* why it is not met, device by device */
};

/* An unmet requirement is a failure, and an unknown one an error. */
enum exit_code junit_write(const char *path, const struct check_result *results, size_t count);
