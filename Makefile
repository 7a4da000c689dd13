# `make help` lists the targets. Everything made goes under $(BUILD).
BUILD ?= build
CFLAGS ?= -O2 -g

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all demo help clean generate
MAKEFLAGS += --no-builtin-rules --jobs=$(shell nproc)

# `make V=1` shows whole commands.
say = $(if $(V),,@printf '  %-9s %s\n' '$1' '$(or $2,$@)';)

# ---- Set-up: each set of tools is checked, and installed if need be, before its first use ----

setup = $(BUILD)/setup/$1
$(call setup,%): .ci/setup
	@.ci/setup $*
	@mkdir -p $(@D) && touch $@

# ---- Driver ----

PACKAGES := assimp jansson spng stb popt zlib libusb-1.0 libftdi1
WARNINGS := -Wall -Wextra -Wconversion -Werror
C_OPTIONS = -std=c11 -D_XOPEN_SOURCE=700 -Idriver/include -Idriver -Isim -Itests $(CORE_DEFINES) \
            $(shell pkg-config --cflags $(PACKAGES))
LIBS = $(shell pkg-config --libs $(PACKAGES)) -lstdc++ -lpthread -lm

objects = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(1:%=%/*.c)))
LIBRARIES := $(BUILD)/libhalfway.a $(BUILD)/libhalfway-core.a

include rtl/rtl.mk $(wildcard rtl/*/*.mk driver/*/*.mk) boards/tools.mk sim/sim.mk
include $(wildcard boards/boards.mk) tests/tests.mk

all: $(BUILD)/halfway $(LIBRARIES) ## the command line tool and both libraries

demo: $(BUILD)/halfway ## render the built-in scene through the RTL to build/demo.png
	$(BUILD)/halfway render -o $(BUILD)/demo.png

$(BUILD)/%.o: %.c | $(call setup,build)
	@mkdir -p $(@D)
	$(call say,CC,$<) $(CC) $(C_OPTIONS) $(WARNINGS) $(CFLAGS) -fPIC -MMD -MP -c $< -o $@

$(foreach job,geometry texture protocol,$(BUILD)/driver/$(job)/%.o): CFLAGS += -O3
$(BUILD)/libhalfway-core.a: $(call objects,$(addprefix driver/,base geometry texture protocol device))
$(BUILD)/libhalfway.a: $(SIM_OBJECTS) \
    $(call objects,$(addprefix driver/,backends usb model reference files files/* compare inspect))
$(LIBRARIES):
	$(call say,AR) rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/halfway: $(call objects,driver/cli) $(LIBRARIES)
	$(call say,LINK) $(CC) $(LDFLAGS) $^ $(LIBS) -o $@

-include $(shell find $(addprefix $(BUILD)/,boards driver sim tests) -name '*.d' 2>/dev/null)

# ---- What the RTL and the docs share with the driver ----

$(BUILD)/generate: $(call objects,driver/generate) $(BUILD)/libhalfway-core.a
	$(call say,LINK) $(CC) $(LDFLAGS) $^ -lm -o $@

generate: $(BUILD)/generate ## remake the generated files after a change of formats or tables
	$< format > rtl/generated/halfway_format_pkg.sv
	$< tables > rtl/generated/halfway_tables_pkg.sv
	$< records > docs/records.md

clean: ## remove everything made
	rm -rf $(BUILD)

help: ## this list
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1\t\2/p' $(filter-out %.d,$(MAKEFILE_LIST)) | expand -t 12
