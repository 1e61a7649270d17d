/* What the files of all systems share. Each frees a `value`, and for NULL puts the reason. */
#pragma once

#include "host/host.h"

void host_put(struct node *host, const char *key, char *value, const char *reason);
void host_put_gpu(struct node *host, unsigned index, const char *member, char *value,
                  const char *reason);
/* NULL for 0. */
char *host_count(uint64_t count);
