# $1 is the size of the FPGA in thousands of LUTs, and $2 the placement seed.
define ulx3s
BOARDS += ulx3s-$1f

ulx3s-$1f.family := ecp5
ulx3s-$1f.part = --$1k --package CABGA381 --speed 6
ulx3s-$1f.seed := $2
ulx3s-$1f.sources := boards/ulx3s/halfway_ulx3s.sv
ulx3s-$1f.pins := boards/ulx3s/pins.lpf
ulx3s-$1f.loader := ulx3s

ulx3s-$1f.core := halfway_compact_core
ulx3s-$1f.mhz := 50
ulx3s-$1f.bridge := FT231X
ulx3s-$1f.product := ULX3S FPGA $1K v3.0.8
ulx3s-$1f.mbaud := 3
ulx3s-$1f.queue_bits := 12
endef

$(eval $(call ulx3s,12,1))
$(eval $(call ulx3s,25,1))
$(eval $(call ulx3s,45,1))
$(eval $(call ulx3s,85,1))

ulx3s-85f.core := halfway_core
ulx3s-85f.mhz := $(CLOCK_MHZ)
ulx3s-85f.placer := yes
ulx3s-85f.fifo := yes
ulx3s-85f.sources += boards/ecp5/halfway_input_cell.sv boards/ecp5/halfway_output_cell.sv
ulx3s-85f.pins += boards/ulx3s/fifo.lpf
