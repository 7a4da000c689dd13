SLOW_TESTS += tests/boards/placer.sh

read.halfway_sample_core.ecp5 = \
    $(call read_for_ecp5,halfway_sample_core,tests/boards/halfway_sample_core.sv)
tests/boards/placer.sh: | $(FPGA_TOOLS) $(BUILD)/placer
