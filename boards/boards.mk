# Bitstreams. docs/boards.md lists the variables that describe a board in its board.mk.
.PHONY: bitstream program flash udev

ifneq ($(filter bitstream program flash,$(MAKECMDGOALS)),)
ifneq ($(words $(BOARD)) $(words $(filter $(BOARD),$(BOARDS))),1 1)
$(error Name a board, as in `make bitstream BOARD=icebreaker`. The boards are $(BOARDS))
endif
endif

# The Yosys commands that read a core for each family.
read.halfway_core.ecp5 = $(call read_for_ecp5,halfway_core,$(CORE_PARAMETERS)); \
    setattr -mod -set keep_hierarchy 1 halfway_core

# The commands that synthesize the top module $1, less the last one's output file. Yosys 0.71 shuffles
# an iCE40 block RAM's contents with exclusive ors, through which an undefined bit spoils a defined
# one. So the RAMs are chosen in a step of their own, and their undefined bits set to zero.
synth.ecp5 = synth_ecp5 -top $1
synth.ice40 = setattr -set ram_style \"huge\" m:*queue_bytes_q; \
    synth_ice40 $(ICE40_OPTIONS) -top $1 -run :map_ram; \
    memory_libmap -lib +/ice40/brams.txt -lib +/ice40/spram.txt; \
    setundef -zero -params t:*ICE40_RAM4K*; synth_ice40 $(ICE40_OPTIONS) -run map_ram:
ICE40_OPTIONS := -spram -device u

# Each of these takes a board. A cell among its sources stands in for the shell's of that name.
shell_sources = $(SHELL_RTL) \
    $(filter-out $(addprefix %/,$(notdir $($1.sources))),$(SHELL_CELLS))
read_core = $(read.$($1.core).$($1.family))
read_system = read_verilog -sv -DCORE=$($1.core) -DCLOCK_MHZ=$($1.mhz) \
    $(if $($1.fifo),-DHAS_FIFO) $($1.sources) boards/halfway_system.sv; $(call read_core,$1); \
    read_slang -j 1 -DSYNTHESIS --top halfway_shell $(call shell_parameters,$1) \
    $(call shell_sources,$1)
top_of = $(basename $(notdir $(firstword $($1.sources))))
bitstream_of = $(BUILD)/$1/halfway.$(if $(filter ice40,$($1.family)),bin,bit)

define board_prerequisites
$(BUILD)/$1/netlist.json: $($1.sources) $(filter %.sv,$(subst ;, ,$(call read_core,$1))) \
    $(dir $(firstword $($1.sources)))board.mk
$(addprefix $(BUILD)/$1/,packed.json routed.config routed.asc): $($1.pins)
endef
$(foreach board,$(BOARDS),$(eval $(call board_prerequisites,$(board))))

$(BOARDS:%=$(BUILD)/%/netlist.json): $(BUILD)/%/netlist.json: $(SHELL_RTL) $(SHELL_CELLS) \
    boards/halfway_system.sv boards/boards.mk rtl/rtl.mk $(FPGA_TOOLS)
	@mkdir -p $(@D)
	$(call say,YOSYS) $(call tool,yosys) -q -l $(@D)/synthesis.log -p \
	    "$(call read_system,$*); $(call synth.$($*.family),$(call top_of,$*)) -json $@"

nextpnr = $(call say,NEXTPNR) $(call tool,nextpnr-$($*.family)) -q $($*.part) --seed $($*.seed) --json $<

# nextpnr derives the core's constraint from the PLL's setting, and fails if a clock misses its own.
define route
$(nextpnr) -l $(@D)/route.log --report $(@D)/report.json $1
@grep -E '(_LC|_RAM|_DSP|_SPRAM|COMB|_FF|DP16KD|MULT18X18D): +[0-9]+/' $(@D)/route.log
@sed -n '/^Info: Critical path/,$$ {/Max frequency/p}' $(@D)/route.log
endef

$(BUILD)/%/routed.config: $(BUILD)/%/netlist.json
	$(call route,$($*.pins:%=--lpf %) --textcfg $@)
$(BUILD)/%/routed.asc: $(BUILD)/%/netlist.json
	$(call route,--pcf $($*.pins) --asc $@)

# ---- Boards with `.placer` go from nextpnr's packer through boards/placer to its router ----

PLACED_BOARDS := $(foreach board,$(BOARDS),$(if $($(board).placer),$(board)))

# The same seed must give the same placement on any host, so no product is fused with a sum.
$(BUILD)/boards/placer/%.o: CFLAGS += -O3 -fno-math-errno -ffp-contract=off
$(BUILD)/placer: $(call objects,boards/placer)
	$(call say,LINK) $(CC) $(LDFLAGS) $^ -ljansson -lm -o $@

# The packed netlist keeps these options for the router, but not the constraints that were derived.
$(BUILD)/%/packed.json: $(BUILD)/%/netlist.json
	$(nextpnr) $($*.pins:%=--lpf %) --freq $($*.mhz) --tmg-ripup --pack-only --write $@
$(BUILD)/%/placed.json: $(BUILD)/%/packed.json $(BUILD)/placer
	$(call say,PLACE) $(BUILD)/placer $< $@ $($*.mhz) $($*.seed) > $(@D)/place.log
$(PLACED_BOARDS:%=$(BUILD)/%/routed.config): $(BUILD)/%/routed.config: $(BUILD)/%/placed.json
	$(call route,--no-pack --textcfg $@)

$(BUILD)/%/halfway.bit: $(BUILD)/%/routed.config
	$(call say,PACK) $(call tool,ecppack) --compress $< $@
$(BUILD)/%/halfway.bin: $(BUILD)/%/routed.asc
	$(call say,PACK) $(call tool,icepack) $< $@

bitstream: $(call bitstream_of,$(BOARD)) ## build BOARD's bitstream; fails if it misses its clock

program: $(call bitstream_of,$(BOARD)) | $(call setup,program) ## load it until power goes off
	$(if $($(BOARD).only_flash),@echo "The $(BOARD) loads only from its flash: writing that.")
	openFPGALoader --board $($(BOARD).loader) $<

flash: $(call bitstream_of,$(BOARD)) | $(call setup,program) ## write it to the board's flash
	openFPGALoader --board $($(BOARD).loader) --write-flash $<

udev: boards/70-halfway.rules ## let ordinary users open the boards; asks for sudo
	$(if $(filter 0,$(shell id -u)),,sudo) sh -c 'install -m 644 $< /etc/udev/rules.d && \
	    udevadm control --reload && udevadm trigger --subsystem-match=usb --attr-match=idVendor=0403'
