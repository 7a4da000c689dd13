TESTS += tests/compact/assembler.sh

tests/compact/assembler.sh: | $(BUILD)/assembler
