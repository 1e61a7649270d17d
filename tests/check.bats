#!/usr/bin/env bats
# devinfo check: mostly on the report that was recorded on a GPU.
# shellcheck disable=SC2154 # bats sets stderr
load common

# gives EXIT EXPRESSION...
gives() {
    for expression in "${@:2}"; do
        run devinfo check --from "$RECORDED" "$expression"
        is "$status $expression" "$1 $expression"
    done
}

@test "gpu fails on software devices, and each failure names device, key and value" {
    use pocl lavapipe
    run -1 devinfo check 'opencl >= 1.2 and fp64 and mem.local >= 32KiB and gpu' 'vulkan >= 1.2 and shaderInt64'
    is "$output" "FAIL  opencl >= 1.2 and fp64 and mem.local >= 32KiB and gpu
      cl:0  gpu is false (software)
PASS  vulkan >= 1.2 and shaderInt64  (vk:0)"
}

@test "operators, sizes and words, in any letter case" {
    gives 0 'GPU AND Mem.Shared == 48kib' 'mem.local >= 48 KiB' 'mem.global > 0.07TiB' 'vendor.id == 0x10de' 'name ~ "h100 80"' \
        'ext HAS CL_KHR_FP64' 'not (software or units < 132)' 'type == gpu' 'fp64 != false' 'probe.flops.fp32 > 5e13' \
        'software and fp64 or gpu' 'GL_GPU_MEMORY_INFO_DEDICATED_VIDMEM_NVX > 70GiB' 'host.cores == 16'
    gives 1 'mem.local > 48KiB' 'ext has cl_khr_fp6' 'not gpu' 'software and (fp64 or gpu)' 'host.cores > 16'
}

@test "versions compare by component" {
    gives 0 'vulkan >= 1.2' 'vulkan == 1.4' 'vulkan < 1.10' 'driver.version >= 580.99' 'opengl and lang.version == 4.6'
    gives 1 'vulkan >= 1.10' 'vulkan > 1.4' 'opengl and lang.version >= 4.7'
}

@test "one device must meet the whole expression, and another API's does not match" {
    gives 0 'not opencl' 'opencl or vulkan'
    gives 1 'opencl and vulkan' 'opencl and fp16' 'not shaderInt64' 'not (shaderInt64 and gpu)'
}

@test "an unknown value never passes, not even under not" {
    gives 4 'vulkan and native_kernel' 'vulkan and not native_kernel' 'opengl and not (mem.alloc < 1 or software)'
    gives 0 'vulkan and (native_kernel or gpu)'
    gives 1 'vulkan and native_kernel and software'
}

@test "a feature of an extension that the device lacks is false" {
    fake vulkan one
    run -1 devinfo check rayQuery
    run -0 devinfo check 'not rayQuery'
}

@test "a search that met no failure proves only a lower bound" {
    gives 0 'opencl and probe.private.max >= 64KiB' 'opengl and probe.private.max < 16KiB'
    gives 4 'opencl and probe.private.max >= 128KiB' 'opencl and probe.private.max <= 64KiB'
    gives 1 'opengl and probe.private.max >= 16KiB' 'opencl and probe.private.max < 64KiB'
}

@test "check runs the probe that a key needs" {
    use oclgrind
    OCLGRIND_LOCAL_MEM_SIZE=1000 run -0 devinfo check 'probe.local.max == 1000'
}

@test "without a device a requirement is unmet, but one on the host can be met" {
    run -1 devinfo check 'not gpu'
    contains "$output" "there is no such device"
    run -0 devinfo check 'host.cores >= 1'
}

@test "one driver's crash does not fail a requirement that another device meets" {
    fake opencl bad fault.load=crash
    fake opencl good
    run -0 --separate-stderr devinfo check 'gpu and units == 10'
    contains "$stderr" "SIGSEGV"
}

@test "--count counts physical devices, and --every wants them all" {
    run -1 devinfo check --from "$RECORDED" --count 2 gpu
    contains "$output" "met by 1 of the 2 physical devices needed (cl:1 vk:0 gl:0)"
    fake opencl cards devices=3 2.CL_DEVICE_MAX_COMPUTE_UNITS=5
    run -0 devinfo check --count 2 'units == 10'
    run -1 devinfo check --count 3 'units == 10'
    run -1 devinfo check --every 'units == 10'
    contains "$output" "cl:2  units is 5"
    run -0 devinfo check --every 'units >= 5'
}

@test "a requirements file reads the same with a BOM, CRLF, blank lines and comments" {
    printf '\xef\xbb\xbf# needs\r\n\r\n  gpu  # why\r\nname ~ "#" or fp64\r\n' >needs
    is "$(devinfo check --from "$RECORDED" -r needs)" "$(devinfo check --from "$RECORDED" gpu 'name ~ "#" or fp64')"
    printf 'gpu\n\nfp64 and\n' >needs
    refused "needs:3: column 9 of 'fp64 and': a key is expected" check -r needs
    echo '# nothing' >needs
    refused "needs a requirement" check -r needs
    refused "larger than the limit" check -r /dev/zero
}

@test "a mistake is refused with its column" {
    refused "column 9 of 'gpu and fp46': unknown key 'fp46'; did you mean 'fp16'" check 'gpu and fp46'
    refused "write 32KiB, or 32000 for powers of 1,000" check 'mem.local >= 32KB'
    refused "write 2GiB, or 2000000000" check 'mem.global >= 2 GB'
    refused "column 5 of 'gpu && fp64': 'and' or 'or'" check 'gpu && fp64'
    refused "column 7 of 'units = 3': the comparisons are" check 'units = 3'
    refused "needs a comparison" check units
    refused "takes a bare number" check 'units > 3KiB'
    refused "is a version" check 'vulkan > 1,2'
    refused "has no order" check 'name > a'
    refused "never closed" check 'name ~ "a'
    refused "or ')' is expected" check '(gpu'
    refused "nested deeper than the limit" check "$(printf '(%.0s' {1..5000})gpu"
    refused "--count takes" check gpu --count 0
}

@test "--junit writes a case for each requirement" {
    run -1 devinfo check --from "$RECORDED" --junit j.xml gpu 'name == "<a>&"' 'vulkan and native_kernel'
    is "$(xmllint --xpath 'concat(/testsuite/@tests, /testsuite/@failures, /testsuite/@errors, //failure/../@name)' j.xml)" '311name == "<a>&"'
}

@test "a spill step that was not narrowed down proves only that there is room" {
    sed '/"probe.spill.slow_at"/s/>[0-9]*</>400</' "$RECORDED" >wide.xml
    run -0 devinfo check --from wide.xml 'probe.spill.values >= 200'
    run -4 devinfo check --from wide.xml 'probe.spill.values < 300'
    run -0 devinfo check --from "$RECORDED" 'probe.spill.values < 300'
}

@test "numbers take the units that devinfo prints, and the answer is in them" {
    gives 0 'probe.bandwidth.global > 2TB/s' 'probe.bandwidth.global < 4 TiB/s and gpu' 'probe.bandwidth.global > 1TiB' \
        'probe.flops.fp32 > 60TFLOP/s' 'probe.flops.fp32 > 60 tflops' 'probe.launch < 200us' $'probe.launch > 1\302\265s' \
        'probe.latency.l1 < 0.001ms' 'clock == 1.98GHz' 'clock == 1980 MHz' 'probe.lookup.uniform.local > 1G/s'
    gives 1 'probe.bandwidth.global > 4TB/s' 'probe.launch < 1us'
    run -1 devinfo check --from "$RECORDED" -d cl 'probe.flops.fp32 > 0.1PFLOP/s or probe.launch < 1us or clock > 2GHz'
    [[ $output =~ is\ 6.\..\ TFLOP/s.*\ us\;\ clock\ is\ 1980\ MHz ]]
    refused "such as GB/s" check 'probe.bandwidth.global > 3TFLOP/s'
    refused "may mean bits" check 'probe.bandwidth.global > 3Gb/s'
    refused "ns, us, ms or s" check 'probe.launch < 3 KiB'
    refused "a comma can be read two ways" check 'mem.local > 1,024'
}

@test "what a word processor made of a requirement gets a message, never a pass" {
    for text in $'not name ~ \342\200\234H100\342\200\235' $'not name ~ "H100\302\24080GB"' $'name != \223x\224' \
        $'not ext has cl_khr_fp64\342\200\213' $'units \342\211\245 3' $'not pci ~ a\342\200\223b' $'gpu # one\vsoftware'; do
        printf '%s\n' "$text" >needs
        refused "needs:1: column" check --from "$RECORDED" -r needs
        contains "$stderr" "(U+"
    done
    printf 'gpu # one\rsoftware\n' >needs
    run -1 devinfo check --from "$RECORDED" -r needs
}

@test "--every and --count are unknown while devices are unlisted or may be one" {
    fake opencl good
    fake opencl dead fault.clGetDeviceIDs=exit
    run -4 devinfo check --every 'opencl and gpu'
    contains "$output" "devices may be missing"
    run -4 devinfo check -d gpu --every 'opencl and gpu'
    run -4 devinfo check --count 2 gpu
    run -0 devinfo check --count 1 gpu
    run -1 devinfo check --every software
    rm cl/dead.icd
    fake opencl good CL_DEVICE_VENDOR_ID=0x10de
    fake vulkan view vendorID=0x10de
    run -4 devinfo check --count 2 gpu
    contains "$output" "may be views of one device"
    run -1 devinfo check --count 3 gpu
    fake opencl good CL_DEVICE_VENDOR_ID=0x1002
    run -0 devinfo check --count 2 gpu
}

@test "one platform's devices are distinct at one address, and stay so when anonymized" {
    fake opencl four devices=4 CL_DEVICE_EXTENSIONS=cl_amd_device_attribute_query \
        CL_DEVICE_TOPOLOGY_AMD=010000000000000000000000000000000000000000020000
    run -0 devinfo check --count 4 gpu
    lacks "$output" twice
    fake vulkan node "$(cat "$ROOT"/tests/data/machines/node/*.vulkan)"
    devinfo show -d vk --anonymize -o node.xml
    run -0 devinfo check --from node.xml --count 8 gpu
}

@test "a LUID joins two views only where both drivers call it valid" {
    fake opencl card CL_DEVICE_EXTENSIONS=cl_khr_device_uuid CL_DEVICE_LUID_KHR=a1b2 CL_DEVICE_LUID_VALID_KHR=1
    fake vulkan card deviceLUID=a1b2 deviceLUIDValid=1
    is "$(devinfo get physical luid | xargs)" "0 a1b2000000000000 0 a1b2000000000000"
    lacks "$(devinfo show --anonymize -f flat)" a1b2
    echo CL_DEVICE_LUID_VALID_KHR=0 >>card-opencl.so.script
    is "$(devinfo get physical | xargs)" "0 1"
}

@test "rusticl's placeholder is no clock, and is lent to no other view" {
    fake opencl iris CL_PLATFORM_NAME=rusticl CL_DEVICE_VENDOR_ID=0x8086 CL_DEVICE_MAX_CLOCK_FREQUENCY=400 \
        CL_DEVICE_EXTENSIONS=cl_khr_pci_bus_info "CL_DEVICE_PCI_BUS_INFO_KHR=0 3 0 0"
    fake vulkan anv vendorID=0x8086 pciBus=3
    run -4 devinfo check 'clock > 0'
    contains "$output" "400 MHz as a placeholder"
    echo CL_DEVICE_MAX_CLOCK_FREQUENCY=1300 >>iris-opencl.so.script
    is "$(devinfo get clock | xargs)" "1300 1300"
}

@test "a measured key costs only its own task, and only on devices that can still meet the demand" {
    fake opencl gpu trace=gpu
    fake opencl cpu CL_DEVICE_TYPE=2 trace=cpu
    devinfo check 'gpu and works.kernel'
    is "$(grep -c clBuildProgram gpu) $(grep -c clBuildProgram cpu)" "1 0"
    run -1 devinfo check --every 'gpu and works.kernel'
    contains "$output" "cannot change the answer"
    run devinfo get -v -d cl:0 works.int64
    is "$(grep -o ': works.*' <<<"$output" | xargs)" ": works.int64"
}
