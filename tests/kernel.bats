#!/usr/bin/env bats
# devinfo kernel, on the real software drivers.
load common

DATA=$ROOT/tests/data

facts() {
    for key in "${@:2}"; do value r "$1" "kernel[0].$key"; done | xargs
}

@test "a kernel that fits says so, in every format" {
    use pocl
    run -0 devinfo kernel "$DATA/lean.cl" -o - -o r.flat -o r.xml -o r.html
    contains "$output" "reverse fits"
    contains "$(cat r.html)" "reverse fits"
    valid r.xml
    mv r.flat r
    is "$(facts cl:0 name local fits)" "reverse 256 true"
}

@test "a GLSL shader is compiled for both Vulkan and GL, with -D and -I" {
    use lavapipe llvmpipe
    cp "$DATA/lean.comp" .
    devinfo kernel lean.comp -I "$DATA" -D TILE=100 -f flat >r
    is "$(facts vk:0 local group fits) $(facts gl:0 group fits)" "400 64 true 64 true"
    run -1 devinfo kernel lean.comp
    contains "$output" "cannot read the include file tile.inc"
}

@test "SPIR-V is read for its bindings, its group and its shared memory" {
    use lavapipe
    cat >s.comp <<'END'
#version 450
layout(local_size_x = 8, local_size_y = 4) in;
layout(constant_id = 0) const int N = 10;
layout(set = 1, binding = 3) buffer B { vec4 data[]; };
layout(set = 0, binding = 0, r32f) uniform image2D picture;
layout(set = 0, binding = 1) uniform sampler2D maps[2];
struct Cell { float a; vec3 b; };
shared Cell cells[N * 2];
void main() { cells[gl_LocalInvocationIndex].b = data[0].xyz; barrier(); data[1] = cells[3].a + imageLoad(picture, ivec2(0)) + texture(maps[1], vec2(0)); }
END
    for version in 1.0 1.2; do
        glslangValidator --quiet --target-env vulkan$version -o s.spv s.comp
        VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation devinfo kernel -v s.spv -f flat >r 2>log
        is "$(facts vk:0 local group fits)" "640 32 true"
        lacks "$(cat log)" VUID
    done
    head -c 400 s.spv >cut.spv
    run -1 devinfo kernel cut.spv
    contains "$output" "damaged or cut off"
}

@test "a kernel that exceeds local memory does not fit, and exits 1" {
    use pocl lavapipe llvmpipe
    run -1 devinfo kernel "$DATA/lean.cl" -DTILE=50000000
    contains "$output" "reverse does not fit: it needs 200,000,000 B"
    run -1 devinfo kernel "$DATA/lean.comp" -DTILE=100000
    contains "$output" "main does not fit: it needs 400,000 B"
    contains "$output" "shared memory"
}

@test "a build error shows the compiler's log, with the file's own line numbers, and exits 1" {
    use pocl lavapipe llvmpipe
    run -1 devinfo kernel "$DATA/lean.cl" -DTILE=nonsense
    contains "$output" "nonsense"
    run -1 devinfo kernel "$DATA/lean.comp" -DTILE=nonsense
    contains "$output" "stdin:6: 'nonsense'"
    contains "$output" "0:6("
}

@test "RADV's scratch memory, which it counts per subgroup, is given per work-item" {
    cp /usr/share/vulkan/icd.d/radeon_icd*.json vk/ || skip "RADV is not installed"
    cat >s.comp <<'END'
#version 450
layout(local_size_x = 64) in;
layout(binding = 0) buffer B { uint data[]; };
void main() { uint a[1024]; for (uint i = 0; i < data[0]; i++) a[data[i]] = i; data[gl_LocalInvocationIndex] = a[data[gl_LocalInvocationIndex]]; }
END
    RADV_FORCE_FAMILY=navi21 devinfo kernel s.comp -d vk -f flat >r
    [ "$(facts vk:0 private)" -ge 4096 ]
    [ "$(facts vk:0 private)" -le 4200 ]
    contains "$(facts vk:0 verdict)" "does not spill, but keeps"
}

@test "the kernel is never run" {
    fake opencl one fault.clEnqueueNDRangeKernel=crash
    run -0 devinfo kernel "$DATA/lean.cl"
    lacks "$output" died
}

@test "a source reads the same with a BOM, CRLF and a suffix in capitals" {
    use pocl lavapipe llvmpipe
    for suffix in cl comp; do
        { printf '\xef\xbb\xbf' && sed 's/$/\r/' "$DATA/lean.$suffix"; } >"K.${suffix^^}"
        is "$(devinfo kernel -I "$DATA" "K.${suffix^^}")" "$(devinfo kernel "$DATA/lean.$suffix")"
    done
}

@test "files that include each other end, and other files are refused" {
    use llvmpipe
    printf '#version 430\n#include "a"\nlayout(local_size_x = 1) in; void main() {}\n' >k.comp
    echo '#include "b"' >a
    echo '#include "a"' >b
    run -0 devinfo kernel k.comp
    echo hello >notes.txt
    refused "notes.txt: this is not OpenCL C" kernel notes.txt
    refused "larger than the limit" kernel /dev/zero
    refused "not for the API" kernel k.comp -d cl
    refused "needs one file" kernel
}
