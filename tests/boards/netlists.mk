# Both cores as Yosys leaves them, in place of the RTL behind `sim` and `sim:icebreaker`. Models
# replace the vendors' cells. The fast core is taken from the very netlist that is routed.
NETLISTS := $(BUILD)/netlists
NETLIST_MODELS := Vfast_netlist Vcompact_netlist
SLOW_TESTS += $(BUILD)/tests/boards/netlists

netlist.fast = read_json $(BUILD)/ulx3s-85f/netlist.json; hierarchy -top halfway_core; splitnets; \
    delete =A:blackbox =A:whitebox; read_verilog -defer +/lattice/cells_sim_ecp5.v; \
    chtype -map DP16KD hidden_ram; hierarchy -top halfway_core; proc; flatten; opt_expr; \
    chtype -map hidden_ram DP16KD
netlist.compact = $(read.halfway_compact_core.ice40); \
    synth_ice40 $(COMPACT_ICE40_SYNTH) -top halfway_compact_core; splitnets; \
    delete =A:blackbox =A:whitebox; read_verilog -defer -DEQUIV +/ice40/cells_sim.v; \
    hierarchy -top halfway_compact_core; blackbox SB_SPRAM256KA; proc; flatten; opt_expr

$(NETLISTS)/fast.v: $(BUILD)/ulx3s-85f/netlist.json
$(NETLISTS)/%.v: $(RTL) $(COMPACT_ICE40_CELLS) tests/boards/netlists.mk $(FPGA_TOOLS)
	@mkdir -p $(@D)
	$(call say,YOSYS) $(call tool,yosys) -q -l $(@:.v=.log) -p \
	    '$(netlist.$*); rename -hide; opt_clean -purge; rename -top netlist; write_verilog -noattr $@'

# Generated Verilog is not for linting, and is too large to be worth optimising hard. Every file
# of C++ reads a header with all its wires, so there should be few files.
netlist_arguments = -Wno-fatal -Wno-lint -Wno-style -Wno-UNOPTFLAT --top-module netlist \
    --output-split 600000 $(NETLISTS)/$1.v
Vfast_netlist.arguments = $(call netlist_arguments,fast) tests/boards/ecp5_cells.v
Vcompact_netlist.arguments = $(call netlist_arguments,compact) tests/boards/SB_SPRAM256KA.sv
$(VERILATED)/Vfast_netlist/verilated: $(NETLISTS)/fast.v
$(VERILATED)/Vcompact_netlist/verilated: $(NETLISTS)/compact.v
$(NETLIST_MODELS:%=$(VERILATED)/%.o): MODEL_CFLAGS := -O0

$(BUILD)/tests/boards/netlists: $(NETLISTS)/core_shim.o $(NETLIST_MODELS:%=$(VERILATED)/%.o)
$(NETLISTS)/core_shim.o: sim/core_shim.cpp tests/boards/cores.h \
    $(NETLIST_MODELS:%=$(VERILATED)/%/verilated)
	$(call compile_shim,-iquote tests/boards)
