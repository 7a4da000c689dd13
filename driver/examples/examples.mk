EXAMPLES := $(patsubst %.c,$(BUILD)/%,$(wildcard driver/examples/*.c))
.PHONY: examples pictures

examples: $(EXAMPLES) ## the example programs, in build/driver/examples

$(EXAMPLES): %: %.o $(LIBRARIES)
	$(call say,LINK) $(CC) $(LDFLAGS) $^ $(LIBS) -o $@

pictures: $(BUILD)/driver/examples/lighting $(BUILD)/halfway ## remake the docs' pictures with the RTL
	cd docs/images && $(abspath $<)
	$(BUILD)/halfway render -o docs/images/demo.png
