// An ECP5's clock and pin cells, joined to halfway_board_netlist.
`default_nettype none

// Checks its settings, and then passes on the simulation's clock and reset.
module EHXPLLL #(
    parameter int CLKI_DIV = 1, CLKFB_DIV = 1, CLKOP_DIV = 0, CLKOP_CPHASE = 0, CLKOS_DIV = 0, CLKOS_CPHASE = 0,
    parameter FEEDBK_PATH = "", CLKOP_ENABLE = "", CLKOS_ENABLE = ""
) (
    input wire CLKI, CLKFB, RST, STDBY, PLLWAKESYNC,
    output wire CLKOP, CLKOS, LOCK
);
  localparam int OscillatorMhz = 25 * CLKFB_DIV * CLKOP_DIV / CLKI_DIV;

  initial assert (OscillatorMhz >= 400 && OscillatorMhz <= 800);
  initial assert (OscillatorMhz == `CLOCK_MHZ * CLKOS_DIV);

  assign CLKOS = halfway_board_netlist.clk_i;
  assign LOCK = !halfway_board_netlist.async_rst_i && !RST && !STDBY;
endmodule

module TRELLIS_IO #(parameter DIR = "") (inout wire B, input wire I, T, output wire O);
  assign B = T ? 1'bz : I;
  assign O = B;
  assign halfway_board_netlist.fifo_drive_o = !T;
endmodule

module DELAYG #(parameter DEL_MODE = "") (input wire A, output wire Z);
  assign Z = A;
endmodule

`default_nettype wire
