# The compact core. `make CORE=halfway_compact_core BUILD=build/compact` simulates it.
MICROCODE_PACKAGE := rtl/compact/generated/halfway_microcode_pkg.sv
COMPACT_PACKAGES := $(MICROCODE_PACKAGE) rtl/compact/halfway_compact_pkg.sv
COMPACT_RTL := $(COMPACT_PACKAGES) $(filter-out $(COMPACT_PACKAGES),$(wildcard rtl/compact/*.sv))
RTL += $(COMPACT_RTL)

ifeq ($(CORE),halfway_compact_core)
CORE_PARAMETERS :=
endif

# For an iCE40: files that take the place of those of the same name.
COMPACT_ICE40_CELLS := boards/ice40/halfway_compact_dsp.sv boards/ice40/halfway_compact_memory.sv

# The Yosys commands that read this core for each family, with the cells in $1.
read_compact = read_slang -j 1 -DSYNTHESIS --top halfway_compact_core \
    rtl/generated/halfway_format_pkg.sv rtl/stream/halfway_ram.sv \
    $(filter-out $(addprefix %/,$(notdir $1)),$(COMPACT_RTL)) $1
# An LFE5U-12F has block RAM enough only if the microcode and the two smallest RAMs are in LUTs.
read.halfway_compact_core.ecp5 = $(call read_compact); \
    setattr -set rom_style \"logic\" m:*u_sequencer.instructions; \
    setattr -set ram_style \"distributed\" m:*u_fragments.words_q m:*u_row_above.words_q
read.halfway_compact_core.ice40 = $(call read_compact,$(COMPACT_ICE40_CELLS))

$(BUILD)/assembler: $(call objects,driver/compact)
	$(call say,LINK) $(CC) $(LDFLAGS) $^ -o $@

$(BUILD)/halfway_microcode_pkg.sv: rtl/compact/microcode.txt $(BUILD)/assembler
	$(call say,ASSEMBLE,$<) $(BUILD)/assembler < $< > $@

.PHONY: generate-microcode
generate: generate-microcode
generate-microcode: $(BUILD)/halfway_microcode_pkg.sv
	cp $< $(MICROCODE_PACKAGE)
