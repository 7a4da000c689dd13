# Each tests/fuzz/fuzz_NAME.c is a libFuzzer target, with its first inputs in tests/fuzz/NAME/.
FUZZERS := $(patsubst tests/fuzz/%.c,$(BUILD)/fuzz/%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_OPTIONS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZED := base geometry texture protocol device model files files/*
.PHONY: fuzz

$(BUILD)/fuzz/%.o: %.c | $(call setup,build) $(call setup,fuzz)
	@mkdir -p $(@D)
	$(call say,CLANG,$<) clang $(C_OPTIONS) $(FUZZ_OPTIONS) -fsanitize=fuzzer-no-link -MMD -MP \
	    -c $< -o $@

$(FUZZERS): $(BUILD)/fuzz/%: $(BUILD)/fuzz/tests/fuzz/%.o \
    $(patsubst %.c,$(BUILD)/fuzz/%.o,$(wildcard $(FUZZED:%=driver/%/*.c)))
	$(call say,LINK) clang $(FUZZ_OPTIONS) -fsanitize=fuzzer $^ $(LIBS) -o $@

-include $(shell find $(BUILD)/fuzz -name '*.d' 2>/dev/null)

SLOW_TESTS += tests/fuzz/run.sh
tests/fuzz/run.sh: | $(FUZZERS)

fuzz: tests/fuzz/run.sh ## fuzz each parser for FUZZ_SECONDS (20) under the sanitizers
	@BUILD=$(BUILD) $<
