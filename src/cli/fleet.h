#pragma once

#include "cli/cli.h"

enum exit_code diff_fleet(const struct options *options);
