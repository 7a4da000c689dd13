# The synthesis tools. Pinned builds install themselves under $(BUILD). `TOOLS=path` takes Yosys
# (0.69 or later, for read_slang) and nextpnr from PATH instead, which is faster but places
# differently, so the pinned seeds may not meet timing.
TOOLS ?= pinned
VENVS ?= $(BUILD)/venvs

# A Python environment for each folder that has a requirements.txt.
$(VENVS)/%/installed: %/requirements.txt | $(call setup,python)
	$(call say,PIP,$<) python3 -m venv $(@D) && $(@D)/bin/pip install --quiet -r $< && touch $@

ifeq ($(TOOLS),path)
tool = $1
FPGA_TOOLS :=
else
tool = $(VENVS)/boards/bin/yowasp-$1
FPGA_TOOLS := $(VENVS)/boards/installed
endif

# The Yosys commands that read the core for an ECP5: $1 is the top module, $2 more sources and
# options. The board's multiplier cell takes the place of the portable one.
read_for_ecp5 = read_verilog -sv boards/ecp5/halfway_dsp.sv; \
    read_slang -j 1 -DSYNTHESIS --top $1 $(filter-out %/halfway_dsp.sv,$(RTL)) $2

# On the fast core, this placer's wires are a quarter shorter than the usual one's.
FULL_CHIP := --placer static

.PHONY: route-core
route-core: $(BUILD)/core/report.json ## place and route the bare core on an LFE5U-85F-6
	@grep -E '(COMB|_FF|DP16KD|MULT18X18D): +[0-9]+/' $(BUILD)/core/route.log
	@grep 'Max frequency' $(BUILD)/core/route.log | tail -1

$(BUILD)/core/netlist.json: $(RTL) boards/ecp5/halfway_dsp.sv $(FPGA_TOOLS)
	@mkdir -p $(@D)
	$(call say,YOSYS) $(call tool,yosys) -q -l $(@D)/synthesis.log -p \
	    '$(call read_for_ecp5,halfway_core,$(ROUTED_PARAMETERS)); synth_ecp5 -json $@'

$(BUILD)/core/report.json: $(BUILD)/core/netlist.json
	$(call say,NEXTPNR) $(call tool,nextpnr-ecp5) -q -l $(@D)/route.log --85k --package CABGA381 \
	    --speed 6 --freq $(CLOCK_MHZ) $(FULL_CHIP) --seed 1 --timing-allow-fail --json $< --report $@
