// Both families' LUTs as one shift each. Yosys's own models are trees of multiplexers, which take
// Verilator several times as long.
module SB_LUT4 (input I0, I1, I2, I3, output O);
  parameter [15:0] LUT_INIT = 0;
  assign O = LUT_INIT >> {I3, I2, I1, I0};
endmodule

module LUT4 (input A, B, C, D, output Z);
  parameter [15:0] INIT = 0;
  assign Z = INIT >> {D, C, B, A};
endmodule
