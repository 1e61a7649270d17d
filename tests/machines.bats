#!/usr/bin/env bats
# Hardware that we lack, played by the fake drivers from the scripts in tests/data/machines.
load common

# impersonate MACHINE: leaves its default view in $output.
impersonate() {
    local script lines
    for script in "$ROOT/tests/data/machines/$1"/*; do
        mapfile -t lines <"$script"
        fake "${script##*.}" "$(basename "${script%.*}")" "${lines[@]}"
    done
    COLUMNS=80 run -0 devinfo -o - -o r.xml
    valid r.xml
    [ "$(wc -L <<<"$output")" -le 80 ]
    lacks "$output" warning
}

@test "an OpenCL 1.0 CPU is asked nothing newer, and is no GPU" {
    impersonate old-cpu
    contains "$output" "No hardware GPU"
    contains "$output" "OpenCL C 1.0"
    is "$(devinfo get fp64 queue.device subgroups)" $'false\tfalse\tfalse'
}

@test "an AMD GPU under three drivers is one, by its product name, and borrows no disputed figure" {
    impersonate amd
    contains "$output" "GPU   AMD Radeon 890M Graphics "
    is "$(devinfo get physical | xargs)" "0 0 0"
    is "$(devinfo get units 2>/dev/null | sort | xargs)" "12 6 unknown"
    is "$(devinfo get clock | xargs)" "2900 2900 2900"
    is "$(devinfo list -d radeon | wc -l)" 3
}

@test "an Apple GPU has MoltenVK's decimal version and shared memory" {
    impersonate apple
    contains "$output" "MoltenVK 1.1.3"
    contains "$output" "16 GiB, shared with the host"
}

@test "a phone's GPU has a short driver name, and only OpenGL ES" {
    impersonate mobile
    contains "$output" "Adreno 512.502.0"
    contains "$output" "GLSL ES 3.20"
    run -0 devinfo check 'gles >= 3.2 and mem.local >= 16KiB'
    run ! devinfo check 'opengl >= 2.0'
}

@test "eight GPUs under two drivers are counted, matched by address and shown once" {
    impersonate node
    contains "$output" "8 x NVIDIA H100 80GB HBM3"
    is "$(grep -c '^GPU ' <<<"$output")" 1
    is "$(devinfo get pci | sort | uniq -c | awk '{print $1}' | xargs)" "2 2 2 2 2 2 2 2"
    run -0 devinfo check --count 8 gpu
    run -1 devinfo check --count 9 gpu
    is "$(devinfo -f html | grep -o '<section class="unit"' | wc -l)" 1
}
