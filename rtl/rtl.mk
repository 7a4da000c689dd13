# The core's sources, packages first, and the size at which it is simulated and routed.
RTL_GENERATED := $(wildcard rtl/generated/*.sv)
RTL := $(RTL_GENERATED) rtl/halfway_pkg.sv \
       $(wildcard $(patsubst %,rtl/%/*.sv,stream arithmetic command raster texture shade tile)) \
       rtl/halfway_lane.sv rtl/halfway_core.sv $(PROBES)

# Give another size a BUILD folder of its own.
CORE ?= halfway_core
LANES ?= 2
STREAM_BYTES ?= 4
CLOCK_MHZ ?= 115
CORE_DEFINES := -DHW_STREAM_BYTES=$(STREAM_BYTES) -DHW_CLOCK_HZ=$(CLOCK_MHZ)000000

# With LEAN=yes the fast core has no textures, vertex colours or four samples.
CORE_PARAMETERS := -GLanes=$(LANES) -GStreamBytes=$(STREAM_BYTES) \
                   $(if $(filter yes,$(LEAN)),-DHALFWAY_LEAN)
