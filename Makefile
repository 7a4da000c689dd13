BUILD ?= build
CFLAGS ?= -O2 -g
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:

PACKAGES := assimp jansson spng popt
WARNINGS := -Wall -Wextra -Wconversion -Werror
C_OPTIONS = -std=c11 -D_XOPEN_SOURCE=700 -Idriver/include -Idriver -Isim -Itests $(shell pkg-config --cflags $(PACKAGES))
LIBS = $(shell pkg-config --libs $(PACKAGES)) -lstdc++ -lpthread -lm

sources = $(wildcard $(1:%=%/*.c))
objects = $(patsubst %.c,$(BUILD)/%.o,$(call sources,$1))
LIBRARIES := $(BUILD)/libhalfway.a $(BUILD)/libhalfway-core.a

all: $(BUILD)/halfway

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(C_OPTIONS) $(WARNINGS) $(CFLAGS) -fPIC -MMD -MP -c $< -o $@

$(BUILD)/libhalfway-core.a: $(call objects,driver/base driver/geometry driver/protocol driver/device)
$(BUILD)/libhalfway.a: $(call objects,driver/backends driver/model driver/reference driver/files driver/files/* driver/compare)
$(LIBRARIES):
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/halfway: $(call objects,driver/cli) $(LIBRARIES)
	$(CC) $(LDFLAGS) $^ $(LIBS) -o $@

$(BUILD)/tests/%.o: C_OPTIONS += -DHALFWAY_CLI='"$(BUILD)/halfway"' -DSCRATCH_DIR='"$(BUILD)/scratch"'
$(BUILD)/tests/%: $(BUILD)/tests/%.o $(call objects,tests/support) $(LIBRARIES)
	@mkdir -p $(BUILD)/scratch
	$(CC) $(LDFLAGS) $^ $(LIBS) -lcmocka -o $@

-include $(shell find $(BUILD)/driver $(BUILD)/tests -name '*.d' 2>/dev/null)
