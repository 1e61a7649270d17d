#!/usr/bin/env bats
# Every value that the three usual tools print, beside ours.
load common

@test "every value of clinfo is there and equal" {
    use pocl
    python3 "$ROOT/tests/parity.py" "$DEVINFO" clinfo
}

@test "the same on a second OpenCL driver" {
    if [ -n "${RECENT:-}" ]; then use intel; else use rusticl; fi
    python3 "$ROOT/tests/parity.py" "$DEVINFO" clinfo
}

@test "every value of vulkaninfo is there and equal" {
    use lavapipe
    if [ -n "${RECENT:-}" ]; then
        mkdir loader
        ln -s "$RECENT/vulkan/lib/libvulkan.so.1" loader/
        export LD_LIBRARY_PATH=$PWD/loader VULKANINFO=$RECENT/vulkan/bin/vulkaninfo
    fi
    python3 "$ROOT/tests/parity.py" "$DEVINFO" vulkaninfo
}

@test "every value of eglinfo is there and equal" {
    use llvmpipe
    python3 "$ROOT/tests/parity.py" "$DEVINFO" eglinfo
}

@test "the comparison notices a wrong value" {
    use pocl
    printf '#!/bin/sh\n"%s" "$@" | sed "/CL_DEVICE_ADDRESS_BITS/s/>64</>65</"\n' "$DEVINFO" >wrong
    chmod +x wrong
    run -1 python3 "$ROOT/tests/parity.py" ./wrong clinfo
    contains "$output" CL_DEVICE_ADDRESS_BITS
}
