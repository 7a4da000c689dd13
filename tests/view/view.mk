SLOW_TESTS += tests/view/window.sh
tests/view/window.sh: | $(BUILD)/halfway $(BUILD)/halfway-view $(call setup,windows)
