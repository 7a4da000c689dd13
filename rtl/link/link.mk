# The shell's sources, packages first, and the cells that a board may replace with its own.
SHELL_RTL := rtl/generated/halfway_format_pkg.sv rtl/link/halfway_link_pkg.sv \
             $(filter-out %_pkg.sv,$(wildcard rtl/link/*.sv))
SHELL_CELLS := $(wildcard rtl/link/cells/*.sv)

# Each board.mk adds to BOARDS, and describes a board in variables named BOARD.something.
BOARDS :=
include $(wildcard boards/*/board.mk)

shell_parameters = -GClockMhz=$($1.mhz) -GMbaud=$($1.mbaud) -GQueueBits=$($1.queue_bits) \
                   -GHasFifo=$(if $($1.fifo),1,0)

# The core's package has constants that only the core uses.
.PHONY: lint-shells
lint: lint-shells
lint-shells: | $(call setup,build)
	$(call say,LINT,halfway_shell) $(foreach board,$(BOARDS),$(VERILATOR) --lint-only -Wall \
	    -Wno-UNUSEDPARAM --top-module halfway_shell $(call shell_parameters,$(board)) \
	    $(SHELL_RTL) $(SHELL_CELLS) &&) true
