# How strong the tests are. Each of these builds the project again, in a folder of its own.
.PHONY: coverage test-sanitized planted-faults test-programs soak
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
SLOW_TESTS += tests/strength/sanitized.sh

test-programs: $(filter-out $(LEFT_OUT),$(filter $(BUILD)/%,$(TESTS))) $(BUILD)/halfway
	@BUILD=$(BUILD) tests/run $(filter $(BUILD)/tests/%,$^)

# umockdev's library is loaded ahead of AddressSanitizer's.
test-sanitized: ## the test programs under AddressSanitizer and UndefinedBehaviorSanitizer
	@ASAN_OPTIONS=verify_asan_link_order=0 \
	    LSAN_OPTIONS=print_suppressions=0:suppressions=$(CURDIR)/tests/fuzz/leaks.txt \
	    $(MAKE) --no-print-directory BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g $(SANITIZERS)' \
	    LDFLAGS='$(SANITIZERS)' test-programs

# The thousand link faults take minutes, and run nothing that other tests do not.
coverage: ## the share of rtl/ that the test programs run
	@rm -rf $(BUILD)/coverage/counts && mkdir -p $(BUILD)/coverage/counts
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/coverage LEFT_OUT=%/test_faults \
	    COVERAGE_FOLDER=$(abspath $(BUILD)/coverage/counts) test-programs
	@tests/strength/uncovered $(BUILD)/coverage/counts/*

planted-faults: ## see that `make test` catches each fault of tests/strength/faults.txt
	@BUILD=$(BUILD) tests/strength/plant

soak: $(addprefix $(BUILD)/tests/,rtl/test_random_scenes compact/test_compact_core rtl/test_garbage) ## 10,000 random scenes on each core, and a million packets of garbage
	HALFWAY_SEEDS=10000 $(BUILD)/tests/rtl/test_random_scenes
	HALFWAY_SEEDS=10000 $(BUILD)/tests/compact/test_compact_core
	HALFWAY_SEEDS=1000 $(BUILD)/tests/rtl/test_garbage
