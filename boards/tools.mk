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
