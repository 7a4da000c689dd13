# The cores and the boards' shells under Verilator. Each is built once, however many boards have it.
VERILATOR ?= verilator
VERILATED := $(BUILD)/verilated
VERILATOR_OPTIONS := --cc -O3 --assert --x-assign unique --x-initial unique \
                     --output-split 20000 --output-split-cfuncs 2000 --no-trace-params
MODEL_CFLAGS := -O1

# A shell is named after its parameters.
shell_of = Vshell_$($1.mhz)_$($1.mbaud)_$($1.queue_bits)$(if $($1.fifo),_fifo)
SHELL_MODELS := $(sort $(foreach board,$(BOARDS),$(call shell_of,$(board))))
CORE_MODELS := Vhalfway_core Vhalfway_compact_core
MODELS := $(CORE_MODELS) $(SHELL_MODELS)

# MODEL.arguments is Verilator's top module, parameters and sources.
Vhalfway_core.arguments = --trace-fst --trace-structs --top-module $(CORE) $(CORE_PARAMETERS) $(RTL)
Vhalfway_compact_core.arguments = --trace-fst --trace-structs --top-module halfway_compact_core $(RTL)
$(foreach board,$(BOARDS),$(eval $(call shell_of,$(board)).arguments = \
    --top-module halfway_shell $(call shell_parameters,$(board)) $(SHELL_RTL) $(SHELL_CELLS)))
$(foreach model,$(MODELS),$(eval \
    $(VERILATED)/$(model)/verilated: $(filter %.sv %.v,$($(model).arguments))))

# One model brings Verilator's own runtime.
Vhalfway_core.runtime := verilated.o verilated_threads.o verilated_fst_c.o

ifdef COVERAGE_FOLDER
VERILATOR_OPTIONS += --coverage-line
Vhalfway_core.runtime += verilated_cov.o
CORE_DEFINES += -DHW_COVERAGE_FOLDER='"$(COVERAGE_FOLDER)"'
endif

$(VERILATED)/%/verilated: rtl/rtl.mk sim/sim.mk | $(call setup,build)
	@rm -rf $(@D) && mkdir -p $(@D)
	$(call say,VERILATE,$*) $(VERILATOR) $(VERILATOR_OPTIONS) --prefix $* --Mdir $(@D) \
	    $($*.arguments) && touch $@

# Optimising the code that writes waveforms would take longer than all the rest.
$(VERILATED)/%.o: $(VERILATED)/%/verilated
	+$(call say,C++,$(<D)) $(MAKE) -s --no-print-directory -C $(<D) -f $*.mk $*__ALL.a \
	    $($*.runtime) OPT_FAST='$(MODEL_CFLAGS) -fPIC' OPT_SLOW='-O0 -fPIC' \
	    OPT_GLOBAL='-O1 -fPIC' --eval='$*__Trace__%.o: override OPT_FAST = -O0 -fPIC' \
	    > $(<D)/make.log
	@$(LD) -r --whole-archive $(<D)/$*__ALL.a $(addprefix $(<D)/,$($*.runtime)) -o $@

# ---- What the C and C++ know of the boards ----

BOARD_FILES := $(wildcard boards/*/board.mk) rtl/rtl.mk sim/sim.mk
board_row = X("$1", $(call shell_of,$1), "$($1.product)", $($1.core), $($1.mhz), $($1.bridge), \
    $(if $($1.fifo),true,false))
headers_of = $(foreach model,$1,$(model)/$(model).h)

$(VERILATED)/boards.h: $(BOARD_FILES)
	@mkdir -p $(@D)
	@echo '#define HW_BOARDS(X) $(foreach board,$(BOARDS),$(call board_row,$(board)))' > $@
$(VERILATED)/shells.h: $(SHELL_MODELS:%=$(VERILATED)/%/verilated) $(BOARD_FILES)
	@printf '#include "%s"\n' $(call headers_of,$(SHELL_MODELS)) > $@
$(VERILATED)/cores.h: $(CORE_MODELS:%=$(VERILATED)/%/verilated)
	@printf '#include "%s"\n' $(call headers_of,$(CORE_MODELS)) > $@
	@echo '#define HW_CORES(X) $(patsubst V%,X(%),$(CORE_MODELS))' >> $@

$(BUILD)/sim/board.o tidy/sim/board.c: C_OPTIONS += -isystem $(VERILATED)
$(BUILD)/sim/board.o tidy/sim/board.c: $(VERILATED)/boards.h
$(BUILD)/sim/core_shim.o: $(VERILATED)/cores.h
$(BUILD)/sim/shell_shim.o: $(VERILATED)/boards.h $(VERILATED)/shells.h
$(BUILD)/sim/simulator.o: rtl/rtl.mk

VERILATOR_INCLUDE = $(shell $(VERILATOR) --getenv VERILATOR_ROOT)/include
compile_shim = $(call say,C++,$<) $(CXX) -std=c++17 $(CORE_DEFINES) $1 -Isim -isystem $(VERILATED) \
    -isystem $(VERILATOR_INCLUDE) -isystem $(VERILATOR_INCLUDE)/vltstd $(WARNINGS) $(CFLAGS) \
    -fPIC -MMD -MP -c $< -o $@

$(BUILD)/sim/%.o: sim/%.cpp
	@mkdir -p $(@D)
	$(call compile_shim)

SIM_OBJECTS := $(MODELS:%=$(VERILATED)/%.o) $(call objects,sim) \
               $(patsubst %.cpp,$(BUILD)/%.o,$(wildcard sim/*.cpp))

# ---- The boards as USB devices ----

.PHONY: emulator
emulator: $(BUILD)/halfway-emulate $(BUILD)/halfway ## put simulated boards on an emulated USB

EMULATOR_OBJECTS := $(BUILD)/sim/emulator/descriptors.o $(BUILD)/sim/emulator/usb_device.o
EMULATOR_OPTIONS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags umockdev-1.0))
EMULATOR_LIBS = $(shell pkg-config --libs umockdev-1.0)

$(call objects,sim/emulator) $(patsubst %,tidy/%,$(wildcard sim/emulator/*.c)): \
    | $(call setup,emulator)
$(BUILD)/sim/emulator/%.o tidy/sim/emulator/%: C_OPTIONS += $(EMULATOR_OPTIONS)
$(BUILD)/halfway-emulate: $(call objects,sim/emulator) $(LIBRARIES)
	$(call say,LINK) $(CC) $(LDFLAGS) $^ $(LIBS) $(EMULATOR_LIBS) -o $@
