# Each tests/*/test_*.c is one cmocka program. Other folders add theirs to TESTS or SLOW_TESTS.
TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/*/test_*.c))
SLOW_TESTS :=
.PHONY: test test-full lint format

$(BUILD)/tests/%.o tidy/tests/%: C_OPTIONS += -DHALFWAY_CLI='"$(BUILD)/halfway"' \
    -DSCRATCH_DIR='"$(BUILD)/scratch"'
$(call objects,tests/*): | $(call setup,test)

$(BUILD)/tests/%: $(BUILD)/tests/%.o $(call objects,tests/support) $(LIBRARIES)
	@mkdir -p $(BUILD)/scratch
	$(call say,LINK) $(CC) $(LDFLAGS) $(filter %.o,$^) $(filter %.a,$^) $(LIBS) -lcmocka -o $@

include $(wildcard tests/*/*.mk)

test: $(TESTS) $(BUILD)/halfway $(BUILD)/generate ## the tests that every change must pass
	@BUILD=$(BUILD) tests/run $(TESTS)

test-full: $(SLOW_TESTS) ## the slow tests and those that need more tools
