# The very netlists that are routed, each in place of its board's shell behind `sim:BOARD`. Boards
# that share a shell share a netlist. Yosys has models of most cells, and cells/ has the rest.
NETLISTS := $(BUILD)/netlists

board_with = $(firstword $(foreach b,$(BOARDS),$(if $(filter $1,$(call shell_of,$b)),$b)))
NETLIST_BOARDS := $(foreach shell,$(SHELL_MODELS),$(call board_with,$(shell)))
netlist_of = Vnetlist_$(subst -,_,$1)
SLOW_TESTS += $(NETLIST_BOARDS:%=$(NETLISTS)/%/draw)

yosys_cells.ice40 := -DEQUIV +/ice40/cells_sim.v
yosys_cells.ecp5 := +/lattice/cells_sim_ecp5.v
own_cells.ice40 := $(wildcard tests/boards/cells/SB_*.sv)
own_cells.ecp5 := $(wildcard tests/boards/cells/ecp5_*.v)
OWN_CELLS := SB_SPRAM256KA SB_PLL40_PAD DP16KD TRELLIS_IO

# Under another name, a cell is left as it is.
expand_cells = read_json $<; hierarchy -top $(call top_of,$*); splitnets; \
    delete =A:blackbox =A:whitebox; read_verilog -defer $(yosys_cells.$($*.family)); \
    read_verilog -defer -overwrite tests/boards/cells/luts.v; \
    $(foreach cell,$(OWN_CELLS),chtype -map $(cell) own_$(cell);) \
    hierarchy -top $(call top_of,$*); setattr -mod -unset keep_hierarchy; proc; flatten; opt_expr; \
    $(foreach cell,$(OWN_CELLS),chtype -map own_$(cell) $(cell);)

$(NETLISTS)/%.v: $(BUILD)/%/netlist.json tests/boards/netlists.mk tests/boards/cells/luts.v
	@mkdir -p $(@D)
	$(call say,YOSYS) $(call tool,yosys) -q -l $(@:.v=.log) -p \
	    '$(expand_cells) rename -hide; opt_clean -purge; rename -top netlist; write_verilog -noattr $@'

# Generated Verilog is not for linting, and is too large to be worth optimising hard. Every file
# of C++ reads a header with all its wires, so there should be few files.
define netlist_model
$(call netlist_of,$1).arguments = -Wno-fatal -Wno-lint -Wno-style -Wno-UNOPTFLAT \
    --output-split 600000 --top-module halfway_board_netlist -DCLOCK_MHZ=$($1.mhz) \
    $(if $($1.fifo),-DHAS_FIFO) tests/boards/halfway_board_netlist.sv $(NETLISTS)/$1.v \
    $(own_cells.$($1.family))
$(VERILATED)/$(call netlist_of,$1)/verilated: $(NETLISTS)/$1.v $(own_cells.$($1.family)) \
    tests/boards/halfway_board_netlist.sv
$(VERILATED)/$(call netlist_of,$1).o: MODEL_CFLAGS := -O0
$(NETLISTS)/$1/shells.h: $(VERILATED)/$(call netlist_of,$1)/verilated
$(NETLISTS)/$1/draw: $(VERILATED)/$(call netlist_of,$1).o
endef
$(foreach board,$(NETLIST_BOARDS),$(eval $(call netlist_model,$(board))))

$(NETLISTS)/%/shells.h: $(VERILATED)/shells.h
	@mkdir -p $(@D) && cp $< $@
	@echo '#include "$(call headers_of,$(call netlist_of,$*))"' >> $@
	@echo '#define $(call shell_of,$*) $(call netlist_of,$*)' >> $@

$(NETLISTS)/%/shell_shim.o: sim/shell_shim.cpp $(NETLISTS)/%/shells.h $(VERILATED)/boards.h
	$(call compile_shim,-iquote $(@D))

$(NETLISTS)/%/draw: tests/boards/netlist.c $(NETLISTS)/%/shell_shim.o $(TEST_SUPPORT)
	$(call say,LINK) $(CC) $(C_OPTIONS) $(WARNINGS) $(CFLAGS) $(LDFLAGS) \
	    -DDEVICE='"sim:$*$(if $($*.fifo),:fifo)"' $(filter %.c %.o,$^) $(TEST_LIBS) -o $@
tidy/tests/boards/netlist.c: C_OPTIONS += -DDEVICE='"sim"'
