$(filter $(BUILD)/tests/link/% $(BUILD)/tests/boards/%,$(TESTS)): $(BUILD)/tests/link/rig.o
