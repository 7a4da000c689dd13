TESTS += tests/files/limits.sh
SLOW_TESTS += tests/files/assimp_models.sh

tests/files/limits.sh: | $(BUILD)/halfway
tests/files/assimp_models.sh: | $(BUILD)/halfway $(call setup,models)
