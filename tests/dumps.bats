#!/usr/bin/env bats
# Other tools' dumps, and Vulkan profiles.
# shellcheck disable=SC2154,SC2153,SC2016 # bats sets stderr, and common.bash RECORDED; jq has its own
load common

# agree DUMP API LEAST: on each key that both know, but for those that vary. There are LEAST or more.
agree() {
    devinfo show -d "$2" -o live.json
    devinfo show --from "$1" -o dump.json
    jq -sr 'def known: [(.platforms + .devices)[] | .id as $id | .values as $values | .facts[]
                | select(.status == null and (.marks // [] | index("varies") | not))
                | {key: "\($id) \(.key)", value: $values[.key]}] | from_entries;
            def rounded: walk(if type == "number" and . != floor then . * 100 | round else . end);
            (.[0] | known) as $live | .[1] | known | to_entries[] | select($live[.key] != null)
            | if (.value | rounded) == ($live[.key] | rounded) then "same" else "\(.key): \(.value), not \($live[.key])" end' \
        live.json dump.json >compared
    is "$(grep -v '^same$' compared)" ""
    [ "$(wc -l <compared)" -ge "$3" ]
    run -0 devinfo diff "$1"
}

@test "a live clinfo dump agrees with our own report on every shared key" {
    use pocl rusticl
    clinfo --json >clinfo.json
    agree clinfo.json cl 250
}

@test "a live vulkaninfo dump agrees with our own report on every shared key" {
    use lavapipe
    vulkaninfo --json >/dev/null 2>&1
    agree VP_VULKANINFO_*.json vk 1000
}

@test "clinfo's repeated keys, error texts, bare pointers and missing devices" {
    cat >dump.json <<'END'
{ "platforms" : [ { "CL_PLATFORM_NAME" : "P" }, { "CL_PLATFORM_NAME" : "Empty" } ], "devices" : [ { "online" : [ {
  "CL_DEVICE_NAME" : "0x10 \"x\"", "CL_DEVICE_VERSION" : "OpenCL 3.0", "CL_DEVICE_EXTENSIONS" : "b a ",
  "CL_DEVICE_NUMERIC_VERSION" : { " raw " : 12582912, "version" : "3.0.0" }, "CL_DEVICE_P2P_DEVICES_AMD" : [ 0x5618a5c482f0, 0x10 ],
  "CL_DEVICE_OPENCL_C_ALL_VERSIONS" : { "OpenCL C" : { "raw" : 12582912 }, "OpenCL C" : { "raw" : 4194304 } },
  "CL_DEVICE_LOCAL_MEM_SIZE" : "<printDeviceInfo:1: get CL_DEVICE_LOCAL_MEM_SIZE : error -30>",
  "CL_DEVICE_TOPOLOGY_AMD" : "PCI-E, 0000:ffffffc1:00.0", "CL_DEVICE_GLOBAL_MEM_SIZE" : 18446744073709551615 } ] } ] }
END
    is "$(devinfo get --from dump.json name ext CL_DEVICE_NUMERIC_VERSION lang.version pci mem.global)" $'0x10 "x"\ta b\t3.0.0\t3.0\tc1:00.0\t18446744073709551615'
    run -4 devinfo get --from dump.json mem.local
    contains "$output" "error -30"
    run -4 devinfo check --from dump.json 'units > 0'
    contains "$output" "the dump does not hold it"
    clinfo --json >none.json
    run -3 devinfo list --from none.json
}

# device FILE BLOCK: a Vulkan Profiles device file. profile FILE BLOCK: one of requirements.
device() {
    jq -n "{capabilities: {d: ({extensions: {}, properties: {VkPhysicalDeviceProperties: {vendorID: 1}}} * $2)},
        profiles: {D: {\"api-version\": \"${VERSION:-1.3.0}\", label: \"Card driver 1\", capabilities: [\"d\"]}}}" >"$1"
}

profile() {
    jq -n "{capabilities: {b: $2}, profiles: {P: {\"api-version\": \"${VERSION:-1.1.999}\", capabilities: [\"b\"]}}}" >"$1"
}

@test "64-bit values as numbers, decimal or hexadecimal, and a name that is only in the label" {
    for spelling in 18446744073709551615 '"18446744073709551615"' '"0xffffffffffffffff"' -1 1.8446744073709552e19; do
        device d.json '{properties: {VkPhysicalDeviceTimelineSemaphorePropertiesKHR: {maxTimelineSemaphoreValueDifference: 7}}}'
        sed -i "s/: 7$/: $spelling/" d.json
        is "$(devinfo get --from d.json name maxTimelineSemaphoreValueDifference)" $'Card\t18446744073709551615'
    done
    run -4 devinfo check --from d.json gpu
}

@test "a file of no known kind, or broken JSON, is refused with its cause" {
    echo 'Number of platforms 1' >text
    echo '{"a": 1}' >other.json
    printf '{\n"platforms": [\n oops' >broken.json
    profile p.json '{}'
    refused "of clinfo --json, of vulkaninfo --json" --from text
    refused "no known kind" --from other.json
    refused "broken.json: line 3: this is not valid JSON" --from broken.json
    refused "use check --profile" --from p.json
}

@test "a limit is compared in the direction that the registry gives it" {
    while read -r expected member has needs; do
        device d.json "{properties: {VkPhysicalDeviceProperties: {limits: {$member: $has}}}}"
        profile p.json "{properties: {VkPhysicalDeviceProperties: {limits: {$member: $needs}}}}"
        run devinfo check --from d.json --profile p.json
        is "$status $member $has $needs" "$expected $member $has $needs"
    done <<'END'
0 maxImageDimension2D 8192 4096
1 maxImageDimension2D 4096 8192
0 minTexelOffset -32 -8
1 minTexelOffset -4 -8
0 minUniformBufferOffsetAlignment 64 256
1 minUniformBufferOffsetAlignment 48 256
1 minUniformBufferOffsetAlignment 512 256
0 bufferImageGranularity 1024 4096
1 bufferImageGranularity 1000 4096
0 pointSizeGranularity 0.0625 0.125
1 pointSizeGranularity 0.1 0.125
0 pointSizeRange [0,2047] [1,511]
1 pointSizeRange [2,2047] [1,511]
1 maxComputeWorkGroupSize [1024,1024,32] [256,256,64]
1 mipmapPrecisionBits 4 6
0 framebufferColorSampleCounts 15 ["VK_SAMPLE_COUNT_4_BIT"]
1 framebufferColorSampleCounts 3 ["VK_SAMPLE_COUNT_4_BIT"]
0 strictLines true false
1 strictLines false true
4 maxViewports null 1
0 minMemoryMapAlignment 4096 64
1 minMemoryMapAlignment 64 4096
0 lineWidthGranularity 0 0.125
END
}

@test "a verdict follows Khronos's corrections, and a limit of unknown type is unknown" {
    sparse() { echo "{properties: {VkPhysicalDeviceProperties: {sparseProperties: {residencyAlignedMipSize: $1}}}}"; }
    device d.json "$(sparse true)" && profile p.json "$(sparse false)"
    run -1 devinfo check --from d.json --profile p.json
    device d.json "$(sparse false)" && profile p.json "$(sparse true)"
    run -0 devinfo check --from d.json --profile p.json
    profile p.json '{properties: {VkPhysicalDeviceProperties: {limits: {lineWidthGranularity: 0.125}}}}'
    for wide in false:0 true:1; do
        device d.json "{features: {VkPhysicalDeviceFeatures: {wideLines: ${wide%:*}}},
            properties: {VkPhysicalDeviceProperties: {limits: {lineWidthGranularity: 0}}}}"
        run -"${wide#*:}" devinfo check --from d.json --profile p.json
    done
    device d.json '{properties: {VkPhysicalDeviceTeleportPropertiesEXT: {needsRunUp: true}}}'
    profile p.json '{properties: {VkPhysicalDeviceTeleportPropertiesEXT: {needsRunUp: false}}}'
    run -4 devinfo check --from d.json --profile p.json
}

@test "a promoted struct and its extension's are one, and a lacking extension is no unknown" {
    profile old.json '{features: {VkPhysicalDeviceShaderFloat16Int8FeaturesKHR: {shaderInt8: true}}}'
    profile new.json '{features: {VkPhysicalDeviceVulkan12Features: {shaderInt8: true}}}'
    device d.json '{features: {VkPhysicalDeviceVulkan12Features: {shaderInt8: true}}}'
    run -0 devinfo check --from d.json --profile old.json
    VERSION=1.1.0 device d.json '{extensions: {VK_KHR_shader_float16_int8: 1}, features: {VkPhysicalDeviceFloat16Int8FeaturesKHR: {shaderInt8: true}}}'
    run -0 devinfo check --from d.json --profile new.json
    VERSION=1.1.0 device d.json '{}'
    run -1 devinfo check --from d.json --profile old.json
    contains "$output" "needs 1.2 or VK_KHR_shader_float16_int8"
    profile future.json '{features: {VkPhysicalDeviceVulkan19Features: {teleport: true}}}'
    run -4 devinfo check --from d.json --profile future.json
}

@test "version, extensions, formats and queue families, on a live device" {
    use lavapipe
    profile p.json '{extensions: {VK_KHR_swapchain: 9999, VK_KHR_surface: 1},
        formats: {VK_FORMAT_R8_UNORM: {VkFormatProperties: {bufferFeatures: ["VK_FORMAT_FEATURE_VERTEX_BUFFER_BIT"]}}},
        queueFamiliesProperties: [{VkQueueFamilyProperties: {queueFlags: ["VK_QUEUE_COMPUTE_BIT"], queueCount: 1}}]}'
    run -0 devinfo check --profile p.json vulkan
    is "${lines[1]}" "PASS  P  (vk:0)"
    VERSION=1.9.0 profile p.json '{extensions: {VK_NV_absent: 1},
        formats: {VK_FORMAT_D16_UNORM: {VkFormatProperties3: {bufferFeatures: ["VK_FORMAT_FEATURE_2_VERTEX_BUFFER_BIT"]}}},
        queueFamiliesProperties: [{VkQueueFamilyProperties: {queueCount: 99}}]}'
    run -1 devinfo check --profile p.json
    for reason in "and needs 1.9" "it lacks VK_NV_absent" "D16_UNORM.bufferFeatures lacks" "no queue family"; do contains "$output" "$reason"; done
}

@test "alternatives, required profiles, and files that are wrong" {
    device d.json '{extensions: {VK_a: 1, VK_c: 1}}'
    profile Base.json '{extensions: {VK_c: 1}}'
    sed -i 's/"P"/"Base"/' Base.json
    jq -n '{capabilities: ([("a", "b", "d") | {(.): {extensions: {"VK_\(.)": 1}}}] | add), profiles: ({
        Either: {capabilities: [["b", "a"]], optionals: ["b"], profiles: ["Base", "Either"]}, Neither: {capabilities: [["b", "d"]]},
        Heir: {capabilities: [], profiles: ["Neither"]}, Orphan: {capabilities: [], profiles: ["Lost"]}, Typo: {capabilities: ["x"]}}
        | map_values(. + {"api-version": "1.0.0"}))}' >p.json
    run -0 devinfo check --from d.json --profile p.json:either
    run -1 devinfo check --from d.json --profile p.json:Heir
    contains "$output" "it needs b, where it lacks VK_b; or d, where it lacks VK_d"
    refused "name one profile, as FILE:NAME; it has Either, Heir" check --profile p.json
    refused "no such profile" check --profile p.json:Other
    refused "requires the profile Lost" check --profile p.json:Orphan
    refused "no capabilities named 'x'" check --profile p.json:Typo
    profile p.json '{features: {VkPhysicalDeviceFeatures: {shaderInt64: "maybe"}}}'
    refused "shaderInt64 in b: the file has 'maybe'" check --profile p.json
    profile p.json '{videoProfiles: [{}]}'
    run -4 devinfo check --from d.json --profile p.json
}

@test "every dump of the corpus loads, and gives a report that validates and reads back" {
    needs_corpus
    for dump in "$CORPUS"/{clinfo,vulkaninfo,gpuinfo}/*.json; do
        devinfo report --from "$dump" -o r.xml -o r.html -o r.txt
        valid r.xml
        devinfo get --from r.xml name driver.name mem.local group.max fp64 >/dev/null
        devinfo diff r.xml "$dump"
    done
}

@test "each gpuinfo report gets the verdicts that it records, without them" {
    needs_corpus
    compared=0
    for report in "$CORPUS"/gpuinfo/*.json; do
        sed 's/"profiles"/"ignored"/' "$report" >blind.json
        for pair in VP_KHR_roadmap_2022.json:VP_KHR_roadmap_2022 VP_KHR_roadmap.json:VP_KHR_roadmap_2024; do
            recorded=$(jq ".profiles[] | select(.profileName == \"${pair#*:}\") | if .supported then 0 else 1 end" "$report")
            run devinfo check --from blind.json --profile "$CORPUS/profiles/$pair"
            is "$report $pair $status" "$report $pair ${recorded:-$status}"
            compared=$((compared + ${#recorded}))
        done
    done
    [ $compared -ge 10 ]
}

@test "the corpus's dumps of an H100 agree with the report recorded on one" {
    needs_corpus
    for tool in clinfo vulkaninfo; do devinfo diff "$RECORDED" "$CORPUS/$tool/nvidia-h100.json"; done
}
