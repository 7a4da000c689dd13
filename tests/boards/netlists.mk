# Both cores as Yosys leaves them, in place of the RTL behind `sim` and `sim:icebreaker`.
#
# The compact core is mapped all the way to iCE40 cells, which behavioural models then replace. Yosys
# has no models of an ECP5's block RAM and multiplier, so the fast core stops before those are
# mapped: elaborated, flattened and optimised, with its memories and state machines inferred.
NETLISTS := $(BUILD)/netlists
NETLIST_MODELS := Vfast_netlist Vcompact_netlist
SLOW_TESTS += $(BUILD)/tests/boards/netlists

netlist.fast = read_slang -j 1 -DSYNTHESIS --top halfway_core $(CORE_PARAMETERS) $(RTL); \
    synth_ecp5 -nodsp -top halfway_core -run :map_ram
netlist.compact = $(read.halfway_compact_core.ice40); \
    synth_ice40 $(COMPACT_ICE40_SYNTH) -top halfway_compact_core; splitnets; \
    delete =A:blackbox =A:whitebox; read_verilog -defer -DEQUIV +/ice40/cells_sim.v; \
    hierarchy -top halfway_compact_core; blackbox SB_SPRAM256KA; proc; flatten; opt_expr

$(NETLISTS)/%.v: $(RTL) $(COMPACT_ICE40_CELLS) tests/boards/netlists.mk $(FPGA_TOOLS)
	@mkdir -p $(@D)
	$(call say,YOSYS) $(call tool,yosys) -q -l $(@:.v=.log) -p \
	    '$(netlist.$*); rename -hide; opt_clean -purge; rename -top netlist; write_verilog -noattr $@'

# Generated Verilog is not for linting, and is too large to be worth optimising hard.
netlist_arguments = -Wno-fatal -Wno-lint -Wno-style -Wno-UNOPTFLAT --top-module netlist \
    $(NETLISTS)/$1.v
Vfast_netlist.arguments = $(call netlist_arguments,fast)
Vcompact_netlist.arguments = $(call netlist_arguments,compact) tests/boards/SB_SPRAM256KA.sv
$(VERILATED)/Vfast_netlist/verilated: $(NETLISTS)/fast.v
$(VERILATED)/Vcompact_netlist/verilated: $(NETLISTS)/compact.v
$(NETLIST_MODELS:%=$(VERILATED)/%.o): MODEL_CFLAGS := -O0

$(BUILD)/tests/boards/netlists: $(NETLISTS)/core_shim.o $(NETLIST_MODELS:%=$(VERILATED)/%.o)
$(NETLISTS)/core_shim.o: sim/core_shim.cpp tests/boards/cores.h \
    $(NETLIST_MODELS:%=$(VERILATED)/%/verilated)
	$(call compile_shim,-iquote tests/boards)
