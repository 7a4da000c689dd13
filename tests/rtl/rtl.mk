# The arithmetic cells on a bench of their own. Verilator's runtime comes from the library.
CELLS := $(BUILD)/tests/rtl/cells
CELLS_RTL := $(RTL_GENERATED) rtl/halfway_pkg.sv $(wildcard rtl/stream/*.sv rtl/arithmetic/*.sv) \
             tests/rtl/halfway_cells_bench.sv

$(CELLS)/bench.o: $(CELLS_RTL) | $(call setup,build)
	@rm -rf $(@D) && mkdir -p $(@D)
	$(call say,VERILATE,halfway_cells_bench) $(VERILATOR) --cc -O3 --Mdir $(@D) \
	    --top-module halfway_cells_bench $(CELLS_RTL)
	+@$(MAKE) -s -C $(@D) -f Vhalfway_cells_bench.mk OPT_FAST='-O1 -fPIC' > $(@D)/make.log
	@$(LD) -r --whole-archive $(@D)/Vhalfway_cells_bench__ALL.a -o $@

$(CELLS)/shim.o: tests/rtl/cells_shim.cpp $(CELLS)/bench.o
	$(call say,C++,$<) $(CXX) -std=c++17 $(WARNINGS) $(CFLAGS) -isystem $(CELLS) \
	    -isystem $(VERILATOR_INCLUDE) -isystem $(VERILATOR_INCLUDE)/vltstd -c $< -o $@

$(BUILD)/tests/rtl/test_arithmetic: $(CELLS)/bench.o $(CELLS)/shim.o

TESTS += tests/rtl/generated_files
SLOW_TESTS += tests/rtl/other_sizes
