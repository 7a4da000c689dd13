# The benchmark is built once for each core, in a folder of its own. The fast core's has a probe
# bound into it, so its command line is timed from the ordinary build.
.PHONY: bench bench-fast bench-compact
bench_scenes = $(foreach scene,$(SCENES),'$(or $(realpath $(scene)),$(scene))')
run_bench = mkdir -p $1/scenes && cd $1/scenes && ../tests/bench/bench $(abspath $2) $(bench_scenes)

bench: ## time every feature on both cores, beside Mesa; SCENES="a.json b.json" times those instead
	@$(MAKE) --no-print-directory bench-fast
	@$(MAKE) --no-print-directory bench-compact

bench-fast: $(BUILD)/halfway
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/bench PROBES=tests/bench/halfway_profile.sv \
	    $(BUILD)/bench/tests/bench/bench
	@$(call run_bench,$(BUILD)/bench,$(BUILD)/halfway)

bench-compact:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/compact CORE=halfway_compact_core \
	    CLOCK_MHZ=$(icebreaker.mhz) $(BUILD)/compact/halfway $(BUILD)/compact/tests/bench/bench
	@$(call run_bench,$(BUILD)/compact,$(BUILD)/compact/halfway)
