#include "model/profile.h"

#include <stdlib.h>

void profile_free(struct profile *profile)
{
    for (size_t i = 0; i < profile->count; i++)
        free(profile->clauses[i].blocks);
    free(profile->clauses);
    free(profile->name);
    node_free(profile->owner);
}
