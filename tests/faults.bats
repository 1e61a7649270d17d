#!/usr/bin/env bats
# Broken drivers behind the real loaders.
# shellcheck disable=SC2154 # bats sets stderr
load common

@test "without any driver, list exits 3 and report still writes a valid document" {
    run -3 devinfo list
    run -3 devinfo report -o r.xml -o r.html
    valid r.xml
    contains "$(cat r.html)" "No device was found."
}

@test "a loader that cannot be opened is a finding, and the other APIs are listed" {
    fake vulkan good
    mkdir lib
    echo broken >lib/libOpenCL.so.1
    LD_LIBRARY_PATH=$PWD/lib devinfo show -f flat >r
    contains "$(value r cl finding.no-loader)" ocl-icd-libopencl1
    is "$(value r vk:0 name)" "Fake GPU"
}

@test "a platform without devices is a finding" {
    fake opencl empty devices=0
    fake opencl good
    devinfo show -f flat >r
    is "$(grep -c 'finding.no-devices.The platform has no device' r)" 1
    is "$(value r cl:0 name)" "Fake GPU"
}

@test "a driver that dies at the start is named, and the others are listed in full" {
    for case in opencl:clGetPlatformIDs vulkan:vkCreateInstance egl:eglQueryDevicesEXT opencl:load; do
        rm -f cl/* vk/* gl/*
        fake "${case%:*}" good
        devinfo show -f flat | grep -P '^\w\w:0\t' >alone
        fake "${case%:*}" bad "fault.${case#*:}=crash"
        run -0 --separate-stderr devinfo show -o r.flat -o r.xml
        valid r.xml
        [[ $stderr == *warning*/bad.*"died of SIGSEGV in "* ]]
        grep -P '^\w\w:0\t' r.flat | grep -v driver.manifest | diff alone -
    done
}

@test "a library that two manifests name is listed once when drivers are loaded alone" {
    fake opencl good
    cp cl/good.icd cl/again.icd
    fake opencl bad fault.load=crash
    is "$(devinfo get -q -d cl name driver.library)" "Fake GPU"$'\t'"$(realpath good-opencl.so)"
}

@test "a driver that hangs at the start is given up, and the others are listed" {
    fake opencl bad fault.clGetPlatformIDs=hang
    fake opencl good
    run -0 devinfo list --timeout 1s
    contains "$output" "bad.icd gave no answer to clGetPlatformIDs within 1 s"
    contains "$output" "Fake GPU"
}

@test "a crash, exit, hang or garbled message in one query costs that fact alone" {
    fake opencl one devices=2
    devinfo show -f flat | grep '^cl:[01]' >healthy
    for fault in crash exit hang garble; do
        fake opencl one devices=2 "0.fault.CL_DEVICE_ADDRESS_BITS=$fault"
        devinfo show -q --timeout 1s -f flat | grep '^cl:[01]' >r
        contains "$(value r cl:0 CL_DEVICE_ADDRESS_BITS)" "unknown (the driver "
        is "$(grep -vxFf healthy r | cut -f 2 | cut -d . -f 1 | xargs)" "CL_DEVICE_ADDRESS_BITS finding"
        is "$(grep -cvxFf r healthy)" 1
    done
}

@test "a crash in one Vulkan struct costs that struct, and an untouched one is no value" {
    fake vulkan one fault.VkPhysicalDeviceMaintenance3Properties=crash
    devinfo show -q -f flat >r
    contains "$(value r vk:0 mem.alloc)" "died of SIGSEGV"
    is "$(value r vk:0 VkPhysicalDeviceSubgroupProperties.subgroupSize)" "unknown (the driver left it unset)"
    is "$(value r vk:0 fp64) $(value r vk:0 VkPhysicalDeviceLimits.sparseAddressSpaceSize)" "true 18446744073709551615"
}

@test "a device that crashes in every query does not cost its neighbour" {
    fake opencl one devices=2 0.fault.clGetDeviceInfo=crash
    run -4 --separate-stderr devinfo get name
    is "$output" $'unknown\nFake GPU'
}

@test "an EGL device that cannot start does not cost its neighbour" {
    for fault in error crash; do
        fake egl one devices=2 "0.fault.eglInitialize=$fault"
        run -4 --separate-stderr devinfo get name opengl image.max2d
        is "${lines[1]}" $'Fake GPU\t2.1\t2048'
        contains "$stderr" eglInitialize
    done
}

@test "errors and wrong sizes never become values" {
    fake opencl one fault.CL_DEVICE_LOCAL_MEM_SIZE=error size.CL_DEVICE_MAX_COMPUTE_UNITS=0 size.CL_DEVICE_MAX_WORK_ITEM_SIZES=12 size.CL_DEVICE_MAX_WORK_GROUP_SIZE=4
    devinfo show -f flat >r
    contains "$(value r cl:0 mem.local)" "unknown (CL_DEVICE_LOCAL_MEM_SIZE: clGetDeviceInfo answers CL_INVALID_VALUE (-30))"
    contains "$(value r cl:0 units)$(value r cl:0 group.max.x)" "wrong size, 0 bytes)unknown"
    is "$(value r cl:0 group.max)" 256
    is "$(grep -c finding.wrong-size r)" 3
}

@test "nothing is asked that the version and extensions do not allow" {
    fake opencl old "CL_DEVICE_VERSION=OpenCL 1.0" fault.CL_DEVICE_{OPENCL_C_VERSION,SVM_CAPABILITIES,WARP_SIZE_NV,IMAGE2D_MAX_WIDTH}=crash
    run -0 devinfo show --all
    lacks "$output" died
    run -4 devinfo get CL_DEVICE_WARP_SIZE_NV
    contains "$output" "needs cl_nv_device_attribute_query"
}

@test "get starts only the drivers and queries that it needs" {
    fake opencl one fault.CL_DEVICE_ADDRESS_BITS=crash
    fake vulkan bad fault.load=crash
    run -0 devinfo get -d cl name
    is "$output" "Fake GPU"
    run -0 devinfo get CL_DEVICE_NAME
    is "$output" "Fake GPU"
}

@test "what a driver prints shows only with -v, and as text" {
    fake opencl one fault.CL_DEVICE_NAME=print
    run -0 devinfo get name
    is "$output" "Fake GPU"
    run -0 --separate-stderr devinfo get -v name
    is "$output" "Fake GPU"
    contains "$stderr" "<banner>"
    lacks "$stderr" $'\033'
}

@test "a hostile device name stays text in every format" {
    fake opencl one $'CL_DEVICE_NAME=  <script>alert(1)</script>&"\t\033[2J\xff%s  '
    devinfo show -o r.txt -o r.flat -o r.xml -o r.html
    valid r.xml
    is "$(devinfo get --from r.xml name)" '<script>alert(1)</script>&" �[2J�%s'
    lacks "$(cat r.*)" $'\033'
    lacks "$(cat r.html)" "<script>alert"
    iconv -f UTF-8 -t UTF-8 r.txt r.flat r.html >/dev/null
}

@test "a device whose kernels do nothing, never build or always crash gets no value" {
    for case in "wrong result=computes=0" "build error=fault.clBuildProgram=error" "crash=fault.clEnqueueNDRangeKernel=crash"; do
        fake opencl one "${case#*=}" "log=error: no compiler here"
        run -4 --separate-stderr devinfo probe local private spill lanes banks cache peak atomics lookup group -f flat
        is "$(grep -P '\tprobe\.(?!seconds)\S+\t(?!unknown)' <<<"$output")" ""
        contains "$stderr" "cannot run a plain kernel (${case%%=*})"
    done
}

@test "a driver whose kernels do nothing passes no check" {
    fake opencl one CL_DEVICE_EXTENSIONS=cl_khr_fp64 computes=0
    devinfo probe works -q -o r.flat -o r.txt
    is "$(value r.flat cl:0 works.kernel)" false
    is "$(grep -P '\tworks\.\w+\ttrue' r.flat)" ""
    contains "$(cat r.txt)" "advertised, but fails; wrong result"
}

@test "two identical cards stay apart, each with its three APIs" {
    a=aaaaaaaa-0000-0000-0000-000000000001 b=bbbbbbbb-0000-0000-0000-000000000002
    fake opencl card devices=2 CL_DEVICE_EXTENSIONS=cl_khr_pci_bus_info "0.CL_DEVICE_PCI_BUS_INFO_KHR=0 3 0 0" "1.CL_DEVICE_PCI_BUS_INFO_KHR=0 4 0 0"
    fake vulkan card devices=2 0.pciBus=3 1.pciBus=4 0.deviceUUID=$a 1.deviceUUID=$b 1.maxComputeSharedMemorySize=32768
    fake egl card devices=2 0.EGL_DEVICE_UUID_EXT=$b 1.EGL_DEVICE_UUID_EXT=$a
    is "$(devinfo get physical | xargs)" "0 1 0 1 1 0"
    is "$(devinfo list -d 04:00.0 | cut -d ' ' -f 1 | xargs)" "cl:1 vk:1 gl:0"
    run -0 devinfo
    is "$(grep -c '^GPU ' <<<"$output")" 2
    contains "$output" "disagree on mem.local: 32 KiB here, 48 KiB in cl:1"
}

@test "a driver that is registered twice is flagged, and counted once" {
    for name in one two; do fake opencl $name CL_DEVICE_EXTENSIONS=cl_khr_device_uuid CL_DEVICE_UUID_KHR=aa; done
    run -0 --separate-stderr devinfo get physical
    is "$output" $'0\n0'
    contains "$stderr" "registered twice"
}

@test "Ctrl-C, or killing the parent, ends every worker" {
    fake opencl one fault.clBuildProgram=hang
    for signal in INT KILL; do
        env --default-signal=INT "$DEVINFO" probe -v --budget 5m --timeout 5m -o r.xml 2>log 3>&- &
        parent=$!
        timeout 60 sh -c 'until grep -q starting log; do sleep 0.05; done; sleep 0.3'
        workers=$(pgrep -d , -P $parent)
        kill -$signal $parent
        wait $parent || is "$(kill -l $?)" $signal
        timeout 60 sh -c "while ps -o stat= -p $workers | grep -qv Z; do sleep 0.05; done"
        [ ! -e r.xml ]
    done
}
