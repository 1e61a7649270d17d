# Tests, linters and benchmarks; included by the Makefile.

.PHONY: test test-programs test-recent test-extra test-sanitized sweep sweep-diff sweep-limits fuzz lint bench
FAKES := $(patsubst %,$(BUILD)/tests/fake-%.so,opencl vulkan egl cuda nvml layer misreport)
CORE_OBJECTS := $(filter-out $(BUILD)/src/cli/%,$(OBJECTS))
UNIT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/unit/*.c))

$(BUILD)/tests/unit-tests: $(UNIT_OBJECTS) $(CORE_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lcmocka $(LIBRARIES)

# The fake drivers take the names and sizes of their answers from the product's tables.
$(BUILD)/tests/fake-opencl.so: src/api/opencl/tables.c
$(BUILD)/tests/fake-vulkan.so: tests/fake/vulkan_device.c $(GENERATED)/vk_tables.c
$(BUILD)/tests/fake-cuda.so: src/api/cuda/tables.c src/api/cuda/libcuda.h
$(BUILD)/tests/fake-egl.so: tests/fake/gl.c
$(BUILD)/tests/fake-%.so: tests/fake/%.c tests/fake/script.c $(wildcard tests/fake/*.h) | $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(CC) $(PROJECT_FLAGS) $(WARNINGS) -O1 -g -shared -fPIC -fvisibility=hidden -o $@ $(filter %.c,$^)

test-programs: $(BUILD)/devinfo $(BUILD)/tests/unit-tests $(FAKES)

test: test-programs
	@BUILD=$(abspath $(BUILD)) tests/run unit tests/*.bats

test-extra: test-programs
	@BUILD=$(abspath $(BUILD)) tests/run tests/extra/*.bats

sweep: test-programs
	$(PYTHON) tests/sweep.py $(BUILD) $(SWEEP)

sweep-diff: $(BUILD)/devinfo
	$(PYTHON) tests/sweep_diff.py $(BUILD)

sweep-limits: $(BUILD)/devinfo
	$(PYTHON) tests/sweep_limits.py $(BUILD)

SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

test-sanitized:
	@tests/sanitized $(MAKE) --no-print-directory BUILD=$(BUILD)/sanitized CFLAGS="$(SANITIZE)" test

FUZZERS := $(filter-out fuzz,$(basename $(notdir $(wildcard tests/fuzz/*.c))))

fuzz: $(BUILD)/devinfo
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=clang SEEDER=$< \
		CFLAGS="$(SANITIZE) -fsanitize=fuzzer-no-link" $(FUZZERS:%=run-fuzz-%)

run-fuzz-%: $(BUILD)/fuzz-%
	@tests/fuzz/run $(SEEDER) $(BUILD) $*

$(BUILD)/fuzz-%: $(BUILD)/tests/fuzz/%.o $(BUILD)/tests/fuzz/fuzz.o $(CORE_OBJECTS)
	@$(CC) $(CFLAGS) $(LDFLAGS) -fsanitize=fuzzer -o $@ $^ $(LIBRARIES)

test-recent:
	@MAKE="$(MAKE)" tests/recent $(abspath $(BUILD))/recent

bench: $(BUILD)/devinfo $(FAKES)
	$(PYTHON) tools/bench.py $< $(BENCH)

C_FILES = $(wildcard src/*/*.[ch] src/*/*/*.[ch] tests/*/*.[ch] tools/*.c) $(shell find tests/toy -name "*.c")
SCRIPTS = .ci/run tools/install-packages tests/run tests/fuzz/run tests/recent tests/sanitized completions/devinfo.bash \
	$(wildcard tests/*.bash tests/*.bats tests/extra/*.bats)

lint: $(patsubst %,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))
	clang-format --dry-run --Werror $(C_FILES)
	shellcheck $(SCRIPTS)
	flake8 --max-line-length 100 tools tests
	mypy --strict --cache-dir $(BUILD)/mypy tools
	$(PYTHON) tools/check_layers.py

$(BUILD)/tidy/%.ok: % .clang-tidy $(filter %.h,$(C_FILES)) | $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(PROJECT_FLAGS) > $@ 2>&1 || { cat $@; exit 1; }

-include $(wildcard $(BUILD)/tests/*/*.d)
