EMBEDDED += $(patsubst %,$(GENERATED)/kernels/%.spv,$(call kernels_for,any|spirv))

$(GENERATED)/kernels/%.spv: $(GENERATED)/kernels/%.kernel probes/glsl.prelude probes/common.prelude
	@{ echo '#version 450'; cat probes/glsl.prelude probes/common.prelude $<; } > $@.comp
	$(GLSLANG) --quiet -V -o $@ $@.comp
