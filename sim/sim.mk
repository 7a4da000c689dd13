# The core under Verilator.
VERILATOR ?= verilator
VERILATED := $(BUILD)/verilated
VERILATOR_OPTIONS := --cc -O3 --assert --x-assign unique --x-initial unique \
                     --output-split 20000 --output-split-cfuncs 2000

# Compiles the model in folder $1 with prefix $2, and Verilator's own runtime, into the object $@.
define compile_verilated
$(call say,C++,$1) $(MAKE) -s --no-print-directory -C $1 -f $2.mk $2__ALL.a verilated.o \
    verilated_threads.o $3 OPT_FAST='-O2 -fPIC' OPT_SLOW='-O0 -fPIC' OPT_GLOBAL='-O1 -fPIC' \
    > $1/make.log
@$(LD) -r --whole-archive $1/$2__ALL.a $1/verilated*.o -o $@
endef

shim_options = -std=c++17 $(CORE_DEFINES) -Isim -isystem $1 $(WARNINGS) $(CFLAGS) -fPIC -MMD -MP \
               -isystem $(shell $(VERILATOR) --getenv VERILATOR_ROOT)/include \
               -isystem $(shell $(VERILATOR) --getenv VERILATOR_ROOT)/include/vltstd

SIM_OBJECTS := $(VERILATED)/core.o $(BUILD)/sim/core_shim.o $(BUILD)/sim/simulator.o

$(VERILATED)/Vhalfway_core.mk: $(RTL) rtl/rtl.mk sim/sim.mk | $(call setup,build)
	@rm -rf $(@D) && mkdir -p $(@D)
	$(call say,VERILATE,$(CORE)) $(VERILATOR) $(VERILATOR_OPTIONS) --trace-fst --trace-structs \
	    --top-module $(CORE) $(CORE_PARAMETERS) --prefix Vhalfway_core --Mdir $(@D) $(RTL)

$(VERILATED)/core.o: $(VERILATED)/Vhalfway_core.mk
	+$(call compile_verilated,$(@D),Vhalfway_core,verilated_fst_c.o)

$(BUILD)/sim/simulator.o: rtl/rtl.mk
$(BUILD)/sim/core_shim.o: sim/core_shim.cpp $(VERILATED)/Vhalfway_core.mk
	@mkdir -p $(@D)
	$(call say,C++,$<) $(CXX) $(call shim_options,$(VERILATED)) -c $< -o $@
