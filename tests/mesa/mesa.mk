MESA_OBJECTS := $(BUILD)/tests/mesa/mesa.o $(BUILD)/tests/mesa/shaders.o $(BUILD)/tests/bench/cases.o
SLOW_TESTS += $(BUILD)/tests/mesa/against_mesa

$(MESA_OBJECTS) tidy/tests/mesa/mesa.c: | $(call setup,mesa)
$(BUILD)/tests/mesa/against_mesa: $(MESA_OBJECTS)
$(BUILD)/tests/mesa/against_mesa $(BUILD)/tests/bench/bench: LIBS += -lOSMesa
$(BUILD)/tests/bench/bench: $(MESA_OBJECTS) $(BUILD)/tests/bench/profile.o
