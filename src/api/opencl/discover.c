/* Which drivers the two common loaders (ocl-icd and Khronos's) would read, and how to pick one. */
#include "api/opencl/opencl.h"

#include "base/os.h"

#include <stdlib.h>

void opencl_find_drivers(struct strings *drivers)
{
    const char *libraries = os_variable("OCL_ICD_FILENAMES");
    const char *vendors = os_variable("OCL_ICD_VENDORS");
    const char *folder = os_variable("OPENCL_VENDOR_PATH");
    strings_split(drivers, libraries ? libraries : "", ":");
    if (vendors && !os_is_folder(vendors))
        strings_add(drivers, vendors);
    else
        os_list_folder(vendors  ? vendors
                       : folder ? folder
                                : "/etc/OpenCL/vendors",
                       ".icd", drivers);
}

void opencl_load_alone(const char *driver)
{
    /* ocl-icd takes a manifest where a folder is expected; Khronos's loader finds nothing there,
     * and takes the library from the other variable. So no folder has to be made. */
    bool is_manifest = str_ends(driver, ".icd");
    char *library = is_manifest ? os_read_line("%s", driver) : str_copy(driver);
    os_set_variable("OCL_ICD_VENDORS", is_manifest ? driver : "/dev/null/");
    os_set_variable("OCL_ICD_FILENAMES", library);
    free(library);
}
