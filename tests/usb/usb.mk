$(BUILD)/tests/usb/%.o tidy/tests/usb/%: C_OPTIONS += $(EMULATOR_OPTIONS) \
    -DHALFWAY_EMULATE='"$(abspath $(BUILD))/halfway-emulate"'
$(call objects,tests/usb) tidy/tests/usb/test_usb.c: | $(call setup,emulator)
$(BUILD)/tests/usb/test_usb: LIBS += $(EMULATOR_LIBS)
$(BUILD)/tests/usb/test_usb: $(EMULATOR_OBJECTS) | $(BUILD)/halfway-emulate
