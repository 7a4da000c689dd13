BOARDS += icebreaker

icebreaker.family := ice40
icebreaker.part := --up5k --package sg48
icebreaker.seed := 1
icebreaker.sources := boards/icebreaker/halfway_icebreaker.sv \
                      boards/icebreaker/halfway_ddr_input_cell.sv
icebreaker.pins := boards/icebreaker/pins.pcf
icebreaker.loader := ice40_generic
icebreaker.only_flash := yes

icebreaker.core := halfway_compact_core
icebreaker.mhz := 42
icebreaker.bridge := FT2232H
icebreaker.product := iCEBreaker V1.0e
icebreaker.mbaud := 12
icebreaker.queue_bits := 14
