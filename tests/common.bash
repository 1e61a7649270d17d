# Shared by the .bats files. Each test runs in an empty folder and sees only the drivers it names.
# shellcheck disable=SC2034,SC2154 # variables pass between this file, bats and the tests
bats_require_minimum_version 1.5.0

ROOT=$(cd "$BATS_TEST_DIRNAME/.." && pwd)
DEVINFO=${BUILD:-$ROOT/build}/devinfo
RECORDED=$ROOT/tests/data/h100.xml
OCLGRIND=/usr/lib/oclgrind/liboclgrind-rt-icd.so

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir cl vk gl
    unset OCL_ICD_FILENAMES VK_ADD_DRIVER_FILES __EGL_VENDOR_LIBRARY_FILENAMES DISPLAY WAYLAND_DISPLAY COLUMNS NO_COLOR
    export OCL_ICD_VENDORS=$PWD/cl/ VK_DRIVER_FILES=$PWD/vk VK_ICD_FILENAMES=$PWD/vk __EGL_VENDOR_LIBRARY_DIRS=$PWD/gl
    export XDG_CACHE_HOME=$BATS_SUITE_TMPDIR/cache NODEVICE_SELECT=1
}

devinfo() {
    "$DEVINFO" "$@"
}

# use DRIVER...: registers real drivers; those under $RECENT, if it is set.
use() {
    local driver
    for driver; do
        case $driver${RECENT:+-recent} in
        pocl | rusticl) cp "/etc/OpenCL/vendors/$driver.icd" cl/ ;;
        lavapipe) cp /usr/share/vulkan/icd.d/lvp_icd*.json vk/ ;;
        llvmpipe) cp /usr/share/glvnd/egl_vendor.d/50_mesa.json gl/ ;;
        oclgrind) echo "$OCLGRIND" >cl/oclgrind.icd ;;
        pocl-recent | intel-recent) cp "$RECENT/$driver"/etc/OpenCL/vendors/*.icd cl/ ;;
        lavapipe-recent) ln -s "$RECENT"/mesa/share/vulkan/icd.d/lvp_icd*.json vk/ ;;
        llvmpipe-recent)
            echo "{\"file_format_version\": \"1.0.0\", \"ICD\": {\"library_path\": \"$RECENT/mesa/lib/libEGL_mesa.so.0\"}}" >gl/mesa.json
            ;;
        *) skip "$driver is not among this generation of drivers" ;;
        esac
    done
    export RUSTICL_ENABLE=llvmpipe
}

# fake KIND NAME [SCRIPT LINE...]: registers a fake driver; see tests/fake/script.h.
fake() {
    local library=$PWD/$2-$1.so
    cp "$(dirname "$DEVINFO")/tests/fake-$1.so" "$library"
    printf '%s\n' "${@:3}" >"$library.script"
    local manifest="{\"file_format_version\": \"1.0.0\", \"ICD\": {\"library_path\": \"$library\", \"api_version\": \"1.3.0\"}}"
    case $1 in
    vulkan) echo "$manifest" >"vk/$2.json" ;;
    egl) echo "$manifest" >"gl/$2.json" ;;
    *) echo "$library" >"cl/$2.icd" ;;
    esac
}

is() {
    [ "$1" = "$2" ] || { printf 'expected: %s\nfound:    %s\n' "$2" "$1" && return 1; }
}

contains() {
    [[ $1 == *"$2"* ]] || { printf 'missing: %s\nin: %s\n' "$2" "${1:0:3000}" && return 1; }
}

lacks() {
    [[ $1 != *"$2"* ]] || { printf 'unwanted: %s\nin: %s\n' "$2" "${1:0:3000}" && return 1; }
}

# value FILE ID KEY: from flat output.
value() {
    awk -F '\t' -v id="$2" -v key="$3" '$1 == id && $2 == key {print $3}' "$1"
}

valid() {
    xmllint --noout --schema "$ROOT/docs/report.xsd" "$1"
}

# refused MESSAGE ARGUMENT...: exit 2, nothing on stdout, and one line on stderr.
refused() {
    run -2 --separate-stderr devinfo "${@:2}"
    is "$output" ""
    is "${#stderr_lines[@]}" 1
    contains "$stderr" "$1"
}
