EMBEDDED += $(patsubst %,$(GENERATED)/kernels/%.spv,$(call kernels_for,any|spirv))

# A kernel whose extension this glslang does not know is left empty, and its probe then says so.
$(GENERATED)/kernels/%.spv: $(GENERATED)/kernels/%.kernel probes/glsl.prelude probes/common.prelude
	@echo "  SPV $*"
	@{ echo '#version 450'; cat probes/glsl.prelude probes/common.prelude $<; } > $@.comp
	@$(GLSLANG) --quiet -V $$(grep -q subgroup_basic $< && echo --target-env vulkan1.1) -o $@ $@.comp > $@.log || \
		{ grep -q 'extension not supported' $@.log && : > $@; } || { cat $@.log; false; }
