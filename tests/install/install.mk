TESTS += tests/install/core_file.sh
SLOW_TESTS += $(addprefix tests/install/,archive.sh firmware.sh reuse.sh)

tests/install/core_file.sh: | $(BUILD)/halfway.core
tests/install/archive.sh: | $(call setup,build) $(call setup,viewer)
tests/install/firmware.sh: | $(BUILD)/libhalfway-core.a $(call setup,cross)
tests/install/reuse.sh: | $(BUILD)/fusesoc $(call setup,build)

$(BUILD)/fusesoc: $(VENVS)/tests/install/installed
	@ln -sf $(abspath $(<D))/bin/fusesoc $@

$(BUILD)/tests/install/%.o tidy/tests/install/%: \
    C_OPTIONS += -DTRANSPORT_EXAMPLE='"$(BUILD)/driver/examples/own_transport"'
$(BUILD)/tests/install/test_own_transport: | $(EXAMPLES)
