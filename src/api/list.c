/* The APIs, in the order of their devices. */
#include "model/api.h"

// clang-format off
#define APIS(API) \
    API(opencl_api) \
    API(vulkan_api) \
    API(gl_api) \
    API(cuda_api)

// clang-format on

#define DECLARE(name) extern const struct api name;
#define ADDRESS(name) &name,
APIS(DECLARE)
const struct api *const built_in_apis[] = {APIS(ADDRESS) NULL};
