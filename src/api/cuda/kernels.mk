CLANG ?= clang
EMBEDDED += $(patsubst %,$(GENERATED)/kernels/%.ptx,$(call kernels_for,any|ptx))

# The oldest target that has halves; ptx.c puts the device's in its place.
$(GENERATED)/kernels/%.ptx: $(GENERATED)/kernels/%.kernel probes/ptx.prelude probes/common.prelude
	@echo "  PTX $*"
	@cat probes/ptx.prelude probes/common.prelude $< | $(CLANG) -x cuda --cuda-device-only \
		--cuda-gpu-arch=sm_53 --cuda-path=/nonexistent -nocudainc -nocudalib -O2 -fno-unroll-loops -w -S -o $@ -
